#pragma once

#include "core/analysis/runs/run_profiles.h"
#include "core/presentation/content/run_comparison_content.h"
#include "widgets/metrics/grid_model.h"

namespace stallscope {

// The tables of the run views.

MetricGrid buildRunKernelGrid(const ProfiledRun& run);
MetricGrid buildRunRangeGrid(const RunSummary& summary, RangeKind kind);
MetricGrid buildRunStepGrid(const RunSummary& summary);
MetricGrid buildTimeChangeGrid(const TimeChangeTable& table);

}  // namespace stallscope
