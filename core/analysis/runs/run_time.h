#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/analysis/runs/idle_causes.h"
#include "core/analysis/runs/run_part.h"

namespace stallscope {

enum class ActivityLane : std::uint8_t { Compute, Communication, Copies };
inline constexpr std::array kActivityLanes = {ActivityLane::Compute, ActivityLane::Communication,
                                              ActivityLane::Copies};

/// The busy percentage of each lane in equal intervals of the whole run.
struct RunActivity {
  double intervalNs = 0;
  std::array<std::vector<double>, kActivityLanes.size()> percentByLane;

  const std::vector<double>& getLane(ActivityLane lane) const {
    return percentByLane[static_cast<std::size_t>(lane)];
  }
  std::size_t getIntervalCount() const { return percentByLane.front().size(); }
  double getSpanNs() const { return intervalNs * static_cast<double>(getIntervalCount()); }
};

/// Has no intervals if `run` has no timeline.
RunActivity computeRunActivity(const Run& run);

struct CopyTime {
  double totalNs = 0;
  double byteCount = 0;
};

/// The totals of a part of a run. An input with only totals fills only those of kernels.
struct RunTime {
  std::uint64_t launchCount = 0;
  std::uint64_t graphCount = 0;        ///< Traced as a whole.
  std::uint64_t graphKernelCount = 0;  ///< Of `launchCount`: launched as nodes of a graph.
  Value kernelNs;         ///< A sum, like copyNs and fillNs. Not collected if all are in graphs.
  Value spanNs;           ///< Busy time plus idle time.
  Value busyNs;           ///< The union of all events.
  Value computingNs;      ///< The union of the kernels and graphs.
  Value communicationNs;  ///< The part of `kernelNs` in communication kernels.
  Value exposedCommunicationNs;  ///< Communication that overlaps no other kernel, graph or copy.
  Value copyNs;
  Value fillNs;
  Value exposedCopyNs;        ///< Copy time that overlaps no kernel.
  double unpinnedCopyNs = 0;  ///< Of host copies that are not known to use pinned memory.
  CopyTime toDevice;
  CopyTime toHost;
  CopyTime otherCopies;
  IdleBreakdown idle;

  Value getIdleNs() const { return spanNs - busyNs; }
  /// Kernels that overlap take less of the span than their sum.
  Value getKernelFractionOfSpan() const {
    return (computingNs < kernelNs ? computingNs : kernelNs) / spanNs;
  }
  Value toPctOfSpan(Value ns) const { return 100 * ns / spanNs; }
};

RunTime computeRunTime(const Run& run, const RunSelection& selection, GapLimits limits);

}  // namespace stallscope
