#pragma once

#include "core/analysis/runs/run_summary.h"
#include "core/model/launch.h"

namespace stallscope {

// Formulas read a launch, so these expose a run as a launch whose metrics are the `run.*` values.

/// Has all values except `run.kernel.*`.
Launch makeRunValues(const RunSummary& summary);

/// Has only the `run.kernel.*` values, so that no rule about the whole run matches it.
Launch makeRunKernelValues(const RunSummary& summary, const RunKernel& kernel);

}  // namespace stallscope
