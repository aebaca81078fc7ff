#include "core/analysis/series/step_loops.h"

#include <algorithm>
#include <functional>
#include "core/profile/code_profile.h"
#include "core/profile/loops/loop_sums.h"

namespace stallscope {
namespace {

bool isSharedLoad(const Instruction& instruction) {
  return instruction.getOperation() == MemoryOperation::Load &&
         instruction.getSpace() == MemorySpace::Shared;
}

bool isGlobalOrLocalLoad(const Instruction& instruction) {
  return instruction.getSpace() != MemorySpace::Constant && !isSharedLoad(instruction) &&
         (instruction.getOperation() == MemoryOperation::Load ||
          instruction.getOperation() == MemoryOperation::Copy);
}

}  // namespace

StepLoops computeStepLoops(LaunchScope& scope) {
  const Launch& launch = scope.getLaunch();
  if (!launch.program || !scope.getCodeProfile().hasInstructions() ||
      scope.getCodeProfile().code->isExcerpt)
    return {};
  const CodeProfile& profile = scope.getCodeProfile();
  const MachineCode& code = *profile.code;
  const std::vector<Loop>& loops = code.nest.loops;
  const SampleColumn executed =
      launch.samples ? (*launch.samples)[sample_column::kExecuted] : SampleColumn();
  StepLoops result{.isMeasured = executed.computeTotal() > 0};
  const auto getExecutionCount = [&](std::size_t instructionIndex) {
    return result.isMeasured ? executed.getCount(instructionIndex) : 1;
  };
  const auto sumWeights = [&](const auto& getWeight) {
    return sumByLoop(
        loops.size(), code.instructions.size(),
        [&](std::size_t index) { return code.getLoopIndex(index); }, getWeight);
  };
  const auto sumExecutions = [&](bool (*matches)(const Instruction&)) {
    return sumWeights([&](std::size_t index) {
      return matches(code.instructions[index]) ? getExecutionCount(index) : 0;
    });
  };
  const std::vector<double> instructions = sumWeights(getExecutionCount);
  const std::vector<double> loads = sumExecutions(isGlobalOrLocalLoad);
  const std::vector<double> sharedLoads = sumExecutions(isSharedLoad);
  const std::vector<double> caused = sumWeights([&](std::size_t index) {
    return index < profile.causedSamples.size() ? profile.causedSamples[index] : 0;
  });
  const double causedSamples = std::ranges::fold_left(profile.causedSamples, 0.0, std::plus());
  for (std::size_t id = 0; id < instructions.size(); ++id) {
    const Loop* loop = id > 0 ? &loops[id - 1] : nullptr;
    // The end of a kernel is padded with a jump to itself.
    if (instructions[id] == 0 ||
        (loop != nullptr && loop->firstInstruction == loop->lastInstruction))
      continue;
    const Value executionCount =
        getExecutionCount(loop != nullptr ? code.flow.blocks[loop->header].firstInstruction : 0);
    result.loops.push_back(
        {static_cast<int>(id), loop != nullptr ? loop->depth : 0,
         loop != nullptr ? launch.program->getCodeLocation(loop->lastInstruction, true)
                         : CodeLocation(),
         loop != nullptr && id <= profile.loops.size() ? profile.loops[id - 1].iterations : Value(),
         instructions[id] / executionCount, loads[id] / executionCount,
         sharedLoads[id] / executionCount,
         causedSamples > 0 ? launch.durationNs * caused[id] / causedSamples : Value()});
  }
  return result;
}

}  // namespace stallscope
