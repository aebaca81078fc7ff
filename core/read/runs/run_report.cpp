#include "core/read/runs/run_report.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "core/base/i18n.h"
#include "core/model/run.h"

namespace stallscope {
namespace {

void appendRunLaunches(const Run& run, std::vector<Launch>& launches) {
  const auto appendLaunch = [&](const std::string& name, const KernelTotal& total) {
    launches.push_back({.vendor = run.vendor,
                        .kernel = name,
                        .device = run.device,
                        .durationNs = total.totalNs / static_cast<double>(total.launchCount),
                        .invocationCount = static_cast<std::uint32_t>(total.launchCount)});
    launches.back().notices.push_back(
        {"run_only", i18nLater("This kernel comes from the trace of a run, which has only its "
                               "time. The Overview leads to its profile, or gives the command "
                               "that collects one.")});
  };
  KernelTotalsBuilder totals(run);
  KernelTotal graphs;
  for (const GpuEvent& event : run.events) {
    if (isKernelWork(event.work)) totals.add({event.name, 1, event.getDurationNs()});
    if (event.work == GpuWork::Graph)
      graphs = {0, graphs.launchCount + 1, graphs.totalNs + event.getDurationNs()};
  }
  for (const KernelTotal& kernel : std::move(totals).finish())
    appendLaunch(run.getName(kernel.name), kernel);
  if (graphs.launchCount > 0) appendLaunch("CUDA_graphs", graphs);
}

}  // namespace

void populateReportFromRuns(std::vector<RunPtr> runs, Report& report) {
  std::vector<Launch> launches;
  std::vector<std::int32_t> gpus;
  for (const RunPtr& run : runs) {
    appendRunLaunches(*run, launches);
    gpus.resize(launches.size(), run->gpu);
  }
  Report listed = makeInMemoryReport(report.path, report.format, std::move(launches));
  for (std::size_t i = 0; i < gpus.size(); ++i) listed.launches[i].gpu = gpus[i];
  listed.files = std::move(report.files);
  listed.runs = std::move(runs);
  report = std::move(listed);
}

bool isRunOnlyReport(const Report& report) {
  return !report.runs.empty() && !report.launches.empty() &&
         std::ranges::contains(report.loadLaunch(0, LaunchParts::Counters).notices, "run_only",
                               &Notice::code);
}

}  // namespace stallscope
