#include "core/analysis/runs/idle_causes.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "core/base/strings.h"

namespace stallscope {
namespace {

/// Copies can block too, even asynchronous ones if the host memory is not pinned.
bool canWaitForGpu(std::string_view function) {
  return contains(function, "Synchronize") || contains(function, "Memcpy") ||
         function.ends_with("Free") || function.ends_with("Free_v2");
}

void addGap(IdleGaps& gaps, double ns) {
  if (ns > 0) gaps = {gaps.count + 1, gaps.totalNs + ns, std::max(gaps.longestNs, ns)};
}

class GapAttributor {
 public:
  GapAttributor(const Run& run, const RunSelection& selection, GapLimits limits)
      : run_(run), selection_(selection), limits_(limits) {}

  /// Attributes the gap between `previous` and `next`.
  void attributeGap(const GpuEvent& previous, const GpuEvent& next, bool isNextToShortKernel) {
    const TimeSpan gap{previous.end, next.start};
    if (isTruncated_) return add(IdleCause::Unknown, getSelectedNs(gap));
    const HostCall* launch = run_.findLaunchCall(next);
    const TimeSpan host{gap.start, launch != nullptr ? findSubmissionTime(*launch, gap) : gap.end};
    const double blockedNs = attributeBlockingCalls(host, launch);
    const double lateNs = getSelectedNs(host) - blockedNs;
    add(IdleCause::HostBlocked, blockedNs);
    if (launch == nullptr) return add(IdleCause::Unknown, lateNs);
    add(IdleCause::HostLate, lateNs);
    const bool isLaunchBound = isNextToShortKernel && host.getDurationNs() < limits_.longGapNs;
    addGap(isLaunchBound ? result_.launchBound : result_.hostWork, lateNs);
    const TimeSpan queued{host.end, gap.end};
    const bool followsOtherStream =
        previous.stream != next.stream && previous.stream != 0 && next.stream != 0;
    add(followsOtherStream || queued.getDurationNs() > limits_.launchLatencyNs
            ? IdleCause::StreamWait
            : IdleCause::LaunchLatency,
        getSelectedNs(queued));
  }

  IdleBreakdown finish() && {
    for (const auto& [name, ns] : blockedNsByName_) {
      if (ns > 0) result_.blockingCalls.push_back({run_.getName(name), ns});
    }
    std::ranges::stable_sort(result_.blockingCalls, std::greater(), &BlockingCall::idleNs);
    return std::move(result_);
  }

 private:
  double getSelectedNs(TimeSpan span) const {
    return selection_.clipToWindow(span).getDurationNs();
  }
  void add(IdleCause cause, double ns) {
    addGap(result_.gapsByCause[static_cast<std::size_t>(cause)], ns);
  }

  /// The time within `gap` from which the host no longer delays the work of `launch`.
  std::int64_t findSubmissionTime(const HostCall& launch, TimeSpan gap) const {
    // A synchronous copy is queued when its call starts, but the call returns only after the copy.
    const bool isQueuedCopy = launch.start <= gap.start &&
                              gap.getDurationNs() <= limits_.launchLatencyNs &&
                              canWaitForGpu(run_.getName(launch.name));
    if (isQueuedCopy || launch.end <= gap.start) return gap.start;
    // An earlier launch would have hidden the latency too.
    return static_cast<double>(gap.end - launch.end) <= limits_.launchLatencyNs ? gap.end
                                                                                : launch.end;
  }

  /// Returns the time of `host` in which the launching thread was blocked. If `launch` is null, any
  /// thread counts.
  double attributeBlockingCalls(TimeSpan host, const HostCall* launch) {
    double totalNs = 0;
    std::int64_t attributedEnd = host.start;
    const auto attributeCall = [&](const HostCall& call) {
      TimeSpan blocked{std::max(call.start, attributedEnd), std::min(call.end, host.end)};
      if (blocked.end < blocked.start) return;
      const bool canWait = canWaitForGpu(run_.getName(call.name));
      if (canWait && call.start < host.start && &call != launch) {
        // The call drained the GPU's queue, which also causes the delay until the next launch.
        if (launch != nullptr && static_cast<double>(host.end - blocked.end) < limits_.longGapNs)
          blocked.end = host.end;
      } else if (blocked.getDurationNs() <
                 (canWait ? limits_.launchLatencyNs : limits_.longGapNs)) {
        return;
      }
      blockedNsByName_[call.name] += getSelectedNs(blocked);
      totalNs += getSelectedNs(blocked);
      attributedEnd = blocked.end;
    };
    const std::vector<HostCall>& calls = run_.tables->calls;
    for (auto call = std::ranges::lower_bound(calls, host.start, {}, &TimeSpan::end);
         call != calls.end() && call->end <= host.end && attributedEnd < host.end; ++call) {
      if (launch != nullptr ? call->thread == launch->thread && call->process == launch->process
                            : run_.isUsedByProcess(call->process))
        attributeCall(*call);
    }
    if (launch != nullptr && launch->end > host.end) attributeCall(*launch);
    return totalNs;
  }

  const Run& run_;
  const RunSelection& selection_;
  GapLimits limits_;
  /// A trace need not be in the order of time, so any gap may hold work that was cut off.
  bool isTruncated_ = std::ranges::contains(run_.notices, "truncated", &Notice::code);
  IdleBreakdown result_;
  std::map<std::uint32_t, double> blockedNsByName_;
};

}  // namespace

std::string_view getIdleCauseKey(IdleCause cause) {
  constexpr std::array<std::string_view, kIdleCauses.size()> kKeys = {
      "host_late", "host_blocked", "stream_wait", "launch_latency", "unknown"};
  return kKeys[static_cast<std::size_t>(cause)];
}

double IdleBreakdown::getTotalNs() const {
  return std::ranges::fold_left(
      gapsByCause, 0.0, [](double sum, const IdleGaps& gaps) { return sum + gaps.totalNs; });
}

IdleBreakdown attributeIdleTime(const Run& run, const RunSelection& selection, GapLimits limits) {
  GapAttributor attributor(run, selection, limits);
  const auto isKernelOrGraph = [](const GpuEvent& event) {
    return isKernelWork(event.work) || event.work == GpuWork::Graph;
  };
  auto nextKernel = std::ranges::find_if(run.events, isKernelOrGraph);
  const auto isNextKernelShort = [&] {
    return nextKernel != run.events.end() && nextKernel->getDurationNs() < limits.shortKernelNs;
  };
  bool followsShortKernel = false;
  const GpuEvent* previous = nullptr;  // The started event that ends last.
  for (const GpuEvent& event : run.events) {
    if (previous != nullptr && event.start > previous->end &&
        selection.isInSelectedRange(*previous) && selection.isInSelectedRange(event))
      attributor.attributeGap(*previous, event, followsShortKernel || isNextKernelShort());
    if (previous == nullptr || event.end > previous->end) previous = &event;
    if (!isKernelOrGraph(event)) continue;
    followsShortKernel = isNextKernelShort();
    nextKernel = std::find_if(nextKernel + 1, run.events.end(), isKernelOrGraph);
  }
  return std::move(attributor).finish();
}

}  // namespace stallscope
