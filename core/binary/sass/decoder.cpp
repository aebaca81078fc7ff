#include "core/binary/sass/decoder.h"

#include "core/binary/sass/operands.h"

namespace stallscope::sass {
namespace {

constexpr unsigned kScoreboardCount = 6;

std::uint8_t makeScoreboardMask(std::uint64_t number) {
  return static_cast<std::uint8_t>(number < kScoreboardCount ? 1U << number : 0);
}

Scoreboards decodeScoreboards(Word word, InstructionKind kind) {
  Scoreboards scoreboards{makeScoreboardMask(word.extractBits(110, 3)),
                          makeScoreboardMask(word.extractBits(113, 3)),
                          static_cast<std::uint8_t>(word.extractBits(116, kScoreboardCount))};
  if (kind == InstructionKind::CountedWait) {
    scoreboards.countedMask = word.testBit(47) ? makeScoreboardMask(word.extractBits(44, 3)) : 0;
    scoreboards.maxOutstanding = static_cast<std::uint8_t>(word.extractBits(38, 6));
    scoreboards.waitMask |= static_cast<std::uint8_t>(word.extractBits(32, kScoreboardCount));
  }
  return scoreboards;
}

bool canBeFalse(const Operand& operand) {
  const RegisterFile file = operand.registers.file;
  return (file == RegisterFile::Predicate || file == RegisterFile::UniformPredicate) &&
         (operand.registers.count > 0 || operand.inverted);
}

}  // namespace

Instruction decodeInstruction(const EncodedInstruction& encoded) {
  const InstructionForm* form = FormTable::getBuiltin().find(encoded);
  if (form == nullptr)
    return {.scoreboards = decodeScoreboards(encoded.word, InstructionKind::Other)};
  const Operand guard = decodeGuard(*form, encoded.word);
  Instruction instruction{
      .opcode = &form->opcode,
      .guard = guard.registers,
      .guardNegated = guard.inverted,
      .conditional =
          canBeFalse(guard) || (!form->conditional.empty() && form->conditional.matches(encoded)),
      .scoreboards = decodeScoreboards(encoded.word, form->opcode.kind),
      .stallCycles = static_cast<std::uint8_t>(encoded.word.extractBits(105, 4)),
      .accessBits = static_cast<std::uint16_t>(form->accessBits.evaluate(encoded.word))};
  instruction.reads.add(guard.registers);
  const bool branches = form->opcode.flow != Flow::Next;
  for (const OperandUse& use : form->operands) {
    if (!use.when.matches(encoded)) continue;
    const DecodedOperand operand = decodeOperand(*form, use, encoded);
    (operand.written ? instruction.writes : instruction.reads).add(operand.registers);
    instruction.reads.add(operand.uniform);
    instruction.reads.add(operand.descriptor);
    if (!branches) continue;
    instruction.conditional |= canBeFalse(operand);
    if (operand.kind == Operand::Kind::Target && form->opcode.flow != Flow::Return) {
      instruction.target = operand.value;
    }
  }
  return instruction;
}

std::vector<Operand> decodeOperands(const EncodedInstruction& encoded) {
  std::vector<Operand> operands;
  const InstructionForm* form = FormTable::getBuiltin().find(encoded);
  if (form == nullptr) return operands;
  for (const OperandUse& use : form->operands) {
    if (use.when.matches(encoded)) operands.push_back(decodeOperand(*form, use, encoded));
  }
  return operands;
}

}  // namespace stallscope::sass
