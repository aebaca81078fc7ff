#pragma once

#include <span>
#include <vector>

namespace stallscope {

/// At most `maxCount` of `launches`, evenly spaced, for results that need not decode them all.
inline std::vector<std::size_t> sampleLaunchesEvenly(std::span<const std::size_t> launches,
                                                     std::size_t maxCount) {
  if (launches.size() <= maxCount) return {launches.begin(), launches.end()};
  std::vector<std::size_t> sampled(maxCount);
  for (std::size_t i = 0; i < maxCount; ++i) sampled[i] = launches[i * launches.size() / maxCount];
  return sampled;
}

}  // namespace stallscope
