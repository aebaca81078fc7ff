#pragma once

#include <vector>

#include "core/program/addresses/access.h"

namespace stallscope {

/// A sector that a request touches, or a bank.
struct LaneTarget {
  std::uint32_t usedBytes = 0;  ///< Sectors only: one bit per byte.
  bool followsGap = false;      ///< Untouched sectors precede it.
  int wordCount = 0;            ///< Banks only: the distinct words requested.
};

/// The sector or bank that each lane of a warp accesses, for the lane diagram.
struct LaneMap {
  bool showsBanks = false;
  bool hasConflict = false;
  std::vector<LaneTarget> targets;  ///< Empty if the lanes are not known.
  /// Per lane: target index plus the fractional offset of the center of its bytes; -1 if inactive.
  std::array<double, kWarpLanes> positions{};
};

LaneMap buildLaneMap(const Access& access);

}  // namespace stallscope
