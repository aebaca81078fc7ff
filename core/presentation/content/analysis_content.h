#pragma once

#include <string>
#include <vector>
#include "core/analysis/application/group_analysis.h"
#include "core/analysis/application/overview.h"
#include "core/analysis/charts/launch_charts.h"
#include "core/analysis/launch/analysis.h"
#include "core/presentation/content/source_content.h"
#include "core/presentation/page/page.h"

namespace stallscope {

struct AnalyzedLaunch {
  std::string path;  ///< The report's path.
  Analysis analysis;
  LaunchCharts charts;  ///< For a page that supports graphics.
  /// For a kernel aggregated over several launches, as in GroupAnalysis:
  std::size_t launchCount = 1;
  std::vector<Spread> spread;
  std::string note;
};

void addAnalysis(DocumentPage& page, const AnalyzedLaunch& launch,
                 const SourceQuoting& quoting = {});
/// Formats the gain relative to the whole application. Empty if there is no estimate.
std::string formatOverallGain(const ApplicationFinding& entry);
TextGrid buildApplicationFindingsGrid(const std::vector<ApplicationFinding>& findings);
/// Adds the findings of `overview`, and a time chart if it has kernels.
void addApplication(DocumentPage& page, const Overview& overview);

}  // namespace stallscope
