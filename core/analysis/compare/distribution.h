#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/analysis/compare/matching.h"
#include "core/model/report.h"

namespace stallscope {

/// The durations of a kernel's launches on both sides. Launches without a duration are not counted.
struct DurationChange {
  std::size_t beforeCount = 0;
  std::size_t afterCount = 0;
  Value beforeNs;  ///< The median.
  Value afterNs;
  Value noisePct;  ///< Half-width of the noise band; not collected for single launches.
  Value speedup;   ///< Of the medians; exactly 1 inside the noise band.

  bool isDistribution() const { return beforeCount > 1 || afterCount > 1; }
};

/// `beforeNs` and `afterNs` are in launch order.
DurationChange compareDurations(std::vector<Value> beforeNs, std::vector<Value> afterNs);

struct KernelChange {
  LaunchPair typicalLaunches;
  DurationChange durations;
};

/// One entry for each of `pairs`.
std::vector<KernelChange> compareEachPair(const Report& before, const Report& after,
                                          std::span<const LaunchPair> pairs);

/// One entry for each kernel in `pairs`, by descending total time in `before`. `includeUnpaired`
/// adds the launches of those kernels that are in no pair.
std::vector<KernelChange> compareKernels(const Report& before, const Report& after,
                                         std::span<const LaunchPair> pairs, bool includeUnpaired);

}  // namespace stallscope
