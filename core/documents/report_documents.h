#pragma once

#include <string>
#include <vector>
#include "core/presentation/content/analysis_content.h"
#include "core/presentation/content/series_content.h"

namespace stallscope {

// These functions also run the analysis, since the data needed depends on the page format. They
// throw InputError and Cancelled.

struct PageOptions {
  const Config& config;
  AnalysisOptions analysis;
  std::vector<std::string> sourceRoots;
  bool quotesSource = true;  ///< If false, the page has file names and line numbers, but no text.
};

void addLaunch(DocumentPage& page, const Report& report, const Launch& launch,
               const PageOptions& options);
/// One summary of the launches of `group`.
void addKernel(DocumentPage& page, const Report& report, KernelGroup group,
               const PageOptions& options);
/// Adds the notices from reading `report` as warnings.
void addReportNotices(DocumentPage& page, const Report& report);
/// Adds the series and, if `page` supports graphics, the full analysis of its last steps.
void addSeriesAndSteps(DocumentPage& page, const std::vector<SeriesLaunch>& steps,
                       const Series& series, const Tables& tables, const PageOptions& options);
/// Adds the findings across all kernels. Does nothing if `report` has only one kernel.
void addApplicationOverview(DocumentPage& page, const Report& report, const PageOptions& options);
/// Adds a summary of each kernel, by descending total time. Warns if the list is truncated.
/// With `withOverview`, addApplicationOverview() follows the first kernel, on which the page opens.
void addAllKernels(DocumentPage& page, const Report& report, const PageOptions& options,
                   bool withOverview);

}  // namespace stallscope
