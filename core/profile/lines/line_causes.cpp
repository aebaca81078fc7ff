#include "core/profile/lines/line_causes.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/binary/instructions.h"

namespace stallscope {
namespace {

/// Maps an instruction to its line index, and appends the line if it is missing.
class LineIndexResolver {
 public:
  LineIndexResolver(SourceLines& source, const Program& program, bool rollUpInlined)
      : source_(source), program_(program), rollUpInlined_(rollUpInlined) {
    for (std::size_t index = 0; index < source.lines.size(); ++index)
      indexByLocation_.emplace(source.lines[index].location.getAggregationKey(), index);
  }

  std::size_t operator()(std::uint32_t instructionIndex) {
    if (const auto cached = indexByInstruction_.find(instructionIndex);
        cached != indexByInstruction_.end())
      return cached->second;
    CodeLocation location = program_.getCodeLocation(instructionIndex, rollUpInlined_);
    const auto [entry, added] =
        indexByLocation_.try_emplace(location.getAggregationKey(), source_.lines.size());
    if (added) {
      LineSamples& line = source_.lines.emplace_back();
      if (location.file.empty())
        location.instruction = formatInstructionText(program_, instructionIndex);
      line.location = std::move(location);
      line.reasonSamples.resize(source_.reasons.size());
    }
    return indexByInstruction_[instructionIndex] = entry->second;
  }

 private:
  SourceLines& source_;
  const Program& program_;
  bool rollUpInlined_;
  std::map<decltype(CodeLocation().getAggregationKey()), std::size_t> indexByLocation_;
  std::unordered_map<std::uint32_t, std::size_t> indexByInstruction_;
};

/// By line, reason and kind.
using SamplesByWait = std::map<std::tuple<std::size_t, std::size_t, WaitKind>, double>;

void attributeSamplesToLines(SourceLines& source, const SamplesByWait& caused) {
  for (LineSamples& line : source.lines) line.causedSamplesByReason.resize(source.reasons.size());
  std::vector<double> largest(source.lines.size());
  for (const auto& [key, samples] : caused) {
    const auto& [index, reason, kind] = key;
    LineSamples& line = source.lines[index];
    line.causedSamples += samples;
    line.causedSamplesByReason[reason] += samples;
    if (samples <= largest[index]) continue;
    largest[index] = samples;
    line.dominantCauseLabel =
        kind == WaitKind::Plain ? source.reasons[reason].label : formatWaitKindLabel(kind);
  }
}

void rankLinesByCause(SourceLines& source) {
  for (std::size_t index = 0; index < source.lines.size(); ++index) {
    LineSamples& line = source.lines[index];
    // Samples without a stall reason are attributed to the line where they were taken.
    double unattributed = line.samples;
    for (const double samples : line.reasonSamples) unattributed -= samples;
    line.causedSamples =
        source.isTraced ? line.causedSamples + std::max(unattributed, 0.0) : line.samples;
    if (line.causedSamples > 0) source.hottestLineIndexes.push_back(index);
  }
  std::stable_sort(source.hottestLineIndexes.begin(), source.hottestLineIndexes.end(),
                   [&](std::size_t a, std::size_t b) {
                     return source.lines[a].causedSamples > source.lines[b].causedSamples;
                   });
}

}  // namespace

void addLineCauses(SourceLines& source, const Program& program, const Causes& causes,
                   bool rollUpInlined) {
  LineIndexResolver resolveLineIndex(source, program, rollUpInlined);
  SamplesByWait caused;
  SamplesByWait specialWaits;
  for (const CauseLink& link : causes.links) {
    source.isTraced = source.isTraced || link.cause != link.waiter;
    caused[{resolveLineIndex(link.cause), link.reason, link.kind}] += link.samples;
    if (link.kind != WaitKind::Plain)
      specialWaits[{resolveLineIndex(link.waiter), link.reason, link.kind}] += link.samples;
  }
  for (const CauseLink& link : causes.untraced)
    caused[{resolveLineIndex(link.waiter), link.reason, WaitKind::Plain}] += link.samples;
  for (const auto& [key, samples] : specialWaits) {
    const auto& [index, reason, kind] = key;
    LineSamples& line = source.lines[index];
    if (samples > line.reasonSamples[reason] / 2) line.waitKinds[reason] = kind;
  }
  attributeSamplesToLines(source, caused);
  rankLinesByCause(source);
}

}  // namespace stallscope
