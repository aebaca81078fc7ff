#include "core/profile/lines/source_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/binary/instructions.h"
#include "core/expr/operators.h"

namespace stallscope {

SourceLines aggregateSourceLines(const Program& program, const Samples& samples,
                                 bool rollUpInlined) {
  SourceLines result{.files = program.files,
                     .areStallCycles = samples.areStallCycles(),
                     .hasLineTable = program.hasLines()};
  std::vector<SampleColumn> reasons;
  for (const std::string& reason : samples.getReasons()) {
    result.reasons.push_back({reason, reason});
    reasons.push_back(samples.getStallColumn(reason));
  }
  const SampleColumn counts = samples[sample_column::kSamples];
  const SampleColumn sectors = samples[sample_column::kGlobalSectors];
  const SampleColumn idealSectors = samples[sample_column::kGlobalSectorsIdeal];
  const SampleColumn wavefronts = samples[sample_column::kSharedWavefronts];
  const SampleColumn idealWavefronts = samples[sample_column::kSharedWavefrontsIdeal];
  const auto addExcess = [](Value& sum, Value excess) {
    sum = applyBinary(Op::Total, sum, applyBinary(Op::Max, excess, 0.0));
  };
  std::map<decltype(CodeLocation().getAggregationKey()), LineSamples> byLine;
  for (std::size_t instructionIndex = 0; instructionIndex < samples.getRowCount();
       ++instructionIndex) {
    result.hasInlining =
        result.hasInlining || !program.collectInlineStack(instructionIndex).empty();
    const Value excessSectors = sectors[instructionIndex] - idealSectors[instructionIndex];
    const Value excessWavefronts = wavefronts[instructionIndex] - idealWavefronts[instructionIndex];
    if (counts.getCount(instructionIndex) <= 0 && !(excessSectors > 0) && !(excessWavefronts > 0))
      continue;
    CodeLocation location = program.getCodeLocation(instructionIndex, rollUpInlined);
    const auto [entry, added] = byLine.try_emplace(location.getAggregationKey());
    LineSamples& line = entry->second;
    if (added) {
      if (location.file.empty())
        location.instruction = formatInstructionText(program, instructionIndex);
      line.location = std::move(location);
      line.reasonSamples.resize(reasons.size());
    }
    line.samples += counts.getCount(instructionIndex);
    for (std::size_t i = 0; i < reasons.size(); ++i)
      line.reasonSamples[i] += reasons[i].getCount(instructionIndex);
    addExcess(line.excessGlobalSectors, excessSectors);
    addExcess(line.excessSharedWavefronts, excessWavefronts);
    result.totalSamples += counts.getCount(instructionIndex);
  }
  for (auto& entry : byLine) {
    LineSamples& line = result.lines.emplace_back(std::move(entry.second));
    line.percent = (100 * Value(line.samples) / result.totalSamples).getNumberOr(0);
    for (std::size_t i = 0; i < result.reasons.size(); ++i)
      result.reasons[i].samples += line.reasonSamples[i];
  }
  std::stable_sort(
      result.lines.begin(), result.lines.end(),
      [](const LineSamples& a, const LineSamples& b) { return a.samples > b.samples; });
  return result;
}

}  // namespace stallscope
