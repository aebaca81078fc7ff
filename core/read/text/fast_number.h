#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/base/strings.h"
#include "core/read/text/decimal_mark.h"

// The fast path of parseNumber(), in a header so that per-cell loops can inline it.
namespace stallscope {

/// Handles the common case: up to 15 digits, groups of three and a fraction. The mantissa and the
/// power of ten are then exact doubles, so a single operation rounds correctly.
inline bool tryParseNumberFast(std::string_view text, DecimalMark mark, int exponent,
                               double& number) {
  static constexpr std::array kPowers = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                         1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                         1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  const char* position = text.data();
  const char* const end = position + text.size();
  std::uint64_t digits = 0;
  const auto consumeDigits = [&] {
    const char* const start = position;
    for (; position != end && isAsciiDigit(*position); ++position) {
      digits = digits * 10 + static_cast<unsigned>(*position - '0');
    }
    return static_cast<int>(position - start);
  };
  int digitCount = consumeDigits();
  if (digitCount == 0) return false;
  if (position != end && mark != DecimalMark::Detect) {
    const bool point = mark == DecimalMark::Point;
    const bool mayGroup = digitCount <= 3 && text[0] != '0';
    for (; mayGroup && position != end && *position == (point ? ',' : '.'); digitCount += 3) {
      ++position;
      if (consumeDigits() != 3) return false;
    }
    if (position != end && *position == (point ? '.' : ',')) {
      ++position;
      const int fractionDigitCount = consumeDigits();
      digitCount += fractionDigitCount;
      exponent -= fractionDigitCount;
    }
  }
  if (position != end || digitCount > 19 || digits >> 53 != 0 || exponent < -22 || exponent > 22) {
    return false;
  }
  const auto mantissa = static_cast<double>(static_cast<std::int64_t>(digits));
  number = exponent < 0 ? mantissa / kPowers[-exponent] : mantissa * kPowers[exponent];
  return true;
}

}  // namespace stallscope
