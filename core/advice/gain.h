#pragma once

#include <optional>
#include <string>

#include "core/metrics/bound.h"
#include "core/performance_model/transformations/launch_model.h"

namespace stallscope {

/// The share of a kernel's time that a change could remove, and what bounds it.
struct Gain {
  Value percent;  ///< The midpoint of the estimate.
  Value lowPct;
  Value highPct;
  /// Set if the time model predicted it, as the next two.
  std::optional<Resource> limiterAfter;
  std::string limiterAfterLabel;
  Value afterNs;
  Value removablePct;         ///< From a user's `gain` formula; else equal to `percent`.
  double factor = 1;          ///< The fraction of `removablePct` that the change achieves.
  double ceilingPct = 0;      ///< Upper bound of `percent`, from the remaining work.
  double hardCeilingPct = 0;  ///< Upper bound of `highPct`, from hardware peaks.
  bool isExpected = false;  ///< The rule has a formula or a transformation, so it can have a gain.
  bool isWithheld = false;  ///< It would have one, but `basis` says why no figure is given.
  bool fromCode = false;    ///< Derived from static analysis, not measured.
  std::string basis;        ///< The rule's description of `removablePct`.
  /// Set if the ceiling caps the gain and an unaffected unit lowers the ceiling.
  std::optional<Share> busyUnit;
  /// Likewise, for the time of an empty kernel.
  Value emptyKernelNs;

  /// Whether the range starts at 0, so that the change may well gain nothing.
  bool isUncertain() const { return lowPct < 0.5; }
};

/// For a rule that gives its gain as a formula.
Gain estimateFormulaGain(LaunchScope& scope, const RuleDef& rule, const std::string& factorId,
                         const Bound& bound);

/// The gain of a change after which `model` predicts `after`. It is negative for a change that
/// costs time. Its range widens where the model does not explain the measured time.
Gain computePredictedGain(const LaunchModel& model, const Prediction& after);

}  // namespace stallscope
