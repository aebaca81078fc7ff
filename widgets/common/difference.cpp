#include "widgets/common/difference.h"

#include <cmath>
#include <string>

#include "core/analysis/compare/compare.h"
#include "core/analysis/compare/compared_side.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

/// `amount` is in percent or in points.
QColor getDifferenceColor(Value amount, Polarity polarity) {
  constexpr double kMinSignificantAmount = 1;
  if (polarity == Polarity::Unknown || std::abs(amount.getNumberOr(0)) < kMinSignificantAmount)
    return getTheme().muted;
  return (amount > 0) == (polarity == Polarity::HigherIsBetter) ? getTheme().green
                                                                : getTheme().vermilion;
}

}  // namespace

Difference describeDifference(Value before, Value after, std::string_view unit, Polarity polarity) {
  const Change change{.unit = std::string(unit),
                      .before = before,
                      .after = after,
                      .changePct = computeChangePct(before, after)};
  const Value amount = computeChangeAmount(change);
  if (!amount.isNumber()) return {};
  return {toQString(formatChange(change)), getDifferenceColor(amount, polarity), amount};
}

Difference describeTimeDifference(Value beforeNs, Value afterNs, Value totalNs) {
  const Value differenceNs = afterNs - beforeNs;
  if (!differenceNs.isNumber()) return {};
  return {(differenceNs < 0 ? "-" : "+") + toDurationText(std::abs(differenceNs.getNumber())),
          getDifferenceColor(100 * differenceNs / totalNs, Polarity::LowerIsBetter), differenceNs};
}

}  // namespace stallscope
