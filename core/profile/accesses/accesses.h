#pragma once

#include <vector>

#include "core/model/launch.h"
#include "core/program/addresses/access.h"
#include "core/program/machine_code.h"

namespace stallscope {

/// Maximum difference between predicted and measured cost, as a fraction of the larger.
inline constexpr double kAccessTolerance = 0.1;

/// The launch's global, shared and local accesses, sorted by instruction index. Each has its
/// predicted pattern, unless a measurement contradicts it. `unverified` is as in traceCauses().
std::vector<Access> analyzeAccesses(const Launch& launch, const MachineCode& code,
                                    const std::vector<bool>& unverified = {});

}  // namespace stallscope
