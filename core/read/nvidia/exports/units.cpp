#include "core/read/nvidia/exports/units.h"

#include "core/base/i18n.h"
#include "core/base/strings.h"
#include "core/read/io/messages.h"

namespace stallscope {
namespace {

constexpr int kNanosecondsExponent = 9;

/// The power of ten relative to one second; nullopt if the lowercase `unit` is not a time unit.
std::optional<int> parseTimeUnitExponent(std::string_view unit) {
  if (!dropSuffix(unit, "seconds") && !dropSuffix(unit, "second") && !dropSuffix(unit, "sec") &&
      !dropSuffix(unit, "s")) {
    return {};
  }
  if (unit.empty()) return 0;
  if (unit == "m") return -3;
  // The micro sign and the Greek letter, in UTF-8 and in Latin-1.
  if (unit == "u" || unit == "\xC2\xB5" || unit == "\xCE\xBC" || unit == "\xB5") return -6;
  if (unit == "n") return -9;
  return {};
}

int parseSiPrefixExponent(std::string_view unit) {
  constexpr std::string_view kPrefixes = "kmgtp";
  const std::size_t prefix = unit.empty() ? std::string_view::npos : kPrefixes.find(unit[0]);
  if (prefix == std::string_view::npos) return 0;
  unit.remove_prefix(1);
  dropSuffix(unit, "s");
  for (const auto* base : {"byte", "b", "hz", "cycle", "inst", "sector", "request", "bit"}) {
    if (unit == base) return 3 * static_cast<int>(prefix + 1);
  }
  return 0;
}

}  // namespace

int parseUnitExponent(std::string_view unit) {
  if (unit.empty() || unit == "%") return 0;
  const std::string lower = toLowerCase(unit);
  const std::size_t slash = lower.find('/');
  const std::string_view numerator = trimWhitespace(std::string_view(lower).substr(0, slash));
  const std::optional<int> time = parseTimeUnitExponent(numerator);
  const int exponent = time ? *time + kNanosecondsExponent : parseSiPrefixExponent(numerator);
  if (slash == std::string::npos) return exponent;
  const std::string_view denominator = trimWhitespace(std::string_view(lower).substr(slash + 1));
  return exponent - parseTimeUnitExponent(denominator).value_or(parseSiPrefixExponent(denominator));
}

void checkDurationUnit(const ByteSource& bytes, std::uint64_t offset, std::string_view unit,
                       std::string_view cell) {
  if (parseTimeUnitExponent(toLowerCase(trimWhitespace(unit))) ||
      !parseNumber(cell, DecimalMark::Detect))
    return;
  if (unit.empty() && parseUnsignedInteger(cell)) return;
  throw InputError(bytes.getName(), formatLineLocation(bytes, offset),
                   i18n("the duration has no known unit, so the scale of the values is unknown. "
                        "Use the profiler's own file"));
}

std::string_view consumeUnitSuffix(std::string_view& columnName) {
  const std::size_t bracket = columnName.rfind('[');
  if (bracket == std::string_view::npos || !columnName.ends_with(']')) return {};
  const std::string_view unit = columnName.substr(bracket + 1, columnName.size() - bracket - 2);
  columnName = trimWhitespace(columnName.substr(0, bracket));
  return unit;
}

NumberHint inferNumberHint(std::string_view name, std::string_view unit) {
  const bool isCount = name.ends_with(".sum") || name.ends_with(".min") || name.ends_with(".max") ||
                       name.starts_with("device__attribute_") || name == "launch__grid_size" ||
                       name == "launch__block_size" || name == "launch__thread_count";
  return isCount && parseUnitExponent(unit) == 0 ? NumberHint::Integer : NumberHint::None;
}

}  // namespace stallscope
