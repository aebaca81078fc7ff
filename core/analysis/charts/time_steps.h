#pragma once

#include <algorithm>
#include <vector>

namespace stallscope {

/// Adds `height` to each step by the share of it that lies between `from` and `to`, which count in
/// steps.
inline void accumulateOverSteps(std::vector<double>& steps, double from, double to, double height) {
  for (auto step = static_cast<std::size_t>(from);
       step < steps.size() && static_cast<double>(step) < to; ++step) {
    const auto left = static_cast<double>(step);
    steps[step] += height * (std::min(to, left + 1) - std::max(from, left));
  }
}

}  // namespace stallscope
