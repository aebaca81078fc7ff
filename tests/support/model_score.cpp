#include "tests/support/model_score.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/base/parallel.h"

namespace stallscope {
namespace {

struct FittedConstant {
  double ModelConstants::* member;
  double start;  ///< A round number, so that no fit starts from the result of another.
  double max;
};

std::vector<FittedConstant> listFittedConstants(Vendor vendor) {
  using C = ModelConstants;
  if (vendor == Vendor::Amd)
    return {{&C::launchNs, 4000, 1e5}, {&C::dramAttainable, 0.9, 1}, {&C::warpOverlap, 2, 1e3}};
  return {
      {&C::launchNs, 2000, 1e5},    {&C::coldFetchCycles, 10, 1e3}, {&C::barrierCycles, 30, 1e3},
      {&C::smAttainable, 0.9, 1},   {&C::l2Attainable, 0.9, 1},     {&C::dramAttainable, 0.9, 1},
      {&C::dramTurnaround, 0.2, 1}, {&C::warpOverlap, 2, 1e3},      {&C::blockOverlap, 10, 1e3},
      {&C::issueOverlap, 0.1, 1},   {&C::tailBlocks, 0.5, 2},       {&C::l2Overlap, 0.5, 4}};
}

Prediction predictWithConstants(const ModeledLaunch& launch, const ModelConstants& constants) {
  if (!launch.workload) return {};
  Machine machine = launch.machine;
  machine.constants = constants;
  return predictTime(*launch.workload, machine);
}

/// Merges the groups that predictTime() does not tell apart, which makes fitting quick.
Workload compactWorkload(Workload workload) {
  std::vector<OperationGroup> groups = {
      {OperationType::Integer}, {OperationType::GlobalStore}, {OperationType::Barrier}};
  for (const OperationGroup& group : workload.groups) {
    OperationGroup& target = groups[isGlobalWrite(group.type)              ? 1
                                    : group.type == OperationType::Barrier ? 2
                                                                           : 0];
    target.work += group.work;
    target.executionCount += group.executionCount;
  }
  workload.groups = std::move(groups);
  return workload;
}

}  // namespace

std::vector<ModeledLaunch> modelRealLaunches(const std::vector<RealLaunch>& launches,
                                             const Config& config) {
  std::vector<ModeledLaunch> modeled(launches.size());
  parallelFor(launches.size(), [&](std::size_t index) {
    const RealLaunch& real = launches[index];
    const Launch launch = real.report->loadLaunch(real.index);
    LaunchScope scope(*real.report, launch, config);
    if (!(launch.durationNs > 0 && scope.getValue("instructions") > 0 &&
          scope.lookupByName("busiest_unit") > 0))
      return;
    ModeledLaunch& result = modeled[index];
    result = {fmt::format("{}:{}", real.path, real.index), real.repository,
              launch.vendor == Vendor::Amd
                  ? scope.getText(internMetricName("$gpu_arch"))
                  : fmt::format("sm_{:.0f}", 10 * scope.lookupByName("capability").getNumberOr(0)),
              launch.vendor, launch.durationNs.getNumber()};
    if (const std::optional<LaunchModel> model = buildLaunchModel(scope);
        model && model->predictsTime()) {
      result.workload = compactWorkload(model->workload);
      result.machine = model->machine;
      result.prediction = model->prediction;
    }
  });
  std::erase_if(modeled, [](const ModeledLaunch& launch) { return launch.name.empty(); });
  return modeled;
}

ModelScore scoreModel(const std::vector<ModeledLaunch>& launches) {
  ModelScore score;
  std::vector<double> errors;
  for (const ModeledLaunch& launch : launches) {
    if (launch.durationNs < kMinScoredDurationNs) continue;
    ++score.launchCount;
    if (launch.workload) errors.push_back(100 * std::abs(launch.computeRatio() - 1));
  }
  score.modeledCount = errors.size();
  score.medianErrorPct = computeMedianOfValues(errors);
  score.within20Pct = 100 *
                      Value(static_cast<double>(std::ranges::count_if(
                          errors, [](double error) { return error <= 20; }))) /
                      static_cast<double>(errors.size());
  return score;
}

ModelConstants fitModelConstants(const std::vector<ModeledLaunch>& launches) {
  std::map<std::string, double> countByRepository;
  std::vector<const ModeledLaunch*> modeled;
  for (const ModeledLaunch& launch : launches) {
    if (!launch.workload) continue;
    ++countByRepository[launch.repository];
    modeled.push_back(&launch);
  }
  std::vector<double> weights;
  weights.reserve(modeled.size());
  for (const ModeledLaunch* launch : modeled)
    weights.push_back(1 / std::sqrt(countByRepository[launch->repository]));
  const auto computeLoss = [&](const ModelConstants& constants) {
    constexpr double kTypicalLogError = 0.05;
    double loss = 0;
    for (std::size_t index = 0; index < modeled.size(); ++index) {
      const double error = std::log(predictWithConstants(*modeled[index], constants).timeNs /
                                    modeled[index]->durationNs);
      loss += weights[index] * std::log1p(std::pow(error / kTypicalLogError, 2));
    }
    return loss;
  };
  ModelConstants best = modeled.at(0)->machine.constants;
  const std::vector<FittedConstant> fitted = listFittedConstants(modeled.front()->vendor);
  for (const FittedConstant& constant : fitted) best.*constant.member = constant.start;
  double bestLoss = computeLoss(best);
  // Coordinate descent, in ever smaller relative steps.
  for (const double step : {1.3, 1.1, 1.1, 1.03, 1.03, 1.03, 1.01, 1.01}) {
    for (const FittedConstant& constant : fitted) {
      for (const double factor : {step, 1 / step}) {
        while (best.*constant.member * factor <= constant.max &&
               best.*constant.member * factor > constant.start / 100) {
          ModelConstants trial = best;
          trial.*constant.member *= factor;
          const double loss = computeLoss(trial);
          if (loss >= bestLoss) break;
          best = trial;
          bestLoss = loss;
        }
      }
    }
  }
  return best;
}

std::vector<ModeledLaunch> crossValidateModel(std::vector<ModeledLaunch> launches) {
  std::set<std::string> distinct;
  for (const ModeledLaunch& launch : launches) distinct.insert(launch.repository);
  const std::vector<std::string> repositories(distinct.begin(), distinct.end());
  const std::vector<ModeledLaunch> all = launches;
  parallelFor(repositories.size(), [&](std::size_t index) {
    const auto isLeftOut = [&](const ModeledLaunch& launch) {
      return launch.repository == repositories[index];
    };
    std::vector<ModeledLaunch> others = all;
    std::erase_if(others, isLeftOut);
    const ModelConstants constants = fitModelConstants(others);
    for (ModeledLaunch& launch : launches) {
      if (!isLeftOut(launch)) continue;
      launch.machine.constants = constants;
      launch.prediction = predictWithConstants(launch, constants);
    }
  });
  return launches;
}

}  // namespace stallscope
