#pragma once

#include <string_view>

#include "core/profile/attribution/scoreboard_producers.h"

namespace stallscope {

/// Where to search for the cause of a stall.
enum class AttributionStrategy : std::uint8_t {
  Self,
  Previous,
  LongScoreboard,
  ShortScoreboard,
  Barrier,
  Wgmma,
  Stores,
  Branch,
  Fence,
  Sleep,
  Waitcnt,
};

/// `reason` is the name used in the stall counters.
AttributionStrategy getAttributionStrategy(std::string_view reason);

/// The distinct candidate causes of a stall at `instructionIndex`. Empty if there is none.
std::vector<CandidateProducer> findCandidateProducers(const MachineCode& code, BackwardWalk& walk,
                                                      std::uint32_t instructionIndex,
                                                      AttributionStrategy strategy);

}  // namespace stallscope
