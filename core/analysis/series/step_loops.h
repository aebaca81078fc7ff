#pragma once

#include <vector>
#include "core/metrics/launch_scope.h"

namespace stallscope {

/// A loop without the loops inside it, or with id 0, the code outside all loops.
struct LoopMetrics {
  int id = 0;
  int depth = 0;
  CodeLocation location;  ///< Of the loop's last instruction.
  Value iterations;       ///< For each time that it is entered.
  Value instructions;     ///< Per warp iteration, as are the next two.
  Value loads;            ///< From global or local memory.
  Value sharedLoads;
  Value causedNs;  ///< The kernel's time, by the share of the samples that it causes.
};

struct StepLoops {
  std::vector<LoopMetrics>
      loops;                ///< Empty without machine code. Those that never ran are left out.
  bool isMeasured = false;  ///< Otherwise each instruction counts once.
};

StepLoops computeStepLoops(LaunchScope& scope);

}  // namespace stallscope
