#pragma once

#include <map>
#include <string>
#include <vector>
#include "app/gui/state/session.h"
#include "core/analysis/application/origins.h"
#include "core/analysis/runs/run_comparison.h"
#include "core/analysis/runs/run_profiles.h"

namespace stallscope {

// As in queries.h.

/// A part of the run on one GPU of an open trace.
struct OpenRun {
  ReportPtr report;
  std::size_t index = 0;
  RunPart part;

  const Run& getRun() const { return *report->runs[index]; }
};

std::vector<OpenRun> collectOpenRuns(Session& session);
/// The open reports that are not traces.
std::vector<ListedReport> collectOpenProfiles(Session& session);

Query<RunSummary> makeRunSummaryQuery(const Session& session, const OpenRun& run);
/// Attaches the profiles of all open reports to `run`.
Query<ProfiledRun> makeProfiledRunQuery(Session& session, const OpenRun& run);

/// The pairs of GPUs of the baseline's trace and the selected one. Within one trace, the pair is
/// that of the two launches. Empty unless both reports have runs.
std::vector<RunPair> pairBaselineRuns(const Session& session, std::vector<Notice>& notices);
/// `pair` is from pairBaselineRuns().
Query<RunComparison> makeRunComparisonQuery(const Session& session, const RunPair& pair,
                                            const RunPart& part);

Query<OriginIndexByPath> makeOriginsQuery(Session& session);

}  // namespace stallscope
