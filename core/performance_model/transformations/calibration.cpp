#include "core/performance_model/transformations/calibration.h"

#include <algorithm>
#include <cmath>

#include "core/performance_model/predictor.h"

namespace stallscope {
namespace {

/// The workload `adjust(x)` whose time is nearest to `targetNs`, which increases with x.
template <typename Adjust>
Workload solveForTime(const Workload& workload, const Machine& machine, double targetNs, double low,
                      double high, Adjust adjust) {
  constexpr int kIterations = 12;
  Workload adjusted;
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    const double middle = (low + high) / 2;
    adjusted = workload;
    for (OperationGroup& group : adjusted.groups) adjust(group, middle);
    (predictTime(adjusted, machine).timeNs < targetNs ? low : high) = middle;
  }
  return adjusted;
}

/// The fraction of a group's unit work that is excess, at the unit where it is largest.
double computeExcessFraction(const OperationGroup& group) {
  double fraction = 0;
  for (const Resource unit : {Resource::L1, Resource::Shared}) {
    if (group.work.unitCycles[unit] > 0)
      fraction = std::max(fraction, group.excess.unitCycles[unit] / group.work.unitCycles[unit]);
  }
  return fraction;
}

}  // namespace

Workload calibrateWorkload(Workload workload, const Machine& machine, Value durationNs,
                           Value idleSkew, double unexplainedWeight) {
  if (!(durationNs > 0)) return workload;
  if (workload.basis == WorkloadBasis::Code) {
    constexpr double kMaxLogFactor = 20;
    return solveForTime(workload, machine, durationNs.getNumber(), -kMaxLogFactor, kMaxLogFactor,
                        [](OperationGroup& group, double logFactor) {
                          group.executionCount *= std::exp(logFactor);
                          group.work *= std::exp(logFactor);
                          group.excess *= std::exp(logFactor);
                        });
  }
  workload.workSkew =
      std::max(workload.workSkew,
               idleSkew.getNumberOr(1) / computeBlockSkew(workload.blockCount, machine.smCount));
  const Prediction prediction = predictTime(workload, machine);
  // Behind a saturated unit, it would take absurd waits to explain a little time.
  const double latencyFraction = prediction.resourceNs[Resource::Latency] / prediction.timeNs;
  const double targetNs = std::lerp(prediction.timeNs, durationNs.getNumber(),
                                    std::min(1.0, unexplainedWeight * latencyFraction));
  if (targetNs <= prediction.timeNs) {
    return solveForTime(workload, machine, targetNs, 0.25, 1,
                        [](OperationGroup& group, double factor) {
                          group.work.waitCycles *= factor;
                          group.excess.waitCycles *= factor;
                        });
  }
  // The unexplained time is waiting, for the instructions that cause the samples.
  const Work total = sumWork(workload);
  const double warpCycles = total.waitCycles + total.delayCycles;
  if (warpCycles <= 0 || prediction.resourceNs[Resource::Latency] <= 0) return workload;
  const bool isSampled = std::ranges::any_of(
      workload.groups, [](const OperationGroup& group) { return group.sampledFraction > 0; });
  const double maxAddedCycles = warpCycles * targetNs / prediction.resourceNs[Resource::Latency];
  return solveForTime(workload, machine, targetNs, 0, maxAddedCycles,
                      [&](OperationGroup& group, double addedCycles) {
                        const double cycles =
                            addedCycles *
                            (isSampled
                                 ? group.sampledFraction
                                 : (group.work.waitCycles + group.work.delayCycles) / warpCycles);
                        group.work.waitCycles += cycles;
                        group.excess.waitCycles += cycles * computeExcessFraction(group);
                      });
}

}  // namespace stallscope
