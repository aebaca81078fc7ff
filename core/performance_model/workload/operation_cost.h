#pragma once

#include "core/performance_model/machine.h"
#include "core/performance_model/workload/operation.h"

namespace stallscope {

/// A coalesced access of one 32-bit word for each thread of `machine`, or an instruction of the
/// type's usual pipe. Its latency is not exposed.
Operation makeTypicalOperation(OperationType type, double executionCount, const Machine& machine);

/// The cycles from the issue of `operation` to its result, on an idle machine.
double computeLatency(const Operation& operation, const Machine& machine,
                      const MissRates& missRates);

/// The work of `operation` by the capacities of `machine` alone.
OperationGroup computeNominalWork(const Operation& operation, const Machine& machine,
                                  const MissRates& missRates);

}  // namespace stallscope
