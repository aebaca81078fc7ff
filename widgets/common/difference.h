#pragma once

#include <QColor>
#include <QString>
#include <cstdint>
#include <string_view>

#include "core/base/value.h"

namespace stallscope {

/// Which direction of a metric is an improvement.
enum class Polarity : std::uint8_t { Unknown, LowerIsBetter, HigherIsBetter };

/// The difference of a value from the baseline's. `text` is empty if either value is absent.
struct Difference {
  QString text;
  QColor
      color;  ///< Green if better, red if worse, and gray if that is unknown or it is negligible.
  Value amount;  ///< The number in `text`.
};

/// "+12.5%", or "+3.0 points" if `unit` is "%".
Difference describeDifference(Value before, Value after, std::string_view unit, Polarity polarity);
/// "-120 µs". It is negligible below 1% of `totalNs`.
Difference describeTimeDifference(Value beforeNs, Value afterNs, Value totalNs);

}  // namespace stallscope
