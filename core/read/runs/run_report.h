#pragma once

#include <vector>
#include "core/model/report.h"
#include "core/model/run.h"

namespace stallscope {

/// Stores `runs` in `report` and adds one aggregate launch per kernel of each run, and one
/// for its whole graphs.
void populateReportFromRuns(std::vector<RunPtr> runs, Report& report);

/// Whether the launches of `report` are the aggregates of populateReportFromRuns().
bool isRunOnlyReport(const Report& report);

}  // namespace stallscope
