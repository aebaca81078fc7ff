#pragma once

#include <vector>

#include "core/metrics/launch_scope.h"
#include "core/performance_model/workload/operation_cost.h"

namespace stallscope {

/// One operation for each type that the quantities `executed.TYPE` count, without latencies. The
/// rest of `instructionCount` is integer work.
std::vector<Operation> collectCounterOperations(LaunchScope& scope, double instructionCount,
                                                const Machine& machine);

}  // namespace stallscope
