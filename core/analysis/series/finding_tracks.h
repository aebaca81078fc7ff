#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "core/analysis/compare/compared_side.h"
#include "core/analysis/launch/analysis.h"

namespace stallscope {

/// How a finding changed since the previous step.
enum class Trend : std::uint8_t {
  Absent,
  Unknown,  ///< The required counters were not collected.
  Present,  ///< There is no estimate to compare with.
  New,
  Increased,
  Unchanged,
  Decreased,
  Resolved,
};

/// The spelling in JSON.
std::string_view getTrendKey(Trend trend);

struct FindingState {
  Trend trend = Trend::Absent;
  Value gainPct;
  Value removableNs;  ///< The time that its cause takes.
  Value remainingNs;  ///< The rest of the duration.
};

/// A rule that is among the findings of any step.
struct FindingTrack {
  std::string rule;
  std::string title;  ///< All of its titles, in step order.
  std::vector<FindingState> steps;
};

std::vector<FindingTrack> buildFindingTracks(const std::vector<AnalyzedSide>& steps);

}  // namespace stallscope
