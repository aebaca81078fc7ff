#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/runs/run_part.h"

namespace stallscope {

/// Why the GPU is idle, judged by the launch call of the work that ends the gap.
enum class IdleCause : std::uint8_t {
  HostLate,       ///< The launch call had not returned, and the host was not blocked.
  HostBlocked,    ///< The launching thread was in a blocking API call.
  StreamWait,     ///< The work was queued, and waited for something outside its stream.
  LaunchLatency,  ///< The work was queued, and the gap is as short as a dispatch.
  Unknown,        ///< The trace lacks the launch call.
};
inline constexpr std::array kIdleCauses = {IdleCause::HostLate, IdleCause::HostBlocked,
                                           IdleCause::StreamWait, IdleCause::LaunchLatency,
                                           IdleCause::Unknown};

/// The spelling in JSON.
std::string_view getIdleCauseKey(IdleCause cause);

struct IdleGaps {
  std::uint64_t count = 0;
  double totalNs = 0;
  double longestNs = 0;
};

struct BlockingCall {
  std::string name;
  double idleNs = 0;
};

/// A partition of the idle time. A gap is split if its cause changes.
struct IdleBreakdown {
  std::array<IdleGaps, kIdleCauses.size()> gapsByCause{};
  IdleGaps launchBound;                     ///< Of HostLate: short gaps next to a short kernel.
  IdleGaps hostWork;                        ///< The rest of HostLate.
  std::vector<BlockingCall> blockingCalls;  ///< Of HostBlocked, by descending time.

  const IdleGaps& getGaps(IdleCause cause) const {
    return gapsByCause[static_cast<std::size_t>(cause)];
  }
  double getTotalNs() const;
};

struct GapLimits {
  double shortKernelNs = 0;
  double longGapNs = 0;
  double launchLatencyNs = 0;  ///< The longest delay between a launch call's return and its work.
};

/// Attributes the gaps inside the window of `selection` whose adjacent events are both in its
/// ranges.
IdleBreakdown attributeIdleTime(const Run& run, const RunSelection& selection, GapLimits limits);

}  // namespace stallscope
