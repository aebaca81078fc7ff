#include "core/profile/listing/hot_loop.h"

#include <algorithm>

#include "core/program/code_location.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxHotLoopInstructions = 32;

}  // namespace

std::optional<HotLoop> describeHotLoop(const WeightedCode& weightedCode, bool rollUpInlined) {
  const int hottest = weightedCode.getHotLoopIndex();
  if (hottest < 0 || !weightedCode.isSampled()) return {};
  const Launch& launch = weightedCode.getLaunch();
  const CodeProfile& profile = weightedCode.getProfile();
  const MachineCode& code = *profile.code;
  const SampleColumn samples = weightedCode.getColumn(sample_column::kSamples);
  const double total = samples.computeTotal();
  const LoopMeasurement& measure = profile.loops[hottest];

  std::vector<std::uint32_t> instructionIndexes;
  const Loop& loop = code.nest.loops[hottest];
  for (std::uint32_t instructionIndex = loop.firstInstruction;
       instructionIndex <= loop.lastInstruction; ++instructionIndex) {
    if (code.nest.contains(hottest, code.flow.blockByInstruction[instructionIndex]))
      instructionIndexes.push_back(instructionIndex);
  }
  HotLoop hot{hottest + 1, measure.iterations, 100 * measure.samples.getNumber() / total,
              instructionIndexes.size()};
  hot.location = launch.program->getCodeLocation(loop.lastInstruction, rollUpInlined);
  std::stable_sort(instructionIndexes.begin(), instructionIndexes.end(),
                   [&](std::uint32_t a, std::uint32_t b) {
                     return profile.causedSamples[a] + samples.getCount(a) >
                            profile.causedSamples[b] + samples.getCount(b);
                   });
  instructionIndexes.resize(std::min(instructionIndexes.size(), kMaxHotLoopInstructions));
  std::sort(instructionIndexes.begin(), instructionIndexes.end());
  for (const std::uint32_t instructionIndex : instructionIndexes) {
    hot.instructions.push_back(
        {makeInstructionLocation(*launch.program, instructionIndex, rollUpInlined),
         100 * profile.causedSamples[instructionIndex] / total,
         100 * samples.getCount(instructionIndex) / total});
  }
  return hot;
}

}  // namespace stallscope
