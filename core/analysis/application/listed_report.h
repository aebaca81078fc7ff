#pragma once

#include <memory>
#include <string>
#include <vector>

#include <optional>
#include "core/analysis/application/kernels.h"
#include "core/model/report.h"

// The data and the selection of a launch list.
namespace stallscope {

/// A report with its kernel groups, which are computed when the report is loaded.
struct ListedReport {
  ReportPtr report;
  std::shared_ptr<const std::vector<KernelGroup>> groups;
};

ListedReport makeListedReport(const ReportPtr& report);
/// Null if the report lacks the kernel.
const KernelGroup* findKernelGroup(const ListedReport& listed, const std::string& kernel);
/// Launch `index` if it is of `kernel`, else that kernel's typical launch, if there is one.
std::optional<std::size_t> findMatchingLaunch(const ListedReport& listed, const std::string& kernel,
                                              std::size_t index);

struct MarkedLaunches {
  std::string path;
  std::vector<std::size_t> launches;

  bool operator==(const MarkedLaunches&) const = default;
};

struct LaunchSelection {
  std::string path;
  std::size_t launch = 0;
  bool wholeKernel = false;
  std::vector<MarkedLaunches> marked;  ///< Of every report, if more than one row is marked.
};

}  // namespace stallscope
