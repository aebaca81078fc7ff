#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/config/config.h"
#include "core/performance_model/transformations/launch_model.h"
#include "tests/support/real_launches.h"

namespace stallscope {

// Scores the time model against measured durations, and fits its constants.

struct ModeledLaunch {
  std::string name;  ///< "path:index"
  std::string repository;
  std::string architecture;
  Vendor vendor = Vendor::Nvidia;
  double durationNs = 0;
  std::optional<Workload> workload;  ///< Empty if no time is predicted.
  Machine machine;
  Prediction prediction;

  double computeRatio() const { return prediction.timeNs / durationNs; }
};

/// Those of `launches` that have a duration, an instruction count and unit throughputs.
std::vector<ModeledLaunch> modelRealLaunches(const std::vector<RealLaunch>& launches,
                                             const Config& config);

struct ModelScore {
  std::size_t launchCount = 0;
  std::size_t modeledCount = 0;
  Value medianErrorPct;
  Value within20Pct;  ///< The percentage of the modeled launches that are within 20%.
};

/// Shorter launches are fitted, but not scored.
inline constexpr double kMinScoredDurationNs = 10'000;

ModelScore scoreModel(const std::vector<ModeledLaunch>& launches);

/// Minimizes a robust loss of the logarithmic error over `launches`, which are of one vendor. Each
/// repository is weighted by the square root of its launch count.
ModelConstants fitModelConstants(const std::vector<ModeledLaunch>& launches);

/// Predicts each launch with constants that were fitted without its repository.
std::vector<ModeledLaunch> crossValidateModel(std::vector<ModeledLaunch> launches);

}  // namespace stallscope
