#include "core/model/program.h"

#include <algorithm>
#include <span>

namespace stallscope {

bool Program::hasLines() const {
  return std::any_of(rows.begin(), rows.end(),
                     [](const ProgramRow& row) { return row.position.file >= 0; });
}

std::optional<std::size_t> Program::findInstructionIndex(std::uint64_t address) const {
  const Function* containingFunction = nullptr;
  for (const Function& function : functions) {
    if (function.address <= address &&
        (containingFunction == nullptr || function.address > containingFunction->address))
      containingFunction = &function;
  }
  if (containingFunction == nullptr) return {};
  const std::uint64_t offset = address - containingFunction->address;
  const std::span<const ProgramRow> entry(rows.data() + containingFunction->firstRow,
                                          containingFunction->rowCount);
  constexpr std::uint64_t kTypicalWordBytes = 16;
  std::size_t index = offset / kTypicalWordBytes;
  if (index >= entry.size() || entry[index].offset != offset) {
    index = std::partition_point(entry.begin(), entry.end(),
                                 [&](const ProgramRow& row) { return row.offset < offset; }) -
            entry.begin();
  }
  if (index == entry.size() || entry[index].offset != offset) return {};
  return containingFunction->firstRow + index;
}

std::vector<SourcePosition> Program::collectInlineStack(std::size_t row) const {
  constexpr std::size_t kMaxInlineDepth = 64;
  std::vector<SourcePosition> positions;
  int call = rows[row].call;
  for (std::size_t depth = 0; call >= 0 && depth < kMaxInlineDepth; ++depth) {
    if (calls[call].position.file >= 0) positions.push_back(calls[call].position);
    call = calls[call].outer;
  }
  return positions;
}

SourcePosition Program::getSourcePosition(std::size_t row, bool rollUpInlined) const {
  if (rollUpInlined && rows[row].call >= 0) {
    if (const std::vector<SourcePosition> outer = collectInlineStack(row); !outer.empty())
      return outer.back();
  }
  return rows[row].position;
}

CodeLocation Program::getCodeLocation(std::size_t row, bool rollUpInlined) const {
  const ProgramRow& entry = rows[row];
  const Function& function = functions[entry.function];
  CodeLocation location{.offset = entry.offset, .function = function.name};
  if (entry.offset && function.address + *entry.offset >= functions.front().address) {
    location.kernelOffset = function.address + *entry.offset - functions.front().address;
  }
  const SourcePosition position = getSourcePosition(row, rollUpInlined);
  if (position.file >= 0 && static_cast<std::size_t>(position.file) < files.size()) {
    location.file = files[position.file].path;
    location.line = position.line;
  } else if (!entry.offset && row < texts.size()) {
    location.instruction = texts[row];
  }
  return location;
}

}  // namespace stallscope
