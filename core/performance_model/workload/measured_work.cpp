#include "core/performance_model/workload/measured_work.h"

#include <algorithm>
#include <functional>

#include "core/performance_model/machine.h"

namespace stallscope {
namespace {

template <typename GroupPredicate>
void scaleUnitWork(Workload& workload, std::size_t unit, double measuredCycles,
                   OperationType fallbackType, GroupPredicate includes) {
  double nominalCycles = 0;
  for (const OperationGroup& group : workload.groups)
    nominalCycles += includes(group) ? group.work.unitCycles[unit] : 0;
  if (nominalCycles <= 0) {
    // No known instruction explains the work, so no transformation of a site can remove it.
    if (measuredCycles > 0)
      workload.groups.emplace_back(fallbackType).work.unitCycles[unit] = measuredCycles;
    return;
  }
  for (OperationGroup& group : workload.groups) {
    if (!includes(group)) continue;
    group.work.unitCycles[unit] *= measuredCycles / nominalCycles;
    group.excess.unitCycles[unit] *= measuredCycles / nominalCycles;
  }
}

/// Caches absorb excess sectors, so a lower level has only the excess that its bytes prove.
void limitExcess(Workload& workload, Resource unit, Value maxExcessFraction, bool includesWrites) {
  for (OperationGroup& group : workload.groups) {
    if (isGlobalWrite(group.type) && !includesWrites) continue;
    group.excess.unitCycles[unit] = std::min(
        group.excess.unitCycles[unit],
        group.work.unitCycles[unit] * std::clamp(maxExcessFraction.getNumberOr(1), 0.0, 1.0));
  }
}

/// Sets the units from `first` to `last` that `cycles` lacks. If no measured unit accounts for
/// `summaryCycles`, the nominally busiest of the others does.
void estimateUnmeasuredUnits(ByResource<Value, kUnitCount>& cycles, const Work& nominal,
                             Resource first, Resource last, Value summaryCycles) {
  double maxMeasured = 0;
  double maxNominal = 0;
  for (std::size_t unit = std::to_underlying(first); unit <= std::to_underlying(last); ++unit) {
    maxMeasured = std::max(maxMeasured, cycles[unit].getNumberOr(0));
    if (!cycles[unit].isNumber()) maxNominal = std::max(maxNominal, nominal.unitCycles[unit]);
  }
  const bool isExplained = !(maxMeasured < 0.9 * summaryCycles);
  for (std::size_t unit = std::to_underlying(first); unit <= std::to_underlying(last); ++unit) {
    const double own = nominal.unitCycles[unit];
    if (cycles[unit].isNumber()) continue;
    cycles[unit] = isExplained ? std::min(own, summaryCycles.getNumberOr(own))
                               : (summaryCycles * own / maxNominal).getNumberOr(0);
  }
}

}  // namespace

void applyMeasuredWork(LaunchScope& scope, Workload& workload) {
  using enum Resource;
  static const auto names = internUnitQuantities("work.");
  ByResource<Value, kUnitCount> cycles{};
  if (workload.basis != WorkloadBasis::Code) {
    for (std::size_t unit = 0; unit < kUnitCount; ++unit) {
      if (const Value value = scope.lookup(names[unit]); value >= 0) cycles[unit] = value;
    }
    const Work nominal = sumWork(workload);
    estimateUnmeasuredUnits(cycles, nominal, Issue, LoadStore, scope.getValue("work.compute"));
    estimateUnmeasuredUnits(cycles, nominal, L1, Dram, scope.getValue("work.memory"));
  }
  const Value writeFraction = scope.getValue("work.dram_write_fraction");
  const auto isWrite = [](const OperationGroup& group) { return isGlobalWrite(group.type); };
  for (std::size_t unit = 0; unit < kUnitCount; ++unit) {
    if (!cycles[unit].isNumber()) continue;
    if (unit == std::to_underlying(Dram) && writeFraction >= 0 && writeFraction <= 1) {
      const double writeCycles = (cycles[unit] * writeFraction).getNumber();
      scaleUnitWork(workload, unit, writeCycles, OperationType::GlobalStore, isWrite);
      scaleUnitWork(workload, unit, cycles[unit].getNumber() - writeCycles,
                    OperationType::GlobalLoad, std::not_fn(isWrite));
    } else {
      scaleUnitWork(workload, unit, cycles[unit].getNumber(), OperationType::Integer,
                    [](const OperationGroup&) { return true; });
    }
  }
  limitExcess(workload, L2, scope.getValue("work.l2_excess_fraction"), false);
  limitExcess(workload, Dram, scope.getValue("work.dram_excess_fraction"), true);
}

}  // namespace stallscope
