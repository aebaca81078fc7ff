#include "core/binary/sass/operands.h"

#include <algorithm>

namespace stallscope::sass {
namespace {

using FormatType = OperandFormat::Type;

constexpr unsigned kTruePredicate = 7;

/// The last register of each file reads as zero, or as true.
Registers makeRegisterRange(RegisterFile file, std::uint64_t number, int count, int architecture) {
  unsigned last =
      file == RegisterFile::Thread || file == RegisterFile::Uniform ? 255 : kTruePredicate;
  if (file == RegisterFile::Uniform && architecture < 100) last = 63;
  const auto first = static_cast<unsigned>(number & last);
  return {file, static_cast<std::uint8_t>(first),
          static_cast<std::uint8_t>(std::min(static_cast<unsigned>(count), last - first))};
}

RegisterFile selectRegisterFile(FormatType type, bool isUniformForm) {
  if (type == FormatType::Register && !isUniformForm) return RegisterFile::Thread;
  if (type == FormatType::Register || type == FormatType::Uniform) return RegisterFile::Uniform;
  const bool uniform = isUniformForm || type == FormatType::UniformPredicate;
  return uniform ? RegisterFile::UniformPredicate : RegisterFile::Predicate;
}

void decodeAddress(const InstructionForm& form, const EncodedInstruction& encoded,
                   DecodedOperand& operand) {
  const OperandFormat& format = *operand.format;
  const auto decodeRegisters = [&](RegisterFile file, const BitField& bits, int count) {
    if (!bits) return Registers{file};
    return makeRegisterRange(file, bits.extract(encoded.word), count, encoded.architecture);
  };
  const RegisterFile baseFile = selectRegisterFile(FormatType::Register, form.uniform);
  operand.registers =
      decodeRegisters(baseFile, format.base, format.wide.extract(encoded.word) != 0 ? 2 : 1);
  operand.uniform = decodeRegisters(RegisterFile::Uniform, format.uniform, format.wide ? 2 : 1);
  operand.descriptor = decodeRegisters(RegisterFile::Uniform, format.descriptor, 2);
  operand.bank = static_cast<std::uint8_t>(format.bank.extract(encoded.word));
  operand.value = format.bits.extractSigned(encoded.word) * format.multiplier;
  if (format.type == FormatType::Address && format.suffix != nullptr) {
    operand.scale = static_cast<std::uint8_t>(format.suffix->decodeNumber(encoded.word));
  }
}

void chooseAlternative(const EncodedInstruction& encoded, DecodedOperand& operand) {
  const BitField* reuse = &operand.format->reuse;
  while (!operand.format->alternatives.empty()) {
    const auto& choices = operand.format->alternatives;
    operand.format = std::find_if(choices.begin(), choices.end() - 1, [&](const auto& choice) {
                       return choice.first.matches(encoded);
                     })->second;
    if (!*reuse) reuse = &operand.format->reuse;
  }
  operand.reused =
      operand.format->type == FormatType::Register && reuse->extract(encoded.word) != 0;
}

}  // namespace

DecodedOperand decodeOperand(const InstructionForm& form, const OperandUse& use,
                             const EncodedInstruction& encoded) {
  DecodedOperand operand;
  operand.format = use.format;
  operand.written = use.written;
  chooseAlternative(encoded, operand);
  const OperandFormat& format = *operand.format;
  const Word word = encoded.word;
  const bool negated = format.negate.extract(word) != 0;
  operand.inverted =
      negated && (format.inverts.extract(word) != 0 || format.type == FormatType::Predicate ||
                  format.type == FormatType::UniformPredicate);
  operand.negated = negated && !operand.inverted;
  operand.absolute = format.absolute.extract(word) != 0;
  const std::uint64_t bits = format.bits.extract(word);
  switch (format.type) {
    case FormatType::Text:
      break;
    case FormatType::Register:
    case FormatType::Uniform:
    case FormatType::Predicate:
    case FormatType::UniformPredicate:
      operand.kind = Operand::Kind::Register;
      operand.registers = makeRegisterRange(selectRegisterFile(format.type, form.uniform),
                                            format.complement ? ~bits : bits + format.addend,
                                            use.registers.evaluate(word), encoded.architecture);
      break;
    case FormatType::AllPredicates:
      operand.registers = {selectRegisterFile(format.type, form.uniform), 0, kTruePredicate};
      break;
    case FormatType::Hex:
      operand.kind = Operand::Kind::Integer;
      operand.value = static_cast<std::int64_t>(bits * format.multiplier);
      break;
    case FormatType::Signed:
      operand.kind = Operand::Kind::Integer;
      operand.value = format.bits.extractSigned(word) * format.multiplier;
      break;
    case FormatType::Float32:
    case FormatType::Float64:
    case FormatType::HalfPair:
    case FormatType::BfloatPair:
      operand.kind = Operand::Kind::Float;
      operand.value = static_cast<std::int64_t>(bits);
      break;
    case FormatType::Constant:
    case FormatType::Address:
      operand.kind =
          format.type == FormatType::Address ? Operand::Kind::Address : Operand::Kind::Constant;
      decodeAddress(form, encoded, operand);
      break;
    case FormatType::SpecialRegister:
      operand.kind = Operand::Kind::SpecialRegister;
      operand.value = format.field->decodeNumber(word);
      break;
    case FormatType::Target:
      operand.kind = Operand::Kind::Target;
      operand.value = encoded.offset + std::int64_t{kWordBytes} +
                      format.bits.extractSigned(word) * format.multiplier;
      break;
  }
  return operand;
}

Operand decodeGuard(const InstructionForm& form, Word word) {
  return {.kind = Operand::Kind::Register,
          .inverted = word.testBit(15),
          .registers = makeRegisterRange(selectRegisterFile(FormatType::Predicate, form.uniform),
                                         word.extractBits(12, 3), 1, 0)};
}

}  // namespace stallscope::sass
