#pragma once

#include <stop_token>
#include <vector>

#include "core/analysis/application/overview.h"

namespace stallscope {

/// The best plan of each of `kernels` that has one, by descending gain times the kernel's share.
/// Its `finding` has the plan's gain, the steps' titles joined, and their rules as `mergedRules`.
std::vector<ApplicationFinding> rankWeightedPlans(const std::vector<WeightedKernel>& kernels,
                                                  const Config& config,
                                                  const std::stop_token& stop = {});

}  // namespace stallscope
