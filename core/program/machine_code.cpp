#include "core/program/machine_code.h"

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/base/bounded_cache.h"
#include "core/base/weak_key.h"
#include "core/binary/instructions.h"
#include "core/program/dataflow/held_scoreboards.h"

namespace stallscope {
namespace {

constexpr std::size_t kDecodedCodeBudget = std::size_t{64} << 20;

void addMnemonics(const Program& program, MachineCode& code) {
  std::unordered_map<std::string, std::uint32_t> indexByMnemonic{{"", 0}};
  code.mnemonics.emplace_back();
  code.mnemonicByInstruction.reserve(code.instructions.size());
  for (std::size_t instructionIndex = 0; instructionIndex < code.instructions.size();
       ++instructionIndex) {
    const bool known = code.instructions[instructionIndex].isKnown();
    const auto [entry, added] = indexByMnemonic.try_emplace(
        known ? formatInstructionMnemonic(program, instructionIndex) : "", indexByMnemonic.size());
    if (added) code.mnemonics.push_back(entry->first);
    code.mnemonicByInstruction.push_back(entry->second);
    if (!known && !formatInstructionText(program, instructionIndex).empty())
      ++code.unknownWordCount;
  }
}

}  // namespace

bool MachineCode::isSpinLoop(const Loop& loop) const {
  constexpr std::uint32_t kMaxSpinLoopLength = 8;
  return loop.lastInstruction - loop.firstInstruction < kMaxSpinLoopLength &&
         std::any_of(
             instructions.begin() + loop.firstInstruction,
             instructions.begin() + loop.lastInstruction,
             [](const Instruction& instruction) {
               return instruction.getKind() == InstructionKind::MbarrierWait;
             });
}

int MachineCode::findNonSpinLoopIndex(std::size_t instructionIndex) const {
  const int loop = getLoopIndex(instructionIndex);
  return loop >= 0 && isSpinLoop(nest.loops[loop]) ? nest.loops[loop].parent : loop;
}

MachineCode decodeMachineCode(const Program& program) {
  MachineCode code{decodeInstructions(program), hasDecodableWords(program)};
  if (code.instructions.empty()) return code;
  addMnemonics(program, code);
  std::vector<std::uint32_t> starts;
  starts.reserve(program.functions.size());
  for (const Function& function : program.functions) {
    starts.push_back(static_cast<std::uint32_t>(function.firstRow));
  }
  code.isExcerpt = program.isExcerpt;
  code.flow = code.isExcerpt
                  ? buildControlFlow(std::vector<Instruction>(code.instructions.size()), starts)
                  : buildControlFlow(code.instructions, starts);
  code.nest = findLoopNest(code.flow);
  code.heldBefore = computeHeldScoreboards(code.instructions, code.flow);
  return code;
}

std::shared_ptr<const MachineCode> getCachedMachineCode(
    const std::shared_ptr<const Program>& program) {
  static BoundedCache<WeakKey, MachineCode> cache(kDecodedCodeBudget, [](const MachineCode& code) {
    return 2 * code.instructions.size() * sizeof(Instruction) +
           2 * code.flow.blocks.size() * sizeof(BasicBlock) + 16 * 1024;
  });
  static const auto kNoCode = std::make_shared<const MachineCode>();
  if (!hasDecodableWords(*program) && program->texts.empty()) return kNoCode;
  return cache.get(WeakKey(program), [&] {
    return std::make_shared<const MachineCode>(decodeMachineCode(*program));
  });
}

}  // namespace stallscope
