#pragma once

#include <vector>

#include "core/base/notice.h"
#include "core/model/report.h"

namespace stallscope {

struct LaunchPair {
  std::size_t before = 0;
  std::size_t after = 0;
};

struct Matching {
  std::vector<LaunchPair> pairs;
  std::vector<Notice> notices;  ///< Names the kernels that only one side has.
};

/// Pairs the n-th launch of a kernel with its n-th launch on the other side. If no names match
/// and each side has one kernel, those are paired.
Matching matchLaunches(const Report& before, const Report& after);

}  // namespace stallscope
