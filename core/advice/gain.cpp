#include "core/advice/gain.h"

#include <algorithm>
#include <cmath>

#include "core/metrics/explain.h"
#include "core/performance_model/resource_label.h"

namespace stallscope {

namespace {

constexpr double kMaxGainPct = 99;  // The duration cannot reach 0.
constexpr double kMaxGainToRemovableRatio = 2;
/// A model without measured dependencies counts as at least this far off, even where it fits.
constexpr double kCoarseModelMismatch = 1.3;

bool reducesUnitLoad(LaunchScope& scope, const RuleDef& rule, const std::string& unit) {
  return std::count(rule.relieves.begin(), rule.relieves.end(), unit) > 0 ||
         std::any_of(rule.relievesIf.begin(), rule.relievesIf.end(), [&](const auto& conditional) {
           return conditional.first == unit && scope.isConditionTrue(conditional.second);
         });
}

/// The busiest unit whose load `rule` does not reduce; its percent is not a number if unknown.
Share findBusiestUnaffectedUnit(LaunchScope& scope, const RuleDef& rule, const Bound& bound) {
  Share busiest;
  const auto updateBusiest = [&busiest](const Share& unit) {
    if (unit.percent > busiest.percent.getNumberOr(-1) + 1e-6) busiest = unit;
  };
  for (const bool memory : {true, false}) {
    for (const Share& unit : memory ? bound.memoryUnits : bound.computeUnits) {
      if (!reducesUnitLoad(scope, rule, unit.id)) updateBusiest(unit);
    }
    // An export may have the compute or memory utilization without the per-unit breakdown.
    const auto& units = scope.getVendorConfig().units;
    if (std::none_of(units.begin(), units.end(), [&](const UnitDef& unit) {
          return unit.memory == memory && reducesUnitLoad(scope, rule, unit.id);
        })) {
      updateBusiest(memory ? Share{"", i18n("the memory system"), bound.memoryPct}
                           : Share{"", i18n("the compute units"), bound.computePct});
    }
  }
  return busiest;
}

/// `rangePoints` is the width for a gain of 50%; it narrows towards 0% and 100%.
double computeHalfWidth(double percent, double rangePoints) {
  const double magnitude = std::abs(percent);
  return rangePoints *
         std::sqrt(magnitude * (100 - std::min(magnitude, percent < 0 ? 50.0 : 100.0))) / 100;
}

/// A unit whose work a change leaves in place still needs its time at its peak rate.
double computeMaxGainPct(const Prediction& before, const Prediction& after) {
  constexpr double kMinAttainableFraction = 0.8;
  double minNs = 0;
  for (std::size_t unit = 0; unit < kUnitCount; ++unit) {
    if (after.resourceNs[unit] >= before.resourceNs[unit])
      minNs = std::max(minNs, kMinAttainableFraction * before.resourceNs[unit]);
  }
  return std::min(kMaxGainPct, 100 * (1 - minNs / before.timeNs));
}

}  // namespace

Gain computePredictedGain(const LaunchModel& model, const Prediction& after) {
  const double ratio = after.timeNs / model.calibratedPrediction.timeNs;
  const double percent = std::min(100 * (1 - ratio), kMaxGainPct);
  const double mismatch = model.workload.basis == WorkloadBasis::Instructions
                              ? model.computeMismatch()
                              : std::max(model.computeMismatch(), kCoarseModelMismatch);
  const double halfWidth = computeHalfWidth(percent, model.rangePoints * mismatch);
  return {
      .percent = percent,
      .lowPct = percent > 0 ? std::max(0.0, percent - halfWidth) : percent - halfWidth,
      .highPct = std::min(percent + halfWidth,
                          std::max(percent, computeMaxGainPct(model.calibratedPrediction, after))),
      .limiterAfter = after.limiter,
      .limiterAfterLabel = getResourceLabel(after.limiter, model.machine.vendor),
      .afterNs = model.durationNs * ratio,
      .removablePct = percent,
      .isExpected = true,
      .fromCode = !model.predictsTime()};
}

Gain estimateFormulaGain(LaunchScope& scope, const RuleDef& rule, const std::string& factorId,
                         const Bound& bound) {
  Gain gain{.isExpected = true, .fromCode = scope.isConditionTrue(rule.fromCode)};
  const Value removable = scope.getValue(rule.gain);
  if (!removable.isNumber()) return gain;
  gain.removablePct = std::clamp(removable.getNumber(), 0.0, kMaxGainPct);

  // The remaining time is the launch overhead plus the busy time of the busiest unaffected unit.
  // The hard ceiling assumes 100% of that unit's peak, the soft one "unit_attainable".
  Share busiest = findBusiestUnaffectedUnit(scope, rule, bound);
  const double busyPct = busiest.percent.getNumberOr(0);
  const double launchNs = scope.getLimit("empty_kernel_ns");
  const double launchPct = (100 * launchNs / scope.getLaunch().durationNs).getNumberOr(0);
  // Caps the gain at a multiple of `removablePct`, regardless of the estimate's uncertainty.
  const double maxPct =
      std::min(kMaxGainPct, kMaxGainToRemovableRatio * gain.removablePct.getNumber());
  gain.hardCeilingPct = std::clamp(100 - std::max(busyPct, launchPct), 0.0, maxPct);
  gain.ceilingPct = std::clamp(100 - launchPct - 100 * busyPct / scope.getLimit("unit_attainable"),
                               0.0, gain.hardCeilingPct);

  const double factor =
      factorId.empty() ? 1 : scope.lookupByName("factors." + factorId).getNumberOr(1);
  gain.factor = factor;
  const double midpoint = std::clamp(factor * gain.removablePct.getNumber(), 0.0, gain.ceilingPct);
  const double halfWidth =
      computeHalfWidth(midpoint, scope.getValue("factors.range").getNumberOr(0));
  gain.percent = midpoint;
  gain.lowPct = std::max(0.0, midpoint - halfWidth);
  gain.highPct = std::min(midpoint + halfWidth, std::max(midpoint, gain.hardCeilingPct));
  if (gain.ceilingPct < factor * gain.removablePct.getNumber()) {
    if (busyPct >= 1) gain.busyUnit = std::move(busiest);
    if (launchPct >= 1) gain.emptyKernelNs = launchNs;
  }
  return gain;
}

}  // namespace stallscope
