#include "core/base/format.h"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <charconv>
#include <cmath>
#include <span>

#include "core/base/i18n.h"

namespace stallscope {
namespace {

std::atomic<bool> decimalCommaInUse = false;

std::string localizeSeparators(std::string digits) {
  if (!decimalCommaInUse) return digits;
  for (char& c : digits) c = c == '.' ? ',' : c == ',' ? '.' : c;
  return digits;
}

std::string formatThreeSignificantDigits(double number) {
  return localizeSeparators(fmt::format("{:.3g}", number));
}

std::string formatAbsentValue(Value value) {
  return value.isUndefined() ? i18n("undefined") : i18n("not collected");
}

std::string insertThousandsSeparators(std::string digits) {
  const std::size_t first = digits.front() == '-' ? 1 : 0;
  for (std::size_t position = std::min(digits.find('.'), digits.size()); position > first + 3;) {
    position -= 3;
    digits.insert(position, 1, ',');
  }
  return digits;
}

std::string formatWithSiPrefix(double number, std::span<const std::string_view> units) {
  std::size_t prefixIndex = 0;
  for (; std::abs(number) >= 999.5 && prefixIndex + 1 < units.size(); ++prefixIndex) number /= 1000;
  if (std::abs(number) >= 999.5)
    return formatNumber(std::round(number)) + " " + std::string(units[prefixIndex]);
  return formatThreeSignificantDigits(number) + " " + std::string(units[prefixIndex]);
}

}  // namespace

void setDecimalComma(bool enabled) { decimalCommaInUse = enabled; }

bool usesDecimalComma() { return decimalCommaInUse; }

std::string formatNumber(Value value) {
  if (!value.isNumber()) return formatAbsentValue(value);
  const double number = value.getNumber();
  if (number == 0) return "0";
  if (std::abs(number) < 1 || std::abs(number) >= 1e18) return formatThreeSignificantDigits(number);
  return localizeSeparators(insertThousandsSeparators(
      fmt::format("{:.{}f}", number, number == std::floor(number) ? 0 : 2)));
}

std::string formatFixed(double number, int decimals) {
  return localizeSeparators(fmt::format("{:.{}f}", number, decimals));
}

std::string formatPercent(Value value) {
  if (!value.isNumber()) return formatAbsentValue(value);
  if (value > 0 && value < 0.05) return localizeSeparators("<0.1%");
  return formatFixed(value.getNumber() + 0.0, 1) + "%";  // Adding 0 turns -0 into 0.
}

std::string formatDuration(Value nanoseconds) { return formatValue(nanoseconds, "ns"); }

bool hasPrefixes(std::string_view unit) {
  return unit == "ns" || unit == "B" || unit == "bytes" || unit == "bytes/s" || unit == "Hz" ||
         unit == "FLOP/s";
}

std::string formatValue(Value value, std::string_view unit) {
  using Units = std::array<std::string_view, 5>;
  if (!value.isNumber()) return formatAbsentValue(value);
  const double number = value.getNumber();
  if (unit == "%") return formatPercent(value);
  if (unit == "flag") return number != 0 ? i18n("yes") : i18n("no");
  if (unit == "ns")
    return formatWithSiPrefix(number, std::array<std::string_view, 4>{"ns", "µs", "ms", "s"});
  // Bytes of an on-chip allocation, which the vendors size in powers of two.
  if (unit == "B") {
    return std::abs(number) < 1024
               ? formatNumber(std::round(number)) + " B"
               : formatWithSiPrefix(number / 1024, std::array<std::string_view, 1>{"KiB"});
  }
  if (unit == "bytes") return formatWithSiPrefix(number, Units{"B", "kB", "MB", "GB", "TB"});
  if (unit == "bytes/s")
    return formatWithSiPrefix(number, Units{"B/s", "kB/s", "MB/s", "GB/s", "TB/s"});
  // Clock frequencies are close to each other, so keep trailing zeros.
  if (unit == "Hz" && number >= 999.5e6 && number < 9.995e9)
    return formatFixed(number / 1e9, 2) + " GHz";
  if (unit == "Hz") return formatWithSiPrefix(number, Units{"Hz", "kHz", "MHz", "GHz", "THz"});
  if (unit == "FLOP/s") {
    return formatWithSiPrefix(number, Units{"FLOP/s", "kFLOP/s", "MFLOP/s", "GFLOP/s", "TFLOP/s"});
  }
  std::string digits = formatNumber(std::abs(number) >= 100 ? std::round(number) : number);
  if (unit.empty()) return digits;
  return unit == "×" ? digits + "×" : digits + " " + translateText(unit);
}

void appendNumber(std::string& out, double value) {
  std::array<char, 32> digits{};
  char* const first = digits.data();
  const bool isInteger = std::abs(value) < 1e15 && value == std::trunc(value);
  char* const last =
      isInteger ? std::to_chars(first, first + digits.size(), static_cast<long long>(value)).ptr
                : std::to_chars(first, first + digits.size(), value).ptr;
  out.append(first, static_cast<std::size_t>(last - first));
}

}  // namespace stallscope
