#include "core/read/text/numbers.h"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>

#include "core/base/i18n.h"
#include "core/base/strings.h"
#include "core/read/io/limits.h"
#include "core/read/io/messages.h"
#include "core/read/text/decimal_mark_error.h"
#include "core/read/text/fast_number.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxNumberLength = 400;

/// A number rewritten with no grouping and a decimal point.
struct NormalizedNumber {
  std::array<char, kMaxNumberLength + 16> text;
  std::size_t size = 0;
  int exponent = 0;

  void append(char c) { text[size++] = c; }
};

enum class GroupSeparator : std::uint8_t { None, Punctuation, Space, Apostrophe };

GroupSeparator dropGroupSeparator(std::string_view& text, char decimal) {
  if (dropPrefix(text, decimal == '.' ? "," : ".")) return GroupSeparator::Punctuation;
  // The plain, no-break (Latin-1 and UTF-8), narrow no-break and thin spaces.
  for (const auto* space : {" ", "\xA0", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x89"}) {
    if (dropPrefix(text, space)) return GroupSeparator::Space;
  }
  return dropPrefix(text, "'") || dropPrefix(text, "\xE2\x80\x99") ? GroupSeparator::Apostrophe
                                                                   : GroupSeparator::None;
}

std::size_t copyDigits(std::string_view& text, NormalizedNumber& normalized) {
  std::size_t count = 0;
  while (count < text.size() && isAsciiDigit(text[count])) normalized.append(text[count++]);
  text.remove_prefix(count);
  return count;
}

/// Groups have three digits; in India all but the last have two. A number has one kind of group
/// separator, so the comma of "1 234,567" can only be a decimal mark.
bool copyGroupedDigits(std::string_view& text, char decimal, NormalizedNumber& normalized) {
  const bool leadingZero = text.starts_with('0');
  std::size_t groupLength = copyDigits(text, normalized);
  GroupSeparator previous = GroupSeparator::None;
  while (!text.empty() && text[0] != decimal) {
    const GroupSeparator separator = dropGroupSeparator(text, decimal);
    if (separator == GroupSeparator::None) break;
    const bool grouped = previous != GroupSeparator::None;
    if (leadingZero || groupLength > 3 || groupLength < (grouped ? 2 : 1) ||
        (grouped && separator != previous))
      return false;
    previous = separator;
    groupLength = copyDigits(text, normalized);
  }
  return previous == GroupSeparator::None || groupLength == 3;
}

bool normalizeNumberText(std::string_view text, char decimal, NormalizedNumber& normalized) {
  if (text.empty() || text.size() > kMaxNumberLength) return false;
  if (dropPrefix(text, "-") || dropPrefix(text, "\xE2\x88\x92")) {
    normalized.append('-');
  } else if (text[0] == '+' || text[0] == '\'') {  // Spreadsheet text prefix.
    text.remove_prefix(1);
  }
  if (dropSuffix(text, "%")) text = trimWhitespace(text);
  if (!copyGroupedDigits(text, decimal, normalized)) return false;
  if (text.starts_with(decimal)) {
    text.remove_prefix(1);
    normalized.append('.');
    copyDigits(text, normalized);
  }
  if (text.empty()) return true;
  if (toAsciiLower(text[0]) != 'e') return false;
  text.remove_prefix(1);
  dropPrefix(text, "+");
  const char* const end = text.end();
  const auto [stop, error] = std::from_chars(text.begin(), end, normalized.exponent);
  return error == std::errc() && stop == end && normalized.exponent > -9999 &&
         normalized.exponent < 9999;
}

std::optional<double> parseLocalizedNumber(std::string_view text, char decimal, int exponent) {
  NormalizedNumber normalized;
  if (!normalizeNumberText(text, decimal, normalized)) return {};
  normalized.append('e');
  char* const begin = normalized.text.data();
  const char* const end = std::to_chars(begin + normalized.size, begin + normalized.text.size(),
                                        normalized.exponent + exponent)
                              .ptr;
  double number = 0;
  const auto [stop, error] = fast_float::from_chars(begin, end, number);
  if (error != std::errc() || stop != end) return {};
  return number;
}

}  // namespace

std::optional<double> parseNumber(std::string_view text, DecimalMark mark, int exponent) {
  if (double number = 0; tryParseNumberFast(text, mark, exponent, number)) return number;
  text = trimWhitespace(text);
  // Written as ="12" so that a spreadsheet keeps every digit.
  if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"')) {
    text = text.substr(2, text.size() - 3);
  }
  if (mark != DecimalMark::Detect) {
    return parseLocalizedNumber(text, mark == DecimalMark::Point ? '.' : ',', exponent);
  }
  const std::optional<double> point = parseLocalizedNumber(text, '.', exponent);
  const std::optional<double> comma = parseLocalizedNumber(text, ',', exponent);
  if (point && comma && *point != *comma) return {};
  return point ? point : comma;
}

std::optional<std::uint64_t> parseUnsignedInteger(std::string_view text) {
  const auto parseDigits = [](std::string_view digits) -> std::optional<std::uint64_t> {
    std::uint64_t integer = 0;
    const auto [stop, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), integer);
    if (error != std::errc() || stop != digits.data() + digits.size()) return {};
    return integer;
  };
  if (const auto integer = parseDigits(text)) return integer;
  std::optional<std::uint64_t> largest;  // "1,000" is a thousand, not 1.000.
  for (const char decimal : {'.', ','}) {
    NormalizedNumber normalized;
    if (!normalizeNumberText(trimWhitespace(text), decimal, normalized) || normalized.exponent != 0)
      continue;
    const std::string_view number(normalized.text.data(), normalized.size);
    const std::size_t point = std::min(number.find('.'), number.size());
    if (number.find_first_not_of(".0", point) != std::string_view::npos) continue;
    largest = std::max(largest, parseDigits(number.substr(0, point)));
  }
  if (largest || text.empty() || !isAsciiDigit(text.back()) ||
      text.find_first_of("eE") == text.npos)
    return largest;
  const double number = parseNumber(text, DecimalMark::Detect).value_or(-1);
  if (number < 0 || number > 0x1p53 || number != std::floor(number)) return {};
  return static_cast<std::uint64_t>(number);
}

bool isMissingValue(std::string_view text) {
  dropPrefix(text, "(!)");
  text = trimWhitespace(text);
  if (text.size() > 9) return false;
  for (const auto* spelling : {"", "n/a", "na", "#n/a", "nan", "-nan", "-nan(ind)", "-", "--",
                               "no data", "null", "#num!", "#div/0!", "\xE2\x80\x94"}) {
    if (equalsIgnoringCase(text, spelling)) return true;
  }
  return false;
}

DecimalMark DecimalMarkDetector::MarkCounts::getMajorityMark() const {
  // An outlier such as the list "0,1" must not override the majority of numeric cells.
  if (pointCount > 0 && (commaCount == 0 || (commaCount <= 2 && pointCount > 4 * commaCount)))
    return DecimalMark::Point;
  if (commaCount > 0 && (pointCount == 0 || (pointCount <= 2 && commaCount > 4 * pointCount)))
    return DecimalMark::Comma;
  return DecimalMark::Detect;
}

void DecimalMarkDetector::addCell(std::string_view cell, NumberHint hint, std::uint64_t offset) {
  if (!contains(cell, ".") && !contains(cell, ",")) return;
  const std::optional<double> point = parseNumber(cell, DecimalMark::Point);
  const std::optional<double> comma = parseNumber(cell, DecimalMark::Comma);
  if (point == comma) return;
  if (!point || !comma) {
    ++(point ? unambiguousCounts_.pointCount : unambiguousCounts_.commaCount);
    return;
  }
  if (hint != NumberHint::None) {
    ++(hint == NumberHint::Point || contains(cell, ",") ? hintedCounts_.pointCount
                                                        : hintedCounts_.commaCount);
  }
  if (ambiguousCell_.empty()) {
    ambiguousCell_ = toValidUtf8(trimWhitespace(cell));
    ambiguousOffset_ = offset;
  }
}

bool DecimalMarkDetector::hasEnoughEvidence(std::uint64_t offset) const {
  constexpr std::size_t kSufficientCellCount = 200;
  if (configuredMark_ != DecimalMark::Detect ||
      unambiguousCounts_.getTotal() >= kSufficientCellCount)
    return true;
  const bool isUnresolved = !ambiguousCell_.empty() && unambiguousCounts_.getTotal() == 0 &&
                            hintedCounts_.getTotal() == 0;
  return !isUnresolved && offset - start_ > kMiB;
}

DecimalMark DecimalMarkDetector::resolveMark() const {
  if (configuredMark_ != DecimalMark::Detect) return configuredMark_;
  const DecimalMark mark = unambiguousCounts_.getTotal() > 0 ? unambiguousCounts_.getMajorityMark()
                                                             : hintedCounts_.getMajorityMark();
  if (mark != DecimalMark::Detect || ambiguousCell_.empty()) return mark;
  throw DecimalMarkError(bytes_.getName(), formatLineLocation(bytes_, ambiguousOffset_),
                         i18n("\"{0}\" is ambiguous: the file does not show whether its decimal "
                              "mark is a point or a comma. Set the decimal mark for text files.",
                              ambiguousCell_));
}

}  // namespace stallscope
