#pragma once

#include "core/model/samples.h"
#include "core/program/machine_code.h"

namespace stallscope {

struct LoopMeasurement {
  /// Iterations per loop entry, averaged over threads, or over warps if thread counts were not
  /// collected. Undefined if the loop never executed.
  Value iterations;
  Value samples;  ///< Including nested loops.
};

/// Parallel to the code's loops.
std::vector<LoopMeasurement> measureLoops(const MachineCode& code, const Samples& samples);

}  // namespace stallscope
