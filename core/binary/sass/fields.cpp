#include "core/binary/sass/fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>

namespace stallscope::sass {
namespace {

constexpr std::string_view kUnnamed = "?";

/// Reads "A B 4=C" into a list by value.
template <typename Item, typename Parse>
std::vector<Item> parseItemsByValue(const YamlNode& node, const Item& absent, Parse parse) {
  std::vector<Item> items;
  for (std::string_view part : splitNonEmpty(node.getText())) {
    if (const std::size_t equals = part.find('='); equals != part.npos) {
      items.resize(parseInteger(part.substr(0, equals), node), absent);
      part.remove_prefix(equals + 1);
    }
    items.push_back(parse(part));
  }
  return items;
}

}  // namespace

std::string Field::decodeName(Word word) const {
  if (!pattern.empty()) return fmt::format(fmt::runtime(pattern), decodeNumber(word));
  const std::uint64_t value = bits.extract(word);
  if (value < names.size() && names[value] != kUnnamed) return names[value];
  return fmt::format("{}{}", kUnnamed, value);
}

int Field::decodeNumber(Word word) const {
  const std::uint64_t value = bits.extract(word);
  if (numbers.empty()) return (static_cast<int>(value) + addend) * multiplier;
  return value < numbers.size() ? numbers[value] : 0;
}

Condition::Condition(std::string_view text, const Fields& fields, const YamlNode& errorNode) {
  for (const std::string_view test : splitNonEmpty(text, '&')) {
    tests_.push_back(parseTest(test, fields, errorNode));
  }
}

Condition::Test Condition::parseTest(std::string_view text, const Fields& fields,
                                     const YamlNode& errorNode) {
  if (text.starts_with("sm>=") || text.starts_with("sm<")) {
    const bool below = text[2] == '<';
    return {Test::Kind::ArchitectureFrom,
            below,
            {},
            {parseInteger(text.substr(below ? 3 : 4), errorNode)}};
  }
  const std::size_t equals = text.find('=');
  if (equals == text.npos) {
    const bool clear = text.starts_with('!');
    return {Test::Kind::OneOf, !clear, parseBits(text.substr(clear ? 1 : 0), errorNode), {0}};
  }
  Test test{.negated = text.substr(0, equals).ends_with('!')};
  const std::string_view subject = text.substr(0, equals - (test.negated ? 1 : 0));
  const auto named = fields.find(subject);
  test.bits = named != fields.end() ? named->second.bits : parseBits(subject, errorNode);
  if (text.substr(equals) == "=2^n") {
    test.kind = Test::Kind::PowerOfTwo;
    return test;
  }
  for (const std::string_view value : splitNonEmpty(text.substr(equals + 1), ',')) {
    test.values.push_back(parseInteger(value, errorNode));
  }
  return test;
}

bool Condition::Test::matches(const EncodedInstruction& encoded) const {
  if (kind == Kind::ArchitectureFrom) {
    return (encoded.architecture >= static_cast<int>(values.front())) != negated;
  }
  const std::uint64_t value = bits.extract(encoded.word);
  if (kind == Kind::PowerOfTwo) return std::has_single_bit(value) != negated;
  return (std::find(values.begin(), values.end(), value) != values.end()) != negated;
}

std::vector<std::string_view> splitNonEmpty(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

std::uint64_t parseInteger(std::string_view text, const YamlNode& errorNode) {
  const bool hex = text.starts_with("0x");
  const char* end = text.data() + text.size();
  std::uint64_t value = 0;
  const auto result = std::from_chars(text.data() + (hex ? 2 : 0), end, value, hex ? 16 : 10);
  if (result.ec != std::errc() || result.ptr != end) {
    errorNode.fail(fmt::format("not a number: {}", text));
  }
  return value;
}

BitField parseBits(std::string_view text, const YamlNode& errorNode) {
  BitField field;
  std::size_t runCount = 0;
  for (const std::string_view run : splitNonEmpty(text)) {
    const std::size_t dash = run.find('-');
    const std::uint64_t first = parseInteger(run.substr(0, dash), errorNode);
    const std::uint64_t last =
        dash == run.npos ? first : parseInteger(run.substr(dash + 1), errorNode);
    const std::uint64_t count = last - first + 1;
    if (last < first || last >= 8 * kWordBytes || field.width + count > 64 ||
        runCount == field.runs.size()) {
      errorNode.fail(fmt::format("not a field of a word: {}", text));
    }
    field.runs[runCount++] = {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(count)};
    field.width += static_cast<std::uint8_t>(count);
  }
  return field;
}

Field parseField(const YamlNode& node) {
  Field field{parseBits(node.getRequired("bits").getText(), node)};
  field.names = parseItemsByValue(node["names"], std::string(kUnnamed), [](std::string_view name) {
    return std::string(name == "-" ? "" : name);
  });
  field.numbers = parseItemsByValue(node["numbers"], 0, [&](std::string_view number) {
    return static_cast<int>(parseInteger(number, node));
  });
  field.pattern = node["pattern"].getText();
  if (!node["plus"].isNull()) field.addend = static_cast<int>(node["plus"].parseNumber());
  if (!node["times"].isNull()) field.multiplier = static_cast<int>(node["times"].parseNumber());
  return field;
}

const Field& getFieldByName(std::string_view name, const Fields& fields,
                            const YamlNode& errorNode) {
  const auto found = fields.find(name);
  if (found == fields.end()) errorNode.fail(fmt::format("no such field: {}", name));
  return found->second;
}

}  // namespace stallscope::sass
