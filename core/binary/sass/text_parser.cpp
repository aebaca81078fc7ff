#include "core/binary/sass/text_parser.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/binary/sass/table.h"

namespace stallscope::sass {
namespace {

/// An instruction form, and a word that encodes the modifiers that matched it.
struct FormMatch {
  const InstructionForm* form = nullptr;
  Word word;
  std::size_t unmatchedLength = std::string_view::npos;  ///< In modifier characters.
};

bool startsWithModifier(std::string_view modifiers, std::string_view name) {
  if (modifiers.size() <= name.size() || !modifiers.substr(1).starts_with(name)) return false;
  return modifiers.size() == name.size() + 1 || modifiers[name.size() + 1] == '.';
}

/// Takes the field's longest name off `modifiers`, and sets its bits.
void takeField(const Field& field, std::string_view& modifiers, Word& word) {
  std::optional<std::uint64_t> best;
  std::size_t maxLength = 0;
  for (std::uint64_t value = 0; value >> field.bits.width == 0; ++value) {
    const std::string name = field.decodeName(field.bits.insert({}, value));
    if (name.empty() ? best.has_value()
                     : name.size() <= maxLength || !startsWithModifier(modifiers, name)) {
      continue;
    }
    best = value;
    maxLength = name.size();
  }
  word = field.bits.insert(word, best.value_or(0));
  if (maxLength > 0) modifiers.remove_prefix(maxLength + 1);
}

FormMatch matchForm(const InstructionForm& form, std::string_view modifiers) {
  FormMatch match{&form, {}, 0};
  for (const Modifier& modifier : form.modifiers) {
    if (modifier.field != nullptr) {
      takeField(*modifier.field, modifiers, match.word);
    } else if (startsWithModifier(modifiers, modifier.text)) {
      modifiers.remove_prefix(modifier.text.size() + 1);
    } else if (modifier.when.empty()) {
      match.unmatchedLength += modifier.text.size();
    }
  }
  match.unmatchedLength += modifiers.size();
  return match;
}

FormMatch findBestFormMatch(std::string_view mnemonic) {
  const std::string_view name = mnemonic.substr(0, mnemonic.find('.'));
  FormMatch best;
  for (const InstructionForm& form : FormTable::getBuiltin().getForms()) {
    if (form.opcode.name != name) continue;
    const FormMatch match = matchForm(form, mnemonic.substr(name.size()));
    if (match.unmatchedLength < best.unmatchedLength) best = match;
  }
  return best;
}

bool isPredicateFile(RegisterFile file) { return file >= RegisterFile::Predicate; }

/// The registers that an operand names. Each has the width `count`, unless it says ".64".
std::vector<Registers> parseRegisters(std::string_view operand, int count) {
  constexpr std::pair<std::string_view, RegisterFile> kFiles[] = {
      {"R", RegisterFile::Thread},
      {"UR", RegisterFile::Uniform},
      {"P", RegisterFile::Predicate},
      {"UP", RegisterFile::UniformPredicate}};
  std::vector<Registers> found;
  while (!operand.empty()) {
    const std::string_view part = operand.substr(0, operand.find_first_of("[]+-|~!@ "));
    operand.remove_prefix(std::min(part.size() + 1, operand.size()));
    for (const auto& [prefix, file] : kFiles) {
      if (!part.starts_with(prefix) || part.size() == prefix.size()) continue;
      const int limit = isPredicateFile(file) ? 7 : 255;
      const char first = part[prefix.size()];
      int number = first == 'Z' || first == 'T' ? limit : -1;
      std::from_chars(part.data() + prefix.size(), part.data() + part.size(), number);
      if (number < 0 || number > limit) continue;
      const int width = part.ends_with(".64") ? 2 : count;
      found.push_back({file, static_cast<std::uint8_t>(number),
                       static_cast<std::uint8_t>(std::min(width, limit - number))});
    }
  }
  return found;
}

bool isPredicateUse(const OperandUse& use) {
  return use.format->type == OperandFormat::Type::Predicate ||
         use.format->type == OperandFormat::Type::UniformPredicate;
}

std::int64_t parseLastHex(std::string_view text, std::int64_t fallback) {
  const std::size_t position = text.rfind("0x");
  if (position != text.npos)
    std::from_chars(text.data() + position + 2, text.data() + text.size(), fallback, 16);
  return fallback;
}

void addOperands(const FormMatch& match, std::string_view text, Instruction& instruction) {
  const std::vector<OperandUse>& uses = match.form->operands;
  auto next = uses.begin();
  for (const std::string_view operand : splitNonEmpty(text, ',')) {
    const std::vector<Registers> named = parseRegisters(operand, 1);
    const bool predicate = !named.empty() && isPredicateFile(named.front().file);
    // Listings omit optional operands, so each is matched with the next use of the same kind.
    const auto use = std::find_if(next, uses.end(), [&](const OperandUse& candidate) {
      return isPredicateUse(candidate) == predicate;
    });
    const bool matched = use != uses.end();
    if (matched) next = use + 1;
    const bool written = matched && use->written && operand.find('[') == operand.npos;
    for (const Registers registers :
         parseRegisters(operand, matched ? use->registers.evaluate(match.word) : 1)) {
      (written ? instruction.writes : instruction.reads).add(registers);
      instruction.conditional |= instruction.getFlow() != Flow::Next && predicate;
    }
  }
}

}  // namespace

std::string_view extractMnemonic(std::string_view text) {
  for (const std::string_view part : splitNonEmpty(text)) {
    if (!part.starts_with('@')) return part;
  }
  return {};
}

Instruction parseInstruction(std::string_view text) {
  const std::string_view mnemonic = extractMnemonic(text);
  const FormMatch match = findBestFormMatch(mnemonic);
  if (match.form == nullptr) return {};
  Instruction instruction{
      .opcode = &match.form->opcode,
      .accessBits = static_cast<std::uint16_t>(match.form->accessBits.evaluate(match.word))};
  const auto start = static_cast<std::size_t>(mnemonic.data() - text.data());
  for (const Registers guard : parseRegisters(text.substr(0, start), 1)) {
    instruction.guard = guard;
    instruction.guardNegated = text.substr(0, start).find('!') != text.npos;
    instruction.conditional = guard.count > 0 || instruction.guardNegated;
    instruction.reads.add(guard);
  }
  const Condition& conditional = match.form->conditional;
  instruction.conditional |= !conditional.empty() && conditional.matches({match.word});
  const std::string_view operands = text.substr(start + mnemonic.size());
  addOperands(match, operands, instruction);
  if (instruction.getFlow() == Flow::Jump || instruction.getFlow() == Flow::Call) {
    instruction.target = parseLastHex(operands, Instruction::kNoTarget);
  } else if (instruction.getKind() == InstructionKind::CountedWait) {
    instruction.scoreboards.maxOutstanding = static_cast<std::uint8_t>(parseLastHex(operands, 0));
  }
  return instruction;
}

}  // namespace stallscope::sass
