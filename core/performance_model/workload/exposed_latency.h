#pragma once

#include <span>

#include "core/performance_model/workload/operation_cost.h"
#include "core/program/machine_code.h"

namespace stallscope {

/// Follows one warp through `code`, and sets `waitCycles` and `delayCycles` of `operations`, which
/// is parallel to the instructions. A wait counts towards the instruction that it waits for. Each
/// loop is walked once beforehand, so that waits around its back edge count too.
void computeExposedLatency(const MachineCode& code, std::span<Operation> operations,
                           double warpsPerBlock, const Machine& machine,
                           const MissRates& missRates);

}  // namespace stallscope
