#pragma once

#include "core/metrics/launch_scope.h"
#include "core/performance_model/workload.h"

namespace stallscope {

/// Scales the nominal work of the groups so that each unit has the work that the report measured
/// (`work.ID`). A unit that was not measured stays within the summary of its side.
void applyMeasuredWork(LaunchScope& scope, Workload& workload);

}  // namespace stallscope
