#include "core/analysis/runs/run_summary.h"

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <utility>

#include "core/analysis/runs/run_rules.h"
#include "core/base/weighted_median.h"
#include "core/metrics/launch_scope.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

/// `launches` has all launches of `kernel` in the run, in order.
void describeKernelLaunches(RunKernel& kernel, const std::vector<const GpuEvent*>& launches,
                            const Run& run, const RunSelection& selection) {
  std::vector<const GpuEvent*> selected;
  Value idleSmNs = 0.0;
  for (const GpuEvent* event : launches) {
    if (!selection.includes(*event)) continue;
    selected.push_back(event);
    kernel.hasSeveralShapes |= event->shape != selected.front()->shape;
    const Value filled = computeExtentVolume(run.tables->shapes[event->shape].grid) / run.smCount;
    if (!(filled >= 1))
      idleSmNs = idleSmNs + (1 - filled) * selection.clipToWindow(*event).getDurationNs();
  }
  kernel.idleSmsPct = 100 * idleSmNs / kernel.totalNs;
  const GpuEvent* typical = findWeightedMedian(
      std::span(selected),
      [](const GpuEvent* a, const GpuEvent* b) {
        return a->getDuration() != b->getDuration() ? a->getDuration() > b->getDuration() : a < b;
      },
      [](const GpuEvent* event) { return event->getDurationNs(); });
  kernel.typicalNs = typical->getDurationNs();
  kernel.typicalShape = run.tables->shapes[typical->shape];
  kernel.launchesBeforeTypical = std::ranges::lower_bound(launches, typical) - launches.begin();
}

std::vector<RunKernel> summarizeRunKernels(const Run& run, const RunSelection& selection,
                                           Value kernelNs) {
  KernelTotalsBuilder builder(run);
  std::vector<std::vector<const GpuEvent*>> launchesByName(run.tables->names.size());
  for (const GpuEvent& event : run.events) {
    if (!isKernelWork(event.work)) continue;
    launchesByName[event.name].push_back(&event);
    if (selection.includes(event))
      builder.add({event.name, 1, selection.clipToWindow(event).getDurationNs()});
  }
  const std::vector<KernelTotal> totals = std::move(builder).finish();
  std::vector<std::string> names;
  names.reserve(totals.size());
  for (const KernelTotal& total : totals) names.push_back(run.getName(total.name));
  std::vector<std::string> shortNames = makeShortKernelNames(names);
  std::vector<RunKernel> kernels;
  for (std::size_t i = 0; i < totals.size(); ++i) {
    const KernelTotal& total = totals[i];
    RunKernel& kernel =
        kernels.emplace_back(std::move(names[i]), std::move(shortNames[i]), total.launchCount,
                             total.totalNs, 100 * Value(total.totalNs) / kernelNs);
    kernel.typicalNs = kernel.getMeanNs();
    kernel.isCommunication = isCommunicationKernel(kernel.kernel);
    if (!run.events.empty())
      describeKernelLaunches(kernel, launchesByName[total.name], run, selection);
  }
  return kernels;
}

std::vector<RangeTime> summarizeRunRanges(const Run& run, const RunSelection& selection,
                                          Value kernelNs) {
  const std::vector<RunRange>& ranges = run.tables->ranges;
  std::vector<KernelTotal> selfTotals(ranges.size());
  for (const GpuEvent& event : run.events) {
    for (const int range : event.ranges) {
      if (range < 0 || !isKernelWork(event.work) || !selection.includes(event)) continue;
      ++selfTotals[range].launchCount;
      selfTotals[range].totalNs += selection.clipToWindow(event).getDurationNs();
    }
  }
  struct Sum {
    RangeTime time;
    int lastAdded = -1;  ///< A range nested in one of the same name counts once.
  };
  std::map<std::pair<RangeKind, std::uint32_t>, Sum> byName;
  for (int inner = 0; inner < std::ssize(ranges); ++inner) {
    for (int range = inner; range >= 0 && selfTotals[inner].launchCount > 0;
         range = ranges[range].parent) {
      Sum& sum = byName[{ranges[range].kind, ranges[range].name}];
      if (std::exchange(sum.lastAdded, inner) == inner) continue;
      sum.time.launchCount += selfTotals[inner].launchCount;
      sum.time.kernelNs += selfTotals[inner].totalNs;
      if (range == inner) sum.time.selfNs += selfTotals[inner].totalNs;
    }
  }
  std::vector<RangeTime> times;
  for (auto& [key, sum] : byName) {
    sum.time.name = run.getName(key.second);
    sum.time.kind = key.first;
    sum.time.sharePct = 100 * Value(sum.time.kernelNs) / kernelNs;
    times.push_back(std::move(sum.time));
  }
  std::stable_sort(times.begin(), times.end(),
                   [](const RangeTime& a, const RangeTime& b) { return a.kernelNs > b.kernelNs; });
  return times;
}

}  // namespace

RunSummary summarizeRun(const RunPtr& run, const Config& config, const RunPart& part) {
  const Launch emptyLaunch{.vendor = run->vendor};
  LaunchScope scope(emptyLaunch, config);
  const GapLimits limits{scope.getLimit("run_short_kernel_ns"), scope.getLimit("long_gap_ns"),
                         scope.getLimit("run_launch_latency_ns")};
  const std::optional<TimeSpan> steadyState = findSteadyState(*run, limits.longGapNs);
  const RunSelection selection(*run, part, steadyState);
  const auto toRelativeSpan =
      [origin = run->events.empty() ? 0 : run->events.front().start](TimeSpan span) {
        return TimeSpan{span.start - origin, span.end - origin};
      };
  RunSummary summary{run,
                     part,
                     toRelativeSpan(selection.getWindow()),
                     steadyState.transform(toRelativeSpan),
                     computeRunActivity(*run),
                     computeRunTime(*run, selection, limits),
                     computeStepTimes(*run, selection)};
  for (StepTime& step : summary.steps) step.span = toRelativeSpan(step.span);
  if (part.range.empty()) summary.straggler = findStraggler(*run, selection.getWindow());
  summary.kernels = summarizeRunKernels(*run, selection, summary.time.kernelNs + run->unlistedNs);
  summary.ranges = summarizeRunRanges(*run, selection, summary.time.kernelNs);
  summary.findings = evaluateRunRules(summary, config);
  return summary;
}

}  // namespace stallscope
