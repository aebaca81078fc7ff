#pragma once

#include <string>
#include <vector>

#include "core/model/report.h"

namespace stallscope {

/// The launches of one kernel.
struct KernelGroup {
  std::string kernel;
  std::string shortName;  ///< Unique among the report's kernels.
  std::vector<std::size_t> launches;
  /// The time-weighted median: the launch at which, longest first, the sum reaches half the total.
  std::size_t typicalLaunch = 0;
  std::size_t invocationCount = 0;  ///< Exceeds `launches.size()` in a summary.
  Value totalNs;
  Value sharePct;  ///< Of the time of all launches that have a duration.
};

/// Sorted by descending total time. Reads only the launch summaries.
std::vector<KernelGroup> groupLaunchesByKernel(const Report& report);

/// Groups only `launches`. Shares remain relative to the whole report.
std::vector<KernelGroup> groupLaunchesByKernel(const Report& report,
                                               const std::vector<std::size_t>& launches);
/// The launches whose kernel name contains a match. Throws InputError for a bad pattern.
std::vector<std::size_t> findLaunchesByRegex(const Report& report, const std::string& regex);

/// One kernel in several files, such as one for each MPI rank.
struct KernelInFile {
  std::string path;
  std::size_t launchCount = 0;
  std::size_t timedLaunchCount = 0;
  Value totalNs;  ///< Not collected if the file lacks the kernel or its durations.

  Value getMeanNs() const { return totalNs / static_cast<double>(timedLaunchCount); }
};

std::vector<KernelInFile> summarizeKernelAcrossFiles(const std::vector<ReportPtr>& reports,
                                                     const std::string& kernel);

}  // namespace stallscope
