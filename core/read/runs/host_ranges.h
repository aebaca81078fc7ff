#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/model/run.h"

namespace stallscope {

/// The `thread` of a start/end range, which belongs to no thread.
inline constexpr std::uint64_t kNoThread = UINT64_MAX;

/// One occurrence of an NVTX or ROCTx range, an annotation or an operator.
struct HostRange : TimeSpan {
  std::uint64_t thread = 0;
  std::uint32_t process = 0;
  std::uint32_t name = 0;
  bool appliesToAllThreads = false;
};

using InnermostRanges = std::array<int, kRangeKindCount>;

/// Finds the ranges that contain each launch call. An operator contains the calls of its own
/// thread. A marked range contains those of the whole process, except for a thread that is in an
/// independent range: one that the marked range does not enclose.
class HostRanges {
 public:
  void addRange(const HostRange& range, RangeKind kind) {
    rangesByKind_[static_cast<std::size_t>(kind)].push_back(range);
  }

  /// Call once. Fills `tables.ranges`, and returns indexes into it, parallel to `tables.calls`.
  /// Only the calls at `launchIndexes` are assigned.
  std::vector<InnermostRanges> assignCalls(std::vector<std::uint32_t> launchIndexes,
                                           TraceTables& tables, std::vector<Notice>& notices);

 private:
  std::array<std::vector<HostRange>, kRangeKindCount> rangesByKind_;
};

}  // namespace stallscope
