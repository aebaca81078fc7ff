#pragma once

#include "core/profile/weighted_code.h"

namespace stallscope {

struct HotInstruction {
  CodeLocation location;
  double causedPct = 0;  ///< Of all kernel samples, as is `waitingPct`.
  double waitingPct = 0;
};

/// The loop of WeightedCode::getHotLoopIndex(), with its samples.
struct HotLoop {
  int id = 0;  ///< As in CodeListing.
  Value iterations;
  double percent = 0;  ///< Of all samples, with inner loops.
  std::size_t instructionCount = 0;
  std::vector<HotInstruction> instructions;  ///< In code order; of a long loop, the hottest.
  CodeLocation location;                     ///< Of its last instruction; see formatLoopLabel().
};

/// Empty without samples or without a hot loop.
std::optional<HotLoop> describeHotLoop(const WeightedCode& weightedCode, bool rollUpInlined);

}  // namespace stallscope
