#pragma once

#include <optional>
#include <vector>

#include "app/cli/arguments.h"
#include "core/analysis/compare/gate.h"
#include "core/analysis/runs/run_comparison.h"
#include "core/model/report.h"

namespace stallscope {

struct ComparedRuns {
  std::vector<RunComparison> comparisons;  ///< One for each pair of GPUs.
  std::vector<Notice> notices;
};

/// Compares the runs of two traces; the result is empty unless both reports have runs. Throws
/// InputError.
ComparedRuns compareReportRuns(const Report& before, const Report& after,
                               const Arguments& arguments, const Config& config);

GateResult checkRunGates(const std::vector<Expression>& gates, const ComparedRuns& runs,
                         const Arguments& arguments, const Config& config);

/// The compare command for traces without launches to pair. Returns the exit code, or throws
/// InputError.
int runTraceCompare(const Report& before, const Report& after, const std::vector<Expression>& gates,
                    const Arguments& arguments, const Config& config);

}  // namespace stallscope
