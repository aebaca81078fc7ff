#pragma once

#include <cstdint>
#include <vector>

#include "core/profile/attribution/scoreboard_producers.h"

namespace stallscope {

/// The memory operations that AMD's s_waitcnt at `instructionIndex` waits for: those on its
/// counter, except the newest N and those completed by an earlier wait. May contain duplicates.
std::vector<CandidateProducer> findWaitcntProducers(const MachineCode& code, BackwardWalk& walk,
                                                    std::uint32_t instructionIndex);

}  // namespace stallscope
