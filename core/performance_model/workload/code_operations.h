#pragma once

#include <vector>

#include "core/performance_model/workload/operation_cost.h"
#include "core/profile/patterns/code_facts.h"

namespace stallscope {

/// One operation for each instruction, without latencies. Execution counts are those of `facts`,
/// times `countFactor`.
std::vector<Operation> collectCodeOperations(CodeFacts& facts, double countFactor,
                                             const Machine& machine);

}  // namespace stallscope
