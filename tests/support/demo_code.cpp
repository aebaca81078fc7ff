#include "tests/support/demo_code.h"

#include "core/profile/accesses/accesses.h"

namespace stallscope {

std::size_t findStalledInstruction(const std::vector<Instruction>& code, std::size_t cause,
                                   const std::string& reason, std::size_t lastExit) {
  if (reason == "drain") return lastExit + 1;
  if (reason.ends_with("_throttle")) return cause;
  const auto waitsForCause = [&](const Scoreboards& scoreboards) {
    return ((scoreboards.waitMask | scoreboards.countedMask) & code[cause].scoreboards.writeMask) !=
           0;
  };
  std::size_t instructionIndex = cause + 1;
  while (reason.ends_with("_scoreboard") && instructionIndex < code.size() &&
         !waitsForCause(code[instructionIndex].scoreboards)) {
    ++instructionIndex;
  }
  // A counted wait is sampled on the next instruction.
  const bool isCountedWait = reason.ends_with("_scoreboard") && instructionIndex < code.size() &&
                             code[instructionIndex].getKind() == InstructionKind::CountedWait;
  return isCountedWait ? instructionIndex + 1 : instructionIndex;
}

DemoCode buildDemoCode(const DemoKernel& kernel) {
  const std::shared_ptr<const Program> program = loadDemoProgram(kernel);
  const MachineCode code = decodeMachineCode(*program);
  const Launch launch{.block = kernel.block,
                      .program = program,
                      .samples = std::make_shared<const Samples>(program->rows.size())};
  DemoCode demo{extractSourceProfile(launch)};
  std::size_t lastExit = code.instructions.size() - 1;
  while (code.instructions[lastExit].getFlow() != Flow::Exit) --lastExit;
  for (std::size_t instructionIndex = 0; instructionIndex < code.instructions.size();
       ++instructionIndex) {
    demo.instructions.push_back({code.mnemonics[code.mnemonicByInstruction[instructionIndex]],
                                 instructionIndex > lastExit               ? 0
                                 : code.getLoopIndex(instructionIndex) < 0 ? 1
                                                                           : kernel.iterations});
  }
  for (const Access& access : analyzeAccesses(launch, code)) {
    demo.instructions[access.instructionIndex].cost = access.predicted.getNumber();
    demo.instructions[access.instructionIndex].idealCost = access.ideal.getNumber();
    SourceSite& site = demo.source.sites[access.instructionIndex];
    std::tie(site.space, site.operation, site.accessBits) =
        std::tie(access.space, access.operation, access.bits);
  }
  for (const auto& [opcode, reason, weight] : kernel.stalls) {
    std::map<std::size_t, double> weightByStalledIndex;
    double total = 0;
    for (std::size_t instructionIndex = 0; instructionIndex <= lastExit; ++instructionIndex) {
      const DemoInstruction& cause = demo.instructions[instructionIndex];
      const std::size_t stalledIndex =
          findStalledInstruction(code.instructions, instructionIndex, reason, lastExit);
      if (!cause.opcode.starts_with(opcode) || stalledIndex == code.instructions.size()) continue;
      weightByStalledIndex[stalledIndex] += cause.executionsPerWarp * cause.cost;
      total += cause.executionsPerWarp * cause.cost;
    }
    for (const auto& [instructionIndex, share] : weightByStalledIndex)
      demo.instructions[instructionIndex].stalls[reason] += weight * share / total;
  }
  return demo;
}

}  // namespace stallscope
