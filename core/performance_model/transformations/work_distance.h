#pragma once

#include "core/performance_model/machine.h"
#include "core/performance_model/workload.h"

namespace stallscope {

/// How far two workloads differ in work and launch shape, whatever their times: the difference of
/// each resource's demand, summed, over the sum of the larger demands. From 0 to 1.
double computeWorkDistance(const Workload& a, const Workload& b, const Machine& machine);

}  // namespace stallscope
