#pragma once

#include <functional>
#include <string>
#include <vector>
#include "app/gui/state/open_reports.h"
#include "app/gui/state/retained_launch.h"

namespace stallscope {

// Collect the launches that commands add to the series. Both throw InputError.

/// The marked launches, or one launch per marked kernel row.
std::vector<RetainedLaunch> collectStepsFromMarks(const OpenReports& reports,
                                                  const std::vector<MarkedLaunches>& marks);
/// Receives a report, and the kernel that it lacks.
using SkippedReportHandler = std::function<void(const Report&, const std::string&)>;
/// One step per open profile, starting with `kernel` if the profile contains it, or one step per
/// kernel if only one profile is open. A profile without the previous step's kernel is skipped.
std::vector<RetainedLaunch> collectStepsFromOpenReports(const OpenReports& reports,
                                                        const std::string& kernel,
                                                        const SkippedReportHandler& onSkipped);

}  // namespace stallscope
