#pragma once

#include <optional>

#include "core/performance_model/predictor.h"

namespace stallscope {

/// The time model of one launch.
struct LaunchModel {
  Machine machine;
  Workload workload;
  Prediction prediction;  ///< Meaningless for WorkloadBasis::Code.
  Value durationNs;
  /// What transformations start from: the workload adjusted towards `durationNs`.
  Workload calibratedWorkload;
  Prediction calibratedPrediction;
  double rangePoints = 0;  ///< The width of the range around a gain of 50%.

  bool predictsTime() const { return workload.basis != WorkloadBasis::Code; }
  /// The larger of the predicted and the measured time over the smaller; 1 if either is absent.
  double computeMismatch() const;
  /// False if the prediction is too far from the measured time for any gain to be stated.
  bool supportsGains() const { return computeMismatch() <= 3; }
};

/// Empty if too little was collected.
std::optional<LaunchModel> buildLaunchModel(LaunchScope& scope);

}  // namespace stallscope
