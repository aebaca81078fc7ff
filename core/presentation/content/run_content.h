#pragma once

#include <string>
#include <vector>
#include "core/analysis/runs/run_profiles.h"
#include "core/presentation/page/page.h"

namespace stallscope {

// The GUI uses the same strings.

/// "The GPU is busy for 7.9% of the run: 309 µs of 3.91 ms"
std::string formatRunHeadline(const RunTime& time);
/// The device, and the sums of kernels, copies and fills.
std::string formatRunTotals(const RunSummary& summary);
/// The selected part, the steady state, the steps and the straggler, as far as there are any.
std::string formatRunPart(const RunSummary& summary);
/// "64×8", or a dash if `extent` is unknown.
std::string formatRunExtent(const Extent& extent);
/// The typical grid, followed by an asterisk if other launches have another grid or block.
std::string formatKernelGrid(const RunKernel& kernel);
std::string getSeveralShapesNote();
std::string getActivityLaneLabel(ActivityLane lane);
std::string getIdleCauseLabel(IdleCause cause);
TextGrid buildIdleGrid(const RunTime& time);
TextGrid buildStepGrid(const RunSummary& summary);
/// Adds `title` and the leading rows of `grid`; nothing if it has no rows.
void addTruncatedGrid(DocumentPage& page, const std::string& title, TextGrid grid);
/// "up to 85% of the run"
std::string formatRunGain(const RunFinding& finding);
/// Formats the report name and launch index of `profile`, or a dash if it has no report.
std::string formatProfileLabel(const KernelProfile& profile);
/// Returns the notices of `run`, followed by the warnings of its profiles.
std::vector<Notice> collectRunNotices(const ProfiledRun& run);

/// Adds the run-level summary and findings, and the findings of its profiles.
void addRunVerdict(DocumentPage& page, const ProfiledRun& run);
/// Adds the output of addRunVerdict(), then the kernels and ranges.
void addRun(DocumentPage& page, const ProfiledRun& run);

}  // namespace stallscope
