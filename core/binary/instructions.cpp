#include "core/binary/instructions.h"

#include <algorithm>

#include "core/binary/amdgcn/parser.h"
#include "core/binary/sass/decoder.h"
#include "core/binary/sass/printer.h"
#include "core/binary/sass/text_parser.h"

namespace stallscope {
namespace {

constexpr std::uint64_t kMinLoadedAddress = std::uint64_t{1} << 32;

std::optional<sass::EncodedInstruction> findEncodedWord(const Program& program, std::size_t index) {
  const ProgramRow& row = program.rows[index];
  if (!sass::isDecodable(program.architecture) || !row.offset) return {};
  const std::string_view code = program.functions[row.function].code;
  if (*row.offset >= code.size() || code.size() - *row.offset < sass::kWordBytes) return {};
  return sass::EncodedInstruction{sass::Word::readFromBytes(code.substr(*row.offset)),
                                  program.architecture, static_cast<std::int64_t>(*row.offset)};
}

std::string_view getListingText(const Program& program, std::size_t row) {
  return row < program.texts.size() ? program.texts[row] : std::string_view();
}

/// A call to another function has a relocation, or, in the image of a loaded module, an address.
std::optional<std::size_t> resolveTargetIndex(const Program& program, std::size_t row,
                                              const Instruction& instruction) {
  const std::uint32_t function = program.rows[row].function;
  const auto& callees = program.functions[function].callees;
  if (const auto callee = callees.find(program.rows[row].offset.value_or(0));
      callee != callees.end() && instruction.getFlow() == Flow::Call) {
    return program.findInstructionIndex(program.functions[callee->second].address);
  }
  const auto target = static_cast<std::uint64_t>(instruction.target);
  if (instruction.target != Instruction::kNoTarget) {
    // An export prints the address that it jumps to, where a listing of a binary prints the offset.
    const std::uint64_t start = program.functions[function].address;
    const bool isAddress =
        !program.texts.empty() && start >= kMinLoadedAddress && target >= start / 2;
    const auto found = program.findInstructionIndex(isAddress ? target : start + target);
    const bool leavesFunction = found && program.rows[*found].function != function;
    return leavesFunction && instruction.getFlow() != Flow::Call ? std::nullopt : found;
  }
  if (instruction.getFlow() != Flow::Call) return {};
  const std::vector<Operand> operands = decodeInstructionOperands(program, row);
  if (operands.empty() || operands.back().value == 0) return {};
  return program.findInstructionIndex(static_cast<std::uint64_t>(operands.back().value));
}

}  // namespace

bool hasDecodableWords(const Program& program) {
  return sass::isDecodable(program.architecture) &&
         std::any_of(program.functions.begin(), program.functions.end(),
                     [](const Function& function) { return !function.code.empty(); });
}

std::vector<Instruction> decodeInstructions(const Program& program) {
  if (program.instructionSet == InstructionSet::Amdgcn) return amdgcn::parseInstructions(program);
  std::vector<Instruction> instructions;
  if (!hasDecodableWords(program) && program.texts.empty()) return instructions;
  instructions.reserve(program.rows.size());
  for (std::size_t row = 0; row < program.rows.size(); ++row) {
    const std::optional<sass::EncodedInstruction> word = findEncodedWord(program, row);
    Instruction& instruction =
        instructions.emplace_back(word ? sass::decodeInstruction(*word)
                                       : sass::parseInstruction(getListingText(program, row)));
    if (const auto target = resolveTargetIndex(program, row, instruction)) {
      instruction.targetIndex = static_cast<std::int32_t>(*target);
    }
  }
  return instructions;
}

std::string formatInstructionText(const Program& program, std::size_t row) {
  const std::optional<sass::EncodedInstruction> word = findEncodedWord(program, row);
  return word ? sass::disassembleWord(*word) : std::string(getListingText(program, row));
}

std::string formatInstructionMnemonic(const Program& program, std::size_t row) {
  if (program.instructionSet == InstructionSet::Amdgcn)
    return std::string(amdgcn::extractMnemonic(getListingText(program, row)));
  const std::optional<sass::EncodedInstruction> word = findEncodedWord(program, row);
  return word ? sass::formatMnemonic(*word)
              : std::string(sass::extractMnemonic(getListingText(program, row)));
}

std::vector<Operand> decodeInstructionOperands(const Program& program, std::size_t row) {
  const std::optional<sass::EncodedInstruction> word = findEncodedWord(program, row);
  return word ? sass::decodeOperands(*word) : std::vector<Operand>();
}

}  // namespace stallscope
