#include "core/binary/sass/printer.h"

#include <fmt/format.h>

#include <cmath>

#include "core/binary/sass/operands.h"

namespace stallscope::sass {
namespace {

std::string formatRegister(Registers registers) {
  constexpr std::string_view kPrefixes[] = {"R", "UR", "P", "UP"};
  std::string text(kPrefixes[static_cast<std::size_t>(registers.file)]);
  if (registers.count > 0) return text += fmt::format_int(registers.first).c_str();
  return text += text.ends_with('R') ? 'Z' : 'T';
}

/// Formats a float with the given field widths. Listings append a space to INF, NAN and -0.0.
std::string formatFloatImmediate(std::uint64_t bits, int exponentBits, int fractionBits) {
  const std::uint64_t implicitBit = std::uint64_t{1} << fractionBits;
  const std::uint64_t fraction = bits & (implicitBit - 1);
  const int maxExponent = (1 << exponentBits) - 1;
  const int exponent = static_cast<int>(bits >> fractionBits) & maxExponent;
  const bool negative = (bits >> (exponentBits + fractionBits) & 1) != 0;
  if (exponent == maxExponent) {
    const std::string_view nan = fraction >= implicitBit / 2 ? "QNAN" : "SNAN";
    return fmt::format("{}{} ", negative ? '-' : '+', fraction == 0 ? "INF" : nan);
  }
  const double magnitude =
      std::ldexp(static_cast<double>(exponent == 0 ? fraction : implicitBit + fraction),
                 std::max(exponent, 1) - maxExponent / 2 - fractionBits);
  if (magnitude == 0 && negative) return "-0.0 ";
  const double value = negative ? -magnitude : magnitude;
  return magnitude >= 1e9 ? fmt::format("{:.20e}", value) : fmt::format("{:.20g}", value);
}

std::string formatFloatPair(std::uint64_t bits, int exponentBits) {
  return fmt::format("{}, {}", formatFloatImmediate(bits >> 16, exponentBits, 15 - exponentBits),
                     formatFloatImmediate(bits & 0xffff, exponentBits, 15 - exponentBits));
}

std::string formatDotSuffix(const Field* field, Word word) {
  const std::string name = field != nullptr ? field->decodeName(word) : "";
  return name.empty() ? name : "." + name;
}

void addTerm(std::string& sum, const std::string& term) {
  if (!sum.empty()) sum += '+';
  sum += term;
}

std::string formatConstantOperand(const DecodedOperand& operand) {
  std::string sum;
  if (operand.registers.count > 0) sum = formatRegister(operand.registers);
  if (operand.uniform.count > 0) sum = formatRegister(operand.uniform);
  if (operand.value != 0) addTerm(sum, fmt::format("{:#x}", operand.value));
  if (sum.empty()) sum = operand.format->base ? formatRegister(operand.registers) : "0x0";
  if (sum == "0x0" && operand.format->uniform) sum = formatRegister(operand.uniform);
  return fmt::format("c[{:#x}][{}]", operand.bank, sum);
}

std::string formatAddressOperand(const DecodedOperand& operand, const EncodedInstruction& encoded) {
  const OperandFormat& format = *operand.format;
  const bool hasOtherTerm = format.uniform || (operand.value != 0 && !format.descriptor);
  std::string sum;
  if (format.base && (operand.registers.count > 0 || !hasOtherTerm)) {
    sum = formatRegister(operand.registers) + formatDotSuffix(format.suffix, encoded.word);
    if (format.showsWidth) sum += format.wide.extract(encoded.word) != 0 ? ".64" : ".U32";
  }
  if (format.uniform) addTerm(sum, formatRegister(operand.uniform));
  if (operand.value != 0) addTerm(sum, fmt::format("{:#x}", operand.value));
  if (!format.descriptor || !format.showsDescriptor.matches(encoded)) return "[" + sum + "]";
  return fmt::format("desc[{}][{}]", formatRegister(operand.descriptor), sum);
}

std::string formatBaseOperand(const DecodedOperand& operand, const EncodedInstruction& encoded) {
  using Type = OperandFormat::Type;
  const auto bits = static_cast<std::uint64_t>(operand.value);
  switch (operand.format->type) {
    case Type::Register:
    case Type::Uniform:
    case Type::Predicate:
    case Type::UniformPredicate:
      return formatRegister(operand.registers);
    case Type::AllPredicates:
      return operand.registers.file == RegisterFile::Predicate ? "PR" : "UPR";
    case Type::Hex:
      return fmt::format("{:#x}", bits);
    case Type::Signed:
    case Type::Target:
      return fmt::format("{:#x}", operand.value);
    case Type::Float32:
      return formatFloatImmediate(bits, 8, 23);
    case Type::Float64:  // Only the upper half is encoded.
      return formatFloatImmediate(bits, 11, 20);
    case Type::HalfPair:
      return formatFloatPair(bits, 5);
    case Type::BfloatPair:
      return formatFloatPair(bits, 8);
    case Type::Constant:
      return formatConstantOperand(operand);
    case Type::Address:
      return formatAddressOperand(operand, encoded);
    case Type::Text:
    case Type::SpecialRegister:
      break;
  }
  return operand.format->field != nullptr ? operand.format->field->decodeName(encoded.word) : "";
}

std::string formatOperand(const DecodedOperand& operand, const EncodedInstruction& encoded) {
  const OperandFormat& format = *operand.format;
  std::string text = formatBaseOperand(operand, encoded);
  if (!format.prefix.empty() || !format.postfix.empty())
    text = format.prefix + text + format.postfix;
  if (operand.absolute) text = "|" + text + "|";
  if (operand.negated) text.insert(0, "-");
  if (operand.inverted) text.insert(0, format.inverts ? "~" : "!");
  if (operand.reused && operand.registers.file == RegisterFile::Thread) text += ".reuse";
  if (operand.kind != Operand::Kind::Address && format.suffix != nullptr)
    text += formatDotSuffix(format.suffix, encoded.word);
  return text;
}

std::string formatFormMnemonic(const InstructionForm& form, const EncodedInstruction& encoded) {
  std::string text = form.opcode.name;
  for (const Modifier& modifier : form.modifiers) {
    if (!modifier.when.matches(encoded)) continue;
    text += modifier.field != nullptr ? formatDotSuffix(modifier.field, encoded.word)
                                      : "." + modifier.text;
  }
  return text;
}

}  // namespace

std::string formatMnemonic(const EncodedInstruction& encoded) {
  const InstructionForm* form = FormTable::getBuiltin().find(encoded);
  return form != nullptr ? formatFormMnemonic(*form, encoded) : "";
}

std::string disassembleWord(const EncodedInstruction& encoded) {
  const InstructionForm* form = FormTable::getBuiltin().find(encoded);
  if (form == nullptr) return fmt::format("0x{:016x}{:016x}", encoded.word.high, encoded.word.low);
  constexpr std::size_t kTypicalTextLength = 48;
  std::string text;
  text.reserve(kTypicalTextLength);
  const Operand guard = decodeGuard(*form, encoded.word);
  if (guard.registers.count > 0 || guard.inverted) {
    text.append(guard.inverted ? "@!" : "@").append(formatRegister(guard.registers)).append(" ");
  }
  text += formatFormMnemonic(*form, encoded);
  bool first = true;
  for (const OperandUse& use : form->operands) {
    if (!use.when.matches(encoded)) continue;
    const DecodedOperand operand = decodeOperand(*form, use, encoded);
    text += first || operand.format->joined ? " " : ", ";
    text += formatOperand(operand, encoded);
    first = false;
  }
  if (text.ends_with(' ')) text.pop_back();
  return text;
}

}  // namespace stallscope::sass
