#pragma once

#include <map>

#include "core/profile/attribution/causes.h"
#include "core/profile/loops/loop_measures.h"
#include "core/profile/opcode_check.h"
#include "core/program/addresses/access.h"

namespace stallscope {

/// The analysis of one launch's code against its measurements.
struct CodeProfile {
  std::shared_ptr<const MachineCode> code;  ///< Never null; without instructions if there are none.
  OpcodeCheck check;
  Causes causes;
  std::vector<double> causedSamples;   ///< Over all reasons, per instruction.
  std::vector<LoopMeasurement> loops;  ///< Parallel to the code's loops.
  /// For each barrier with stalls: the instruction since the previous barrier that causes the most
  /// samples, which is the likely position of the slow warps.
  std::map<std::uint32_t, std::uint32_t> slowestBeforeBarrier;
  std::vector<Access> accesses;  ///< Global, shared and local, in code order.
  std::vector<Notice> notices;   ///< Decoding failures and count mismatches.

  bool hasInstructions() const { return !code->instructions.empty(); }
};

CodeProfile profileCode(const Launch& launch);

}  // namespace stallscope
