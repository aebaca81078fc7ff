#pragma once

#include <string>
#include <vector>

#include "core/base/notice.h"

namespace stallscope {

/// Replaces each directory in `paths` with the reports in it, in natural order. An AMD workload is
/// one input, whether its directory or any of its files is named. Throws InputError for a directory
/// with no report. `skipped` receives a notice for each unreadable entry that may be a report.
/// Files that contain only runs are included if `withRuns` is true.
std::vector<std::string> expandInputs(const std::vector<std::string>& paths,
                                      std::vector<Notice>* skipped = nullptr,
                                      bool withRuns = false);

}  // namespace stallscope
