#pragma once

#include "core/performance_model/predictor.h"

namespace stallscope {

/// 10 SMs at 1 GHz, without launch overhead, whose units reach their peaks.
inline Machine makeSimpleMachine() { return {.smCount = 10}; }

/// `blockCount` blocks of 2 warps, of which 4 fit on an SM.
inline Workload makeEmptyWorkload(double blockCount = 20) {
  return {.blockCount = blockCount, .resources = {.blockSize = 64}, .blocksPerSm = 4};
}

inline OperationGroup& addUnitWork(Workload& workload, OperationType type, Resource unit,
                                   double cycles) {
  OperationGroup& group = workload.groups.emplace_back(type);
  group.work.unitCycles[unit] = cycles;
  return group;
}

}  // namespace stallscope
