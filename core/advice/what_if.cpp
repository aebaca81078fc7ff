#include "core/advice/what_if.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace stallscope {
namespace {

constexpr std::size_t kMaxPlanSteps = 3;
/// The fraction of the time that a further step must save to be worth its effort.
constexpr double kMinStepFraction = 0.04;

class PlanSearch {
 public:
  explicit PlanSearch(const WhatIfModel& whatIf)
      : whatIf_(whatIf), bestCost_(whatIf.model.calibratedPrediction.timeNs) {
    extendPlan(whatIf.model.calibratedWorkload, 0, 1);
  }

  const std::vector<std::size_t>& getBestIndexes() const { return bestIndexes_; }

 private:
  /// Tries every combination, so that it finds changes which pay only together.
  void extendPlan(const Workload& workload, std::size_t firstIndex, double effortFactor) {
    const std::vector<WhatIfChange>& changes = whatIf_.changes;
    effortFactor /= 1 - kMinStepFraction;
    for (std::size_t index = firstIndex; index < changes.size(); ++index) {
      const bool isRepeated = std::ranges::any_of(indexes_, [&](std::size_t other) {
        return isSameChange(changes[other], changes[index]);
      });
      if (isRepeated || !changes[index].isPlannable) continue;
      const auto changed =
          applyTransformation(workload, whatIf_.model.machine, changes[index].transformation);
      if (!changed) continue;
      indexes_.push_back(index);
      if (const double cost = effortFactor * predictTime(*changed, whatIf_.model.machine).timeNs;
          cost < bestCost_) {
        bestCost_ = cost;
        bestIndexes_ = indexes_;
      }
      if (indexes_.size() < kMaxPlanSteps) extendPlan(*changed, index + 1, effortFactor);
      indexes_.pop_back();
    }
  }

  const WhatIfModel& whatIf_;
  double bestCost_;
  std::vector<std::size_t> indexes_;
  std::vector<std::size_t> bestIndexes_;
};

WhatIfResult summarizeWhatIf(const LaunchModel& model, const Workload& workload,
                             std::vector<WhatIfStep> steps) {
  const Prediction after = predictTime(workload, model.machine);
  WhatIfResult result{.steps = std::move(steps),
                      .gain = computePredictedGain(model, after),
                      .resources = workload.resources,
                      .blocksPerSm = workload.blocksPerSm};
  const double scale = (model.durationNs / model.calibratedPrediction.timeNs).getNumberOr(1);
  for (std::size_t index = 0; index < kResourceCount; ++index) {
    result.beforeNs[index] = scale * model.calibratedPrediction.resourceNs[index];
    result.afterNs[index] = scale * after.resourceNs[index];
  }
  return result;
}

Workload applySteps(const LaunchModel& model, std::vector<WhatIfStep>& steps) {
  Workload workload = model.calibratedWorkload;
  for (WhatIfStep& step : steps) {
    if (step.applies) {
      auto changed = applyTransformation(workload, model.machine, step.change.transformation);
      step.applies = changed.has_value();
      if (changed) {
        workload = std::move(*changed);
      } else {
        step.reason = changed.error().formatMessage();
      }
    }
    const Prediction after = predictTime(workload, model.machine);
    step.afterNs = model.durationNs * (after.timeNs / model.calibratedPrediction.timeNs);
    step.limiter = after.limiter;
  }
  return workload;
}

}  // namespace

bool isSameChange(const WhatIfChange& first, const WhatIfChange& second) {
  return first.transformationId == second.transformationId &&
         (!first.transformationId.empty() || first.rule == second.rule);
}

std::expected<WhatIfResult, LaunchLimitError> evaluateWhatIf(const LaunchModel& model,
                                                             std::vector<WhatIfStep> steps,
                                                             const LaunchOverrides& overrides) {
  Workload workload = applySteps(model, steps);
  if (const auto changed = applyLaunchOverrides(workload, model.machine, overrides); !changed)
    return std::unexpected(changed.error());
  return summarizeWhatIf(model, workload, std::move(steps));
}

std::vector<const WhatIfChange*> selectChangesWithoutGain(const WhatIfModel& whatIf) {
  std::vector<const WhatIfChange*> changes;
  for (const WhatIfChange& change : whatIf.changes) {
    if (change.isIndicated && !change.noGainReason.empty()) changes.push_back(&change);
  }
  return changes;
}

std::vector<Resource> selectVisibleResources(const ByResource<double>& beforeNs,
                                             const ByResource<double>& afterNs) {
  constexpr double kMinVisibleFraction = 0.02;
  std::vector<Resource> resources;
  for (std::size_t index = 0; index < kResourceCount; ++index) {
    if (beforeNs[index] > kMinVisibleFraction * std::ranges::max(beforeNs) ||
        afterNs[index] > kMinVisibleFraction * std::ranges::max(afterNs))
      resources.push_back(static_cast<Resource>(index));
  }
  std::ranges::stable_sort(resources, std::greater(),
                           [&](Resource resource) { return beforeNs[resource]; });
  return resources;
}

WhatIfResult findBestPlan(const WhatIfModel& whatIf) {
  const PlanSearch search(whatIf);
  std::vector<WhatIfStep> steps;
  for (const std::size_t index : search.getBestIndexes()) steps.push_back({whatIf.changes[index]});
  const Workload workload = applySteps(whatIf.model, steps);
  return summarizeWhatIf(whatIf.model, workload, std::move(steps));
}

}  // namespace stallscope
