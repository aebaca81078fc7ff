#include "app/gui/state/step_collection.h"

#include "core/analysis/application/report_completeness.h"
#include "core/analysis/series/series.h"
#include "core/analysis/series/step_selection.h"

namespace stallscope {
namespace {

/// Stops at one step over the series limit, so that the series reports the overflow.
void appendRetainedSteps(const ListedReport& listed, const std::vector<std::size_t>& launches,
                         std::vector<RetainedLaunch>& steps) {
  for (const std::size_t launch : launches) {
    if (steps.size() <= kMaxSteps) steps.push_back(retainLaunch(listed, launch));
  }
}

}  // namespace

std::vector<RetainedLaunch> collectStepsFromMarks(const OpenReports& reports,
                                                  const std::vector<MarkedLaunches>& marks) {
  std::vector<RetainedLaunch> steps;
  for (const MarkedLaunches& marked : marks) {
    if (const OpenReport* report = reports.find(marked.path))
      appendRetainedSteps(
          report->listed,
          selectStepsWithinReport(groupLaunchesByKernel(*report->getReport(), marked.launches)),
          steps);
  }
  return steps;
}

std::vector<RetainedLaunch> collectStepsFromOpenReports(const OpenReports& reports,
                                                        const std::string& kernel,
                                                        const SkippedReportHandler& onSkipped) {
  std::vector<ListedReport> profiles;
  for (const OpenReport& report : reports.getAll()) {
    if (report.getReport()->runs.empty() && !report.listed.groups->empty())
      profiles.push_back(report.listed);
  }
  std::vector<RetainedLaunch> steps;
  for (const ListedReport& listed : profiles) {
    if (profiles.size() == 1) {
      appendRetainedSteps(listed, selectStepsWithinReport(*listed.groups), steps);
    } else if (steps.empty()) {
      appendRetainedSteps(listed, {selectStepLaunch(*listed.groups, kernel)}, steps);
    } else if (const auto launch = findNextStepLaunch(*listed.groups, *steps.back().getReport(),
                                                      steps.back().launch->kernel,
                                                      !hasMissingLaunches(*listed.report))) {
      appendRetainedSteps(listed, {*launch}, steps);
    } else {
      onSkipped(*listed.report, steps.back().launch->kernel);
    }
  }
  return steps;
}

}  // namespace stallscope
