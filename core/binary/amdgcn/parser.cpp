#include "core/binary/amdgcn/parser.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "core/base/strings.h"
#include "core/binary/amdgcn/instruction_table.h"
#include "core/binary/amdgcn/target_context.h"

namespace stallscope::amdgcn {
namespace {

int parseAccessBits(std::string_view mnemonic, MemoryOperation operation) {
  constexpr int kDefaultAtomicBits = 32;
  // These move two values to or from LDS.
  const bool isDualAccess =
      mnemonic.starts_with("ds_") &&
      (contains(mnemonic, "read2") || contains(mnemonic, "write2") || contains(mnemonic, "_2addr"));
  for (const std::string_view token : splitTokens(mnemonic)) {
    if (const auto width = getInstructionTable().widths.find(token);
        width != getInstructionTable().widths.end())
      return width->second * (isDualAccess ? 2 : 1);
  }
  return operation == MemoryOperation::Atomic ? kDefaultAtomicBits : 0;
}

/// Reads "s_waitcnt vmcnt(2) lgkmcnt(0)", "s_waitcnt_vscnt null, 0x0" and "s_wait_loadcnt_dscnt
/// 0x102".
void addAwaitedCounts(std::string_view text, Scoreboards& scoreboards) {
  static constexpr int kMaxOutstanding = 63;
  const auto addWaitCount = [&scoreboards](std::uint8_t mask, int count) {
    const bool isFirst = scoreboards.countedMask == 0;
    (isFirst ? scoreboards.countedMask : scoreboards.secondCountedMask) = mask;
    (isFirst ? scoreboards.maxOutstanding : scoreboards.secondMaxOutstanding) =
        static_cast<std::uint8_t>(std::min(count, kMaxOutstanding));
  };
  std::vector<std::uint8_t> named;
  for (const std::string_view token : splitTokens(text)) {
    if (const auto counter = getInstructionTable().counters.find(token);
        counter != getInstructionTable().counters.end()) {
      named.push_back(counter->second);
    } else if (const std::optional<int> count = parseIntegerToken(token); count && !named.empty()) {
      if (named.size() > 1) addWaitCount(named.front(), *count >> 8);
      addWaitCount(named.back(), named.size() > 1 ? *count & 0xff : *count);
      named.clear();
    }
  }
}

Registers parseVectorRegisters(std::string_view operand) {
  const RegisterRange range = parseRegisterRange(operand, 'v');
  return {RegisterFile::Thread, static_cast<std::uint8_t>(range.first),
          static_cast<std::uint8_t>(range.count)};
}

bool returnsAtomicResult(std::string_view text) {
  return contains(text, "_rtn") || contains(text, " glc") || contains(text, " sc0") ||
         contains(text, "_RETURN");
}

bool writesFirstOperand(std::string_view text, const Instruction& instruction) {
  if (instruction.getOperation() == MemoryOperation::Atomic) return returnsAtomicResult(text);
  if (instruction.getOperation() != MemoryOperation::None)
    return instruction.getOperation() == MemoryOperation::Load;
  return !extractMnemonic(text).starts_with("v_cmp");
}

void addVectorRegisters(std::string_view text, Instruction& instruction) {
  const std::string_view mnemonic = extractMnemonic(text);
  const bool accumulates = contains(mnemonic, "mac_") || contains(mnemonic, "writelane");
  bool isFirst = true;
  for (const std::string_view operand : splitOperands(text)) {
    const bool written = std::exchange(isFirst, false) && writesFirstOperand(text, instruction);
    if (written) instruction.writes.add(parseVectorRegisters(operand));
    if (!written || accumulates) instruction.reads.add(parseVectorRegisters(operand));
  }
}

/// The operand is a word offset from the next instruction, printed signed or unsigned.
std::int64_t parseJumpOffset(std::string_view text) {
  constexpr std::int64_t kWordBytes = 4;
  const std::optional<int> words =
      parseIntegerToken(trimWhitespace(trimWhitespace(text).substr(extractMnemonic(text).size())));
  return words ? kWordBytes * (static_cast<std::int16_t>(*words) + 1) : Instruction::kNoTarget;
}

const AmdgcnForm* findInstructionForm(std::string_view text, bool isPrivateAccess) {
  for (const AmdgcnForm* form : matchMnemonic(extractMnemonic(text)).forms) {
    if (contains(text, form->requiredOperand) && (isPrivateAccess || !form->requiresPrivateBuffer))
      return form;
  }
  return nullptr;
}

std::uint8_t resolveCounterMask(const AmdgcnForm& form, std::string_view text,
                                TargetFeatures features) {
  const auto replaceCounter = [&form](std::uint8_t from, std::uint8_t to) {
    return static_cast<std::uint8_t>((form.counters & from) != 0 ? (form.counters & ~from) | to
                                                                 : form.counters);
  };
  if (!features.hasStoreCounter) return replaceCounter(kStoreCounter, kVectorCounter);
  return form.opcode.operation == MemoryOperation::Atomic && !returnsAtomicResult(text)
             ? replaceCounter(kVectorCounter, kStoreCounter)
             : form.counters;
}

Instruction parseInstructionInContext(std::string_view text, TargetFeatures features,
                                      const PrivateBufferTracker& privateBuffer) {
  const AmdgcnForm* row = findInstructionForm(
      text, !features.hasScratchInstructions && privateBuffer.isPrivateAccess(text));
  if (row == nullptr) return {};
  Instruction instruction{.opcode = &row->opcode, .conditional = row->conditional};
  instruction.scoreboards.writeMask = resolveCounterMask(*row, text, features);
  addVectorRegisters(text, instruction);
  if (instruction.getKind() == InstructionKind::CountedWait)
    addAwaitedCounts(text, instruction.scoreboards);
  if (instruction.getFlow() == Flow::Jump) instruction.target = parseJumpOffset(text);
  if (instruction.getOperation() != MemoryOperation::None) {
    instruction.accessBits = static_cast<std::uint16_t>(
        parseAccessBits(extractMnemonic(text), instruction.getOperation()));
  }
  return instruction;
}

}  // namespace

const Opcode* findOpcode(std::string_view text) {
  const AmdgcnForm* form = findInstructionForm(text, false);
  return form != nullptr ? &form->opcode : nullptr;
}

Instruction parseInstruction(std::string_view text) {
  const std::array texts{std::string(text)};
  return parseInstructionInContext(text, inferTargetFeatures(texts), {});
}

std::vector<Instruction> parseInstructions(const Program& program) {
  std::vector<Instruction> instructions;
  instructions.reserve(program.texts.size());
  const TargetFeatures features = inferTargetFeatures(program.texts);
  PrivateBufferTracker privateBuffer;
  for (std::size_t index = 0; index < program.texts.size(); ++index) {
    const ProgramRow& row = program.rows[index];
    if (index == program.functions[row.function].firstRow) privateBuffer = {};
    const std::string& text = program.texts[index];
    Instruction& instruction =
        instructions.emplace_back(parseInstructionInContext(text, features, privateBuffer));
    if (!features.hasScratchInstructions) privateBuffer.applyInstruction(text);
    if (instruction.target == Instruction::kNoTarget) continue;
    const std::uint64_t target =
        row.offset.value_or(0) + static_cast<std::uint64_t>(instruction.target);
    instruction.target = static_cast<std::int64_t>(target);
    const Function& function = program.functions[row.function];
    const auto first = program.rows.begin() + static_cast<std::ptrdiff_t>(function.firstRow);
    const auto end = first + static_cast<std::ptrdiff_t>(function.rowCount);
    const auto found = std::partition_point(
        first, end, [&](const ProgramRow& other) { return other.offset < target; });
    if (!program.isExcerpt && found != end && found->offset == target)
      instruction.targetIndex = static_cast<std::int32_t>(found - program.rows.begin());
  }
  return instructions;
}

}  // namespace stallscope::amdgcn
