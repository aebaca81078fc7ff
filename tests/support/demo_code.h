#pragma once

#include <map>

#include "tests/support/code_fixture.h"
#include "tests/support/demo_kernels.h"

namespace stallscope {

struct DemoInstruction {
  std::string opcode;            ///< With its modifiers.
  double executionsPerWarp = 0;  ///< Executions.
  /// Sectors of a global access, or wavefronts of a shared one.
  double cost = 1;
  double idealCost = 1;
  std::map<std::string, double> stalls;  ///< The weights of those that are sampled here, by reason.
};

struct DemoCode {
  SourceProfile source;                       ///< With no measurements yet.
  std::vector<DemoInstruction> instructions;  ///< One for each of its sites.
};

/// Returns the index of the instruction at which stalls due to `cause` are sampled, or code.size()
/// if there is none.
std::size_t findStalledInstruction(const std::vector<Instruction>& code, std::size_t cause,
                                   const std::string& reason, std::size_t lastExit);

/// Distributes the synthetic measurements of `kernel` over its compiled instructions.
DemoCode buildDemoCode(const DemoKernel& kernel);

}  // namespace stallscope
