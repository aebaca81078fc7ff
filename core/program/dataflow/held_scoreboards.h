#pragma once

#include "core/program/cfg/control_flow.h"

namespace stallscope {

/// Per instruction: a mask of the scoreboards that may be held before it. All are assumed held at a
/// callee's entry and after a call.
std::vector<std::uint8_t> computeHeldScoreboards(std::span<const Instruction> code,
                                                 const ControlFlow& flow);

/// The mask of scoreboards that are free once the instruction has issued.
inline std::uint8_t getClearedScoreboards(const Scoreboards& scoreboards) {
  return scoreboards.waitMask | (scoreboards.maxOutstanding == 0 ? scoreboards.countedMask : 0);
}

}  // namespace stallscope
