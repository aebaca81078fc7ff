#pragma once

#include <vector>

#include "core/analysis/runs/run_summary.h"

namespace stallscope {

/// Evaluates the `run_rules` on the run and on each of its top compute kernels. The findings are
/// sorted by descending gain.
std::vector<RunFinding> evaluateRunRules(const RunSummary& summary, const Config& config);

}  // namespace stallscope
