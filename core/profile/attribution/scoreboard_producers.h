#pragma once

#include "core/profile/attribution/backward_walk.h"
#include "core/profile/attribution/cause_link.h"

namespace stallscope {

/// An instruction that may be the cause of a stall.
struct CandidateProducer {
  std::uint32_t instructionIndex = 0;
  WaitKind kind = WaitKind::Plain;
  bool isReadDependency = false;  ///< The wait is for its operand read, not its result.
};

/// The instructions that may be in flight when `instructionIndex` waits on a scoreboard, or on the
/// counted wait just before it. Code without scoreboards uses register dependencies. May contain
/// duplicates.
std::vector<CandidateProducer> findScoreboardCandidates(const MachineCode& code, BackwardWalk& walk,
                                                        std::uint32_t instructionIndex);

}  // namespace stallscope
