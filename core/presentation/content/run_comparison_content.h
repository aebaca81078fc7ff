#pragma once

#include <string>
#include <vector>

#include "core/analysis/runs/run_comparison.h"
#include "core/presentation/page/page.h"

namespace stallscope {

/// "before.json, GPU 0 → after.json, GPU 1"
std::string formatComparedRuns(const RunComparison& comparison);
/// "1.20× faster: 120 ms → 100 ms (median step)"
std::string formatRunComparisonHeadline(const RunComparison& comparison);

struct TimeChangeTable {
  std::string title;
  std::vector<NamedTimeChange> rows;
  bool hasLaunchCounts = false;
};

/// The totals with the idle causes, then those of steps, kernels, ranges and operators that have
/// rows.
std::vector<TimeChangeTable> buildRunComparisonTables(const RunComparison& comparison);

/// "+1.2 ms"
std::string formatTimeDifference(const NamedTimeChange& change);
/// "34 → 30", or one count if both are equal.
std::string formatLaunchCountChange(const NamedTimeChange& change);

void addRunComparison(DocumentPage& page, const RunComparison& comparison);

}  // namespace stallscope
