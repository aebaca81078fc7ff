#include "core/metrics/bound.h"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/expr/operators.h"
#include "core/metrics/explain.h"

namespace stallscope {
namespace {

// Exports print two decimals, and an approximated unit may be a little further off.
constexpr double kUnitMatchPoints = 1.5;

/// The unit whose utilization matches `sidePct`; null if no collected unit does.
const Share* findLimitingUnit(const std::vector<Share>& units, Value sidePct) {
  // A unit's utilization can include constituents that `sidePct` excludes, and so exceed it.
  for (const Share& unit : units) {
    if (std::abs((unit.percent - sidePct).getNumberOr(1)) < 0.01) return &unit;
  }
  const bool isMatch = !units.empty() && units.front().percent >= sidePct - kUnitMatchPoints;
  return isMatch ? &units.front() : nullptr;
}

bool isOnLoadStorePath(const VendorConfig& vendorConfig, const Share* share) {
  return share != nullptr && std::any_of(vendorConfig.units.begin(), vendorConfig.units.end(),
                                         [&](const UnitDef& unit) {
                                           return unit.id == share->id && unit.loadStorePath;
                                         });
}

BoundKind classifyBound(const Bound& bound, double minMargin) {
  const Value compute = bound.computePct;
  const Value memory = bound.memoryPct;
  if (!compute.isNumber()) return memory >= bound.busyPct ? BoundKind::Memory : BoundKind::Unknown;
  if (!memory.isNumber()) return compute >= bound.busyPct ? BoundKind::Compute : BoundKind::Unknown;
  if (compute < bound.busyPct && memory < bound.busyPct) return BoundKind::Latency;
  if (compute - memory >= minMargin) return BoundKind::Compute;
  return memory - compute >= minMargin ? BoundKind::Memory : BoundKind::Balanced;
}

void assignLimitingUnit(Bound& bound, const VendorConfig& vendorConfig) {
  const Share* computeUnit = findLimitingUnit(bound.computeUnits, bound.computePct);
  const Share* memoryUnit = findLimitingUnit(bound.memoryUnits, bound.memoryPct);
  const Share* limitingUnit = bound.isMemoryDominant() ? memoryUnit : computeUnit;
  if (limitingUnit != nullptr) bound.unit = limitingUnit->label;
  bound.onLoadStorePath =
      isOnLoadStorePath(vendorConfig, computeUnit) && isOnLoadStorePath(vendorConfig, memoryUnit);
}

/// Classifies a launch without utilization counters by the sampled shares of its wave time.
void classifyByStallShares(Bound& bound, LaunchScope& scope) {
  if (!scope.lookupByName("sampled.all").isNumber()) return;
  const auto sumShares = [&](std::initializer_list<std::string_view> reasons) {
    double sum = 0;
    for (const std::string_view reason : reasons)
      sum += scope.lookupByName("sampled." + std::string(reason)).getNumberOr(0);
    return sum;
  };
  const double memory = sumShares({"waitcnt", "memory_queue", "lds_queue"});
  const double compute =
      std::max(0.0, 100 - sumShares({"all"})) + sumShares({"matrix_busy", "pipe_busy", "arbiter"});
  const double other = std::max(0.0, 100 - memory - compute);
  bound.stallGroups = {{"memory", i18n("memory and LDS stalls"), memory},
                       {"compute", i18n("issue and busy ALU pipes"), compute},
                       {"latency", i18n("barrier, dependency and other stalls"), other}};
  std::ranges::stable_sort(bound.stallGroups, std::ranges::greater(),
                           [](const Share& share) { return share.percent.getNumber(); });
  constexpr double kMajorityPct = 50;
  bound.kind = memory >= kMajorityPct    ? BoundKind::Memory
               : compute >= kMajorityPct ? BoundKind::Compute
               : other >= kMajorityPct   ? BoundKind::Latency
                                         : BoundKind::Balanced;
}

}  // namespace

std::string_view getBoundKey(BoundKind kind) {
  constexpr std::array<std::string_view, 5> kKeys = {"unknown", "compute", "memory", "latency",
                                                     "balanced"};
  return kKeys.at(static_cast<std::size_t>(kind));
}

const Share* Bound::findUnitAboveSummary() const {
  constexpr double kRoundingTolerancePoints = 0.05;
  const Share* busiest = nullptr;
  Value maxPct = applyBinary(Op::Largest, computePct, memoryPct) + kRoundingTolerancePoints;
  for (const std::vector<Share>* side : {&memoryUnits, &computeUnits}) {
    if (side->empty() || !(side->front().percent > maxPct)) continue;
    busiest = &side->front();
    maxPct = busiest->percent;
  }
  return busiest;
}

Bound computeBound(LaunchScope& scope) {
  Bound bound{.busyPct = scope.getLimit("unit_busy"), .limitPct = scope.getLimit("unit_at_limit")};
  if (scope.getLaunch().failed) {
    bound.unknownReason = UnknownBoundReason::LaunchFailed;
    return bound;
  }
  bound.computeUnits = scope.getUnitLoads().compute;
  bound.memoryUnits = scope.getUnitLoads().memory;
  const auto resolveUtilization = [&bound](Value overallPct, const std::vector<Share>& units) {
    bound.partial |= !overallPct.isNumber();
    return overallPct.isNumber() || units.empty() ? overallPct : units.front().percent;
  };
  bound.computePct = resolveUtilization(scope.getValue("compute_utilization"), bound.computeUnits);
  bound.memoryPct = resolveUtilization(scope.getValue("memory_utilization"), bound.memoryUnits);
  const Value busiest = applyBinary(Op::Largest, bound.computePct, bound.memoryPct);
  for (const Evidence& slots :
       buildEvidence(scope, scope.getVendorConfig().getList("issue_slots"), false)) {
    bound.issueSlots.push_back(
        {slots.name.substr(slots.name.find('.') + 1), slots.label, slots.value});
  }
  if (std::any_of(bound.issueSlots.begin(), bound.issueSlots.end(),
                  [](const Share& share) { return !share.percent.isNumber(); })) {
    bound.issueSlots.clear();
  }
  if (busiest > scope.getLimit("above_peak")) {
    bound.unknownReason = UnknownBoundReason::AbovePeak;
    return bound;
  }
  if (!bound.computePct.isNumber() && !bound.memoryPct.isNumber()) {
    classifyByStallShares(bound, scope);
    return bound;
  }
  bound.kind = classifyBound(bound, scope.getLimit("bound_lead"));
  if (bound.kind == BoundKind::Unknown && !bound.isPartiallyExcluded()) return bound;
  bound.atLimit = busiest >= bound.limitPct;
  bound.gridTooSmall = bound.kind != BoundKind::Unknown && scope.getValue("waves") < 1;
  assignLimitingUnit(bound, scope.getVendorConfig());
  return bound;
}

}  // namespace stallscope
