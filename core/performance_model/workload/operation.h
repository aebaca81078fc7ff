#pragma once

#include "core/model/instruction.h"
#include "core/performance_model/workload.h"

namespace stallscope {

/// One instruction, or all of one type where the input has no code, before its units' measured work
/// is divided among the operations.
struct Operation {
  OperationType type = OperationType::Integer;
  SiteMask sites = 0;
  bool isInHotLoop = true;
  OpcodeTiming timing;
  double executionCount = 0;
  double traffic = 0;  ///< Of all executions: sectors, or wavefronts of shared memory.
  double idealTraffic = 0;
  double excessCopyWavefronts = 0;  ///< Of an asynchronous copy, in its writes to shared memory.
  double activeThreadFraction = 1;
  double waitCycles = 0;
  double delayCycles = 0;
  double sampledFraction = 0;
};

/// The fractions of the loads that reach the next level.
struct MissRates {
  double l1 = 0;
  double localL1 = 0;
  double l2 = 0;
};

constexpr bool isSharedAccess(OperationType type) {
  return type == OperationType::SharedLoad || type == OperationType::SharedStore;
}

/// Whether it goes through the tag stage of L1.
constexpr bool isCachedAccess(OperationType type) { return type >= OperationType::LocalAccess; }

}  // namespace stallscope
