#pragma once

#include <optional>

#include "core/performance_model/machine.h"
#include "core/performance_model/workload.h"

namespace stallscope {

/// Empty if the launch has no grid and block size, or neither counters nor code. It reads work,
/// never time: a duration only turns a utilization back into work.
std::optional<Workload> buildWorkload(LaunchScope& scope, const Machine& machine);

}  // namespace stallscope
