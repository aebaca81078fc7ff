#pragma once

#include "core/performance_model/machine.h"
#include "core/performance_model/workload.h"

namespace stallscope {

/// Adjusts `workload` towards the measured time, so that a gain can count time which the model does
/// not explain. `idleSkew` is the busiest SM's active time over the average.
Workload calibrateWorkload(Workload workload, const Machine& machine, Value durationNs,
                           Value idleSkew, double unexplainedWeight);

}  // namespace stallscope
