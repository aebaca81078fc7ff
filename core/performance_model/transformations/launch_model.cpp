#include "core/performance_model/transformations/launch_model.h"

#include <algorithm>

#include "core/performance_model/transformations/calibration.h"
#include "core/performance_model/workload/workload_builder.h"

namespace stallscope {

double LaunchModel::computeMismatch() const {
  if (!predictsTime() || !(durationNs > 0)) return 1;
  const double ratio = prediction.timeNs / durationNs.getNumber();
  return std::max(ratio, 1 / ratio);
}

std::optional<LaunchModel> buildLaunchModel(LaunchScope& scope) {
  const std::optional<Machine> machine = buildMachine(scope);
  if (!machine) return std::nullopt;
  std::optional<Workload> workload = buildWorkload(scope, *machine);
  if (!workload) return std::nullopt;
  LaunchModel model{*machine, std::move(*workload)};
  model.prediction = predictTime(model.workload, model.machine);
  if (!(Value(model.prediction.timeNs) > 0)) return std::nullopt;
  model.durationNs = scope.getLaunch().durationNs;
  model.calibratedWorkload = calibrateWorkload(
      model.workload, model.machine, model.durationNs, scope.getValue("model.idle_skew"),
      scope.getValue("model.unexplained_weight").getNumberOr(0));
  model.calibratedPrediction = predictTime(model.calibratedWorkload, model.machine);
  model.rangePoints = scope.getValue("model.range").getNumberOr(0);
  return model;
}

}  // namespace stallscope
