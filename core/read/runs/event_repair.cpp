#include "core/read/runs/event_repair.h"

#include <unordered_map>
#include <utility>
#include <vector>

namespace stallscope {
namespace {

constexpr std::int64_t kMaxClockSkewNs = 100'000'000;
/// Clocks that count from boot or from 1970 are past this when a trace starts.
constexpr std::int64_t kMinAbsoluteTimestampNs = 60'000'000'000;
/// Programmatic dependent launch overlaps consecutive kernels of a stream by up to about this time.
constexpr std::int64_t kMaxStreamOverlapNs = 20'000;
/// Some traces round timestamps to microseconds.
constexpr std::int64_t kTimestampRoundingNs = 2000;

bool isOverlong(const GpuEvent& kernel, const GpuEvent& next, Vendor vendor) {
  // The parallel branches of a CUDA graph are recorded on the stream of its launch.
  const bool isSameGraph = vendor == Vendor::Nvidia && kernel.call >= 0 && kernel.call == next.call;
  return !isSameGraph && next.start > kernel.start &&
         kernel.end - next.start >
             (kernel.end > next.end ? kTimestampRoundingNs : kMaxStreamOverlapNs);
}

}  // namespace

std::size_t removeUntimedEvents(Run& run, TimeSpan timedSpan) {
  const bool hasAbsoluteClock =
      timedSpan.start > kMinAbsoluteTimestampNs && timedSpan.start > timedSpan.getDuration();
  return std::erase_if(run.events, [&](const GpuEvent& event) {
    if (event.start > 0) return false;
    const HostCall* call = run.findLaunchCall(event);
    return hasAbsoluteClock || (event.start == 0 && event.end == 0) ||
           (call != nullptr && call->start - event.start > kMaxClockSkewNs);
  });
}

std::size_t shortenOverlongKernels(Run& run) {
  std::size_t count = 0;
  std::unordered_map<std::uint32_t, GpuEvent*> previousByStream;
  for (GpuEvent& event : run.events) {
    if (!isKernelWork(event.work) || event.stream == 0) continue;
    GpuEvent* previous = std::exchange(previousByStream[event.stream], &event);
    if (previous == nullptr || !isOverlong(*previous, event, run.vendor)) continue;
    previous->end = event.start;
    ++count;
  }
  return count;
}

}  // namespace stallscope
