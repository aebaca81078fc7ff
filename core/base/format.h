#pragma once

#include <string>
#include <string_view>

#include <cstdint>
#include "core/base/value.h"

namespace stallscope {

// Locale-independent display formatting. An absent value is "not collected" or "undefined".

/// Swaps the decimal and thousands separators in all later output. Only the GUI calls it.
void setDecimalComma(bool enabled);
bool usesDecimalComma();

/// "1,234,567", "3,967.76", "0.00123".
std::string formatNumber(Value value);
inline std::string formatCount(std::uint64_t count) {
  return formatNumber(static_cast<double>(count));
}
/// "2.50", for two decimals.
std::string formatFixed(double number, int decimals);
/// "84.5%".
std::string formatPercent(Value value);
/// "13.3 ms".
std::string formatDuration(Value nanoseconds);
/// Whether formatValue() scales `unit` with SI prefixes.
bool hasPrefixes(std::string_view unit);
/// Scales "ns", "bytes", "bytes/s", "Hz" and "FLOP/s" with an SI prefix, handles "%" and "flag"
/// (yes or no), shows "B" in KiB, and appends any other `unit`.
std::string formatValue(Value value, std::string_view unit);

/// Appends the shortest representation that round-trips to `value`. Locale-independent.
void appendNumber(std::string& out, double value);

}  // namespace stallscope
