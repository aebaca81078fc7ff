#include "core/analysis/runs/run_time.h"

#include <algorithm>

#include "core/analysis/charts/time_steps.h"
#include "core/base/strings.h"

namespace stallscope {
namespace {

constexpr std::size_t kActivityIntervalCount = 240;

ActivityLane getActivityLane(GpuWork work) {
  if (work == GpuWork::Kernel || work == GpuWork::Graph) return ActivityLane::Compute;
  return work == GpuWork::Communication ? ActivityLane::Communication : ActivityLane::Copies;
}

bool isKernelOrGraphWork(GpuWork work) { return getActivityLane(work) != ActivityLane::Copies; }

/// Calls `visit` with disjoint spans whose union is that of the events for which `includes` holds.
template <typename Predicate, typename Visit>
void forEachCoveredSpan(const Run& run, Predicate includes, Visit visit) {
  std::int64_t coveredEnd = INT64_MIN;
  for (const GpuEvent& event : run.events) {
    if (event.end <= coveredEnd || !includes(event)) continue;
    visit(TimeSpan{std::max(event.start, coveredEnd), event.end});
    coveredEnd = event.end;
  }
}

template <typename Predicate>
double computeUnionNs(const Run& run, const RunSelection& selection, Predicate includes) {
  std::int64_t sum = 0;
  forEachCoveredSpan(run, includes,
                     [&](TimeSpan span) { sum += selection.clipToWindow(span).getDuration(); });
  return static_cast<double>(sum);
}

/// The time of selected work of the kind `isSubject` that overlaps no work of the kind `isCover`.
template <typename SubjectPredicate, typename CoverPredicate>
double computeExposedNs(const Run& run, const RunSelection& selection, SubjectPredicate isSubject,
                        CoverPredicate isCover) {
  return computeUnionNs(run, selection,
                        [&](const GpuEvent& event) {
                          return isCover(event.work) ||
                                 (isSubject(event.work) && selection.isInSelectedRange(event));
                        }) -
         computeUnionNs(run, selection, [&](const GpuEvent& event) { return isCover(event.work); });
}

void accumulateEventTotals(const Run& run, const RunSelection& selection, RunTime& time) {
  double fillNs = 0;
  for (const GpuEvent& event : run.events) {
    if (!selection.includes(event)) continue;
    const double ns = selection.clipToWindow(event).getDurationNs();
    if (isKernelWork(event.work)) {
      ++time.launchCount;
      time.kernelNs = time.kernelNs + ns;
      if (event.work == GpuWork::Communication) time.communicationNs = time.communicationNs + ns;
      const HostCall* call = run.findLaunchCall(event);
      if (call != nullptr && contains(run.getName(call->name), "GraphLaunch"))
        ++time.graphKernelCount;
    } else if (event.work == GpuWork::Fill) {
      fillNs += ns;
    } else if (event.work == GpuWork::Graph) {
      ++time.graphCount;
    } else {
      CopyTime& copies = event.work == GpuWork::CopyToDevice ? time.toDevice
                         : event.work == GpuWork::CopyToHost ? time.toHost
                                                             : time.otherCopies;
      copies.totalNs += ns;
      copies.byteCount +=
          static_cast<double>(event.byteCount) * (Value(ns) / event.getDurationNs()).getNumberOr(1);
      if (event.work != GpuWork::OtherCopy && !event.isPinned) time.unpinnedCopyNs += ns;
    }
  }
  if (time.launchCount == 0 && time.graphCount > 0) time.kernelNs = time.communicationNs = {};
  const double copyNs = time.toDevice.totalNs + time.toHost.totalNs + time.otherCopies.totalNs;
  if (run.tracedCopies || copyNs > 0) time.copyNs = copyNs;
  if (run.tracedCopies || fillNs > 0) time.fillNs = fillNs;
}

}  // namespace

RunActivity computeRunActivity(const Run& run) {
  const TimeSpan span = run.events.empty() ? TimeSpan() : computeRunSpan(run);
  if (span.getDuration() == 0) return {};
  RunActivity activity{span.getDurationNs() / kActivityIntervalCount};
  for (const ActivityLane lane : kActivityLanes) {
    std::vector<double>& percent = activity.percentByLane[static_cast<std::size_t>(lane)];
    percent.resize(kActivityIntervalCount);
    forEachCoveredSpan(
        run, [&](const GpuEvent& event) { return getActivityLane(event.work) == lane; },
        [&](TimeSpan busy) {
          accumulateOverSteps(
              percent, static_cast<double>(busy.start - span.start) / activity.intervalNs,
              static_cast<double>(busy.end - span.start) / activity.intervalNs, 100);
        });
  }
  return activity;
}

RunTime computeRunTime(const Run& run, const RunSelection& selection, GapLimits limits) {
  RunTime time{.kernelNs = 0.0, .communicationNs = 0.0};
  for (const KernelTotal& total : run.totals) {
    time.launchCount += total.launchCount;
    time.kernelNs = time.kernelNs + total.totalNs;
    if (isCommunicationKernel(run.getName(total.name)))
      time.communicationNs = time.communicationNs + total.totalNs;
  }
  if (run.events.empty()) return time;
  accumulateEventTotals(run, selection, time);
  time.idle = attributeIdleTime(run, selection, limits);
  time.busyNs = computeUnionNs(
      run, selection, [&](const GpuEvent& event) { return selection.isInSelectedRange(event); });
  time.spanNs = time.busyNs + time.idle.getTotalNs();
  time.computingNs = computeUnionNs(run, selection, [&](const GpuEvent& event) {
    return isKernelOrGraphWork(event.work) && selection.isInSelectedRange(event);
  });
  if (time.copyNs.isNumber())
    time.exposedCopyNs = computeExposedNs(run, selection, isCopyWork, isKernelOrGraphWork);
  time.exposedCommunicationNs = time.communicationNs;
  if (time.communicationNs > 0) {
    time.exposedCommunicationNs = computeExposedNs(
        run, selection, [](GpuWork work) { return work == GpuWork::Communication; },
        [](GpuWork work) { return work != GpuWork::Communication; });
  }
  return time;
}

}  // namespace stallscope
