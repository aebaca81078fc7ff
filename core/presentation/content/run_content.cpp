#include "core/presentation/content/run_content.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>
#include <utility>
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/presentation/content/analysis_content.h"
#include "core/presentation/wording/wording.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxRunRowsShown = 15;
constexpr std::size_t kMaxCommandsShown = 3;
constexpr double kHotKernelPct = 5;

void addRunActivity(DocumentPage& page, const RunActivity& activity) {
  for (const ActivityLane lane : kActivityLanes) {
    const std::vector<double>& percent = activity.getLane(lane);
    if (std::ranges::none_of(percent, [](double value) { return value > 0; })) continue;
    PlotCurve curve{
        getActivityLaneLabel(lane), PlotCurve::Style::Area, {}, static_cast<std::size_t>(lane)};
    for (std::size_t interval = 0; interval < percent.size(); ++interval) {
      for (const std::size_t edge : {interval, interval + 1})
        curve.points.push_back(
            {static_cast<double>(edge) * activity.intervalNs, percent[interval]});
    }
    page.addPlot({i18n("Activity over time"),
                  {i18n("Time"), "ns", 0, activity.getSpanNs()},
                  {i18n("Busy"), "%", 0, 100},
                  {std::move(curve)},
                  130});
  }
}

void addRunKernels(DocumentPage& page, const ProfiledRun& run) {
  const std::vector<RunKernel>& kernels = run.summary->kernels;
  if (kernels.empty()) return;
  TextGrid grid{{"#", i18n("Share"), i18n("Time"), i18n("Launches"), i18n("Mean"), i18n("Grid"),
                 i18n("Block"), i18n("Profile"), i18n("Kernel")},
                "rrrrrrrll"};
  for (std::size_t i = 0; i < kernels.size(); ++i) {
    if (i >= kMaxRunRowsShown && !run.profiles[i].report) continue;
    grid.rows.push_back({std::to_string(i), formatPercent(kernels[i].sharePct),
                         formatDuration(kernels[i].totalNs), formatCount(kernels[i].launchCount),
                         formatDuration(kernels[i].getMeanNs()), formatKernelGrid(kernels[i]),
                         formatRunExtent(kernels[i].typicalShape.block),
                         formatProfileLabel(run.profiles[i]), kernels[i].shortName});
    grid.heat.push_back(kernels[i].sharePct.getNumberOr(0) / 100);
  }
  page.addHeading(2, i18n("Kernels"));
  page.addGrid(grid);
  if (std::ranges::any_of(kernels | std::views::take(kMaxRunRowsShown),
                          &RunKernel::hasSeveralShapes))
    page.addParagraph(getSeveralShapesNote());
  if (grid.rows.size() < kernels.size())
    page.addParagraph(i18n("These are {0} of {1}.", grid.rows.size(), kernels.size()));
  for (std::size_t i = 0, shownCount = 0; i < kernels.size() && shownCount < kMaxCommandsShown;
       ++i) {
    if (run.profiles[i].command.empty() ||
        (shownCount > 0 && !(kernels[i].sharePct >= kHotKernelPct)))
      continue;
    ++shownCount;
    page.addParagraph(i18n("To profile kernel {0}:", i));
    page.addCodeBlock(run.profiles[i].command);
  }
}

void addRunRanges(DocumentPage& page, const RunSummary& summary, RangeKind kind,
                  const std::string& title) {
  TextGrid grid{{i18n("Share"), i18n("Time"), i18n("Directly"), i18n("Launches"), i18n("Name")},
                "rrrrl"};
  for (const RangeTime& range : summary.ranges) {
    if (range.kind != kind || grid.rows.size() == kMaxRunRowsShown) continue;
    grid.rows.push_back({formatPercent(range.sharePct), formatDuration(range.kernelNs),
                         formatDuration(range.selfNs), formatCount(range.launchCount), range.name});
  }
  if (grid.rows.empty()) return;
  page.addHeading(2, title);
  page.addGrid(grid);
}

}  // namespace

std::string formatRunHeadline(const RunTime& time) {
  if (!time.spanNs.isNumber())
    return i18n("Kernels take {0}. Idle time was not collected", formatDuration(time.kernelNs));
  return i18n("The GPU is busy for {0} of the run: {1} of {2}",
              formatPercent(time.toPctOfSpan(time.busyNs)), formatDuration(time.busyNs),
              formatDuration(time.spanNs));
}

std::string formatRunTotals(const RunSummary& summary) {
  const RunTime& time = summary.time;
  return joinSummaryItems(
      {summary.run->device,
       time.kernelNs.isNumber() ? i18n("Kernels: {0} in {1}", formatCount(time.launchCount),
                                       formatDuration(time.kernelNs))
                                : "",
       time.graphCount > 0 ? i18n("Graphs: {0}", formatCount(time.graphCount)) : "",
       time.communicationNs > 0
           ? i18n("Communication: {0}, exposed: {1}", formatDuration(time.communicationNs),
                  formatDuration(time.exposedCommunicationNs))
           : "",
       i18n("Copies: {0}", formatDuration(time.copyNs)),
       time.fillNs > 0 ? i18n("Fills: {0}", formatDuration(time.fillNs)) : "",
       time.spanNs.isNumber() ? i18n("Idle: {0}", formatDuration(time.getIdleNs())) : ""});
}

void addTruncatedGrid(DocumentPage& page, const std::string& title, TextGrid grid) {
  if (grid.rows.empty()) return;
  const std::size_t rowCount = grid.rows.size();
  grid.rows.resize(std::min(rowCount, kMaxRunRowsShown));
  page.addHeading(2, title);
  page.addGrid(grid);
  if (grid.rows.size() < rowCount)
    page.addParagraph(i18n("These are {0} of {1}.", grid.rows.size(), rowCount));
}

std::string formatRunPart(const RunSummary& summary) {
  const auto formatSpan = [](TimeSpan span) {
    return i18n("{0} to {1}", formatDuration(static_cast<double>(span.start)),
                formatDuration(static_cast<double>(span.end)));
  };
  const auto isWholeSpan = [&](TimeSpan span) {
    return span.getDurationNs() + 1 >= summary.activity.getSpanNs();
  };
  std::vector<std::string> items;
  if (!summary.part.range.empty()) items.push_back(i18n("Range: {0}", summary.part.range));
  if (!isWholeSpan(summary.window))
    items.push_back(i18n("Selected: {0}", formatSpan(summary.window)));
  if (summary.steadyState) {
    items.push_back(isWholeSpan(*summary.steadyState)
                        ? i18n("Steady state: the whole run")
                        : i18n("Steady state: {0}", formatSpan(*summary.steadyState)));
  } else if (summary.part.isSteadyState) {
    items.push_back(i18n("No steady state was found"));
  }
  if (!summary.steps.empty()) {
    items.push_back(i18n("Steps: {0}, median {1}", formatCount(summary.steps.size()),
                         formatDuration(computeMedianStepNs(summary.steps))));
  }
  if (summary.straggler) {
    items.push_back(i18n("The other GPUs wait {0} for GPU {1}",
                         formatDuration(summary.straggler->meanWaitNs), summary.straggler->gpu));
  }
  return joinSummaryItems(std::move(items));
}

std::string formatRunExtent(const Extent& extent) {
  if (!computeExtentVolume(extent).isNumber()) return "–";
  const std::size_t axisCount = extent[2] > 1 ? 3 : extent[1] > 1 ? 2 : 1;
  return fmt::format("{}", fmt::join(std::span(extent).first(axisCount), "×"));
}

std::string formatKernelGrid(const RunKernel& kernel) {
  return formatRunExtent(kernel.typicalShape.grid) + (kernel.hasSeveralShapes ? "*" : "");
}

std::string getSeveralShapesNote() {
  return i18n("* The grid and block of the typical launch; other launches have others.");
}

std::string getActivityLaneLabel(ActivityLane lane) {
  if (lane == ActivityLane::Compute) return i18n("Compute");
  return lane == ActivityLane::Communication ? i18n("Communication") : i18n("Copies and fills");
}

std::string getIdleCauseLabel(IdleCause cause) {
  switch (cause) {
    case IdleCause::HostLate:
      return i18n("The host launched late");
    case IdleCause::HostBlocked:
      return i18n("The host was blocked");
    case IdleCause::StreamWait:
      return i18n("Queued, waiting for another stream");
    case IdleCause::LaunchLatency:
      return i18n("Queued, launch latency");
    case IdleCause::Unknown:
      return i18n("The trace does not say");
  }
  std::unreachable();
}

TextGrid buildIdleGrid(const RunTime& time) {
  TextGrid grid{{i18n("Cause"), i18n("Time"), i18n("Share of the run"), i18n("Gaps")}, "lrrr"};
  for (const IdleCause cause : kIdleCauses) {
    const IdleGaps& gaps = time.idle.getGaps(cause);
    if (gaps.count == 0) continue;
    std::string label = getIdleCauseLabel(cause);
    if (cause == IdleCause::HostBlocked && !time.idle.blockingCalls.empty())
      label += " (" + time.idle.blockingCalls.front().name +
               (time.idle.blockingCalls.size() > 1 ? ", …)" : ")");
    grid.rows.push_back({label, formatDuration(gaps.totalNs),
                         formatPercent(time.toPctOfSpan(gaps.totalNs)), formatCount(gaps.count)});
  }
  return grid;
}

TextGrid buildStepGrid(const RunSummary& summary) {
  TextGrid grid{{i18n("Step"), i18n("Start"), i18n("Time"), i18n("Kernel time"), i18n("Launches")},
                "lrrrr"};
  for (const StepTime& step : summary.steps) {
    grid.rows.push_back({step.name, formatDuration(static_cast<double>(step.span.start)),
                         formatDuration(step.getTimeNs()), formatDuration(step.kernelNs),
                         formatCount(step.launchCount)});
  }
  return grid;
}

std::string formatRunGain(const RunFinding& finding) {
  if (!finding.gain.percent.isNumber()) return i18n("no gain estimate");
  return i18n("up to {0}% of the run", std::ceil(finding.gain.percent.getNumberOr(0)));
}

std::string formatProfileLabel(const KernelProfile& profile) {
  if (!profile.report) return "–";
  return fmt::format("{} #{}{}", getBaseName(profile.report->path), profile.launch,
                     profile.warnings.empty() ? "" : " ⚠");
}

std::vector<Notice> collectRunNotices(const ProfiledRun& run) {
  std::vector<Notice> notices = run.notices;
  for (const KernelProfile& profile : run.profiles)
    notices.insert(notices.end(), profile.warnings.begin(), profile.warnings.end());
  return notices;
}

void addRunVerdict(DocumentPage& page, const ProfiledRun& run) {
  const RunSummary& summary = *run.summary;
  page.addHeading(
      1, i18n("The run in {0}, GPU {1}", getBaseName(summary.run->path), summary.run->gpu));
  page.addHeading(2, formatRunHeadline(summary.time));
  page.addParagraph(formatRunTotals(summary));
  if (const std::string part = formatRunPart(summary); !part.empty()) page.addParagraph(part);
  for (const Notice& notice : collectRunNotices(run)) page.addWarning(notice.text);
  addRunActivity(page, summary.activity);
  for (std::size_t i = 0; i < summary.findings.size(); ++i) {
    const RunFinding& finding = summary.findings[i];
    page.addHeading(3, fmt::format("{}. {} ({}) [{}]", i + 1, finding.title, formatRunGain(finding),
                                   finding.rule));
    page.addParagraph(finding.text);
    page.addParagraph(finding.caveat.empty() ? finding.advice
                                             : finding.advice + " " + finding.caveat);
  }
  if (run.findings.empty()) return;
  page.addHeading(2, i18n("Findings of the profiles, weighted by the run"));
  page.addGrid(buildApplicationFindingsGrid(run.findings));
  if (run.plans.empty()) return;
  page.addHeading(2, i18n("The best plan for each kernel"));
  page.addGrid(buildApplicationFindingsGrid(run.plans));
}

void addRun(DocumentPage& page, const ProfiledRun& run) {
  addRunVerdict(page, run);
  addTruncatedGrid(page, i18n("Idle time by cause"), buildIdleGrid(run.summary->time));
  addRunKernels(page, run);
  addTruncatedGrid(page, i18n("Steps"), buildStepGrid(*run.summary));
  addRunRanges(page, *run.summary, RangeKind::Marked, i18n("Kernel time by range"));
  addRunRanges(page, *run.summary, RangeKind::Operator, i18n("Kernel time by operator"));
}

}  // namespace stallscope
