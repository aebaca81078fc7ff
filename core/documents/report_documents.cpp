#include "core/documents/report_documents.h"

#include <algorithm>
#include <span>
#include <stop_token>
#include "core/base/i18n.h"
#include "core/base/paths.h"

namespace stallscope {

void addLaunch(DocumentPage& page, const Report& report, const Launch& launch,
               const PageOptions& options) {
  addAnalysis(
      page,
      {report.path, analyzeLaunch(report, launch, options.config, options.analysis),
       page.supportsGraphics() ? buildLaunchCharts(launch, options.config) : LaunchCharts()},
      {options.sourceRoots, options.quotesSource});
}

void addKernel(DocumentPage& page, const Report& report, KernelGroup group,
               const PageOptions& options) {
  // Prefer a launch with attached samples, which has the most detail.
  for (const auto& [launch, attached] : report.attachments) {
    if (!attached.isShared && std::ranges::binary_search(group.launches, launch))
      group.typicalLaunch = launch;
  }
  const auto loadTypicalLaunch = [&] {
    return report.loadLaunch(group.typicalLaunch, LaunchParts::Samples, options.analysis.stop);
  };
  if (group.launches.size() == 1) return addLaunch(page, report, loadTypicalLaunch(), options);
  GroupAnalysis groupAnalysis = analyzeGroup(report, group, options.config, options.analysis);
  addAnalysis(
      page,
      {report.path, std::move(groupAnalysis.analysis),
       page.supportsGraphics() ? buildLaunchCharts(loadTypicalLaunch(), options.config)
                               : LaunchCharts(),
       group.launches.size(), std::move(groupAnalysis.spread), std::move(groupAnalysis.note)},
      {options.sourceRoots, options.quotesSource});
}

void addReportNotices(DocumentPage& page, const Report& report) {
  for (const Notice& notice : report.notices)
    page.addWarning(fmt::format("{}: {}", getBaseName(report.path), notice.text.toString()));
}

void addSeriesAndSteps(DocumentPage& page, const std::vector<SeriesLaunch>& steps,
                       const Series& series, const Tables& tables, const PageOptions& options) {
  constexpr std::size_t kMaxDetailedSteps = 10;
  if (options.quotesSource) {
    addSeries(page, series, tables);
  } else {
    addSeries(page, removeSourceText(series), tables);
  }
  if (!page.supportsGraphics()) return;
  for (const SeriesLaunch& step : std::span(steps).last(std::min(steps.size(), kMaxDetailedSteps)))
    addLaunch(page, *step.report, *step.launch, options);
}

void addApplicationOverview(DocumentPage& page, const Report& report, const PageOptions& options) {
  if (report.kernels.size() < 2) return;
  const std::stop_token& stop = options.analysis.stop;
  addApplication(page, page.supportsGraphics() ? buildOverview(report, options.config, stop)
                                               : Overview{.findings = collectApplicationFindings(
                                                              report, options.config, stop)});
}

void addAllKernels(DocumentPage& page, const Report& report, const PageOptions& options,
                   bool withOverview) {
  constexpr std::size_t kMaxKernels = 50;
  const std::vector<KernelGroup> groups = groupLaunchesByKernel(report);
  if (groups.size() > kMaxKernels)
    page.addWarning(
        i18n("This page has the {0} longest of {1} kernels.", kMaxKernels, groups.size()));
  for (const KernelGroup& group : std::span(groups).first(std::min(groups.size(), kMaxKernels))) {
    addKernel(page, report, group, options);
    if (withOverview && &group == groups.data()) addApplicationOverview(page, report, options);
  }
}

}  // namespace stallscope
