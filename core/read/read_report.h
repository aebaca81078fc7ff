#pragma once

#include <string>

#include "core/model/report.h"
#include "core/model/run.h"
#include "core/read/common/read_options.h"

namespace stallscope {

/// Reads a file, a workload directory, or standard input ("-"). The format is detected from the
/// content. Paths are UTF-8. Throws InputError or Cancelled.
ReportPtr readReport(const std::string& path, const ReadOptions& options = {});

/// Returns one run per GPU of a trace, or none for a counter profile. Throws like readReport().
std::vector<RunPtr> readRuns(const std::string& path, const ReadOptions& options = {});
/// Reads pasted text or other bytes. `name` replaces the path in messages.
ReportPtr readReportFromMemory(std::string bytes, const std::string& name,
                               const ReadOptions& options = {});

}  // namespace stallscope
