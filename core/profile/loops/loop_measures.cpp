#include "core/profile/loops/loop_measures.h"
#include "core/profile/loops/loop_sums.h"

#include <algorithm>

namespace stallscope {
namespace {

/// Each thread leaves a block by exactly one edge, so thread counts give the edge counts.
class EdgeCounts {
 public:
  EdgeCounts(const MachineCode& code, const Samples& samples)
      : code_(code),
        executed_(samples[sample_column::kThreadsExecuted]),
        predicatedOn_(samples[sample_column::kThreadsPredicatedOn]) {
    if (executed_.isCollected() && predicatedOn_.isCollected()) return;
    executed_ = samples[sample_column::kExecuted];
    predicatedOn_ = {};
  }

  Value computeIterations(int index) const {
    if (!executed_.isCollected()) return Value::makeNotCollected();
    const std::uint32_t header = code_.nest.loops[index].header;
    const BasicBlock& block = code_.flow.blocks[header];
    const FlowFunction& function = code_.flow.functions[block.function];
    double entryCount = 0;
    if (function.entry == header) {
      for (const std::uint32_t caller : function.callers) entryCount += getBlockExitCount(caller);
    }
    for (const std::uint32_t predecessor : block.predecessors) {
      if (!code_.nest.contains(index, predecessor))
        entryCount += computeEdgeCount(predecessor, header);
    }
    const double headerCount = executed_.getCount(block.firstInstruction);
    return Value(headerCount) / std::min(entryCount, headerCount);
  }

 private:
  double getBlockExitCount(std::uint32_t block) const {
    return executed_.getCount(code_.flow.blocks[block].lastInstruction);
  }

  /// Returns an upper bound if the counts do not determine the edge count.
  double computeEdgeCount(std::uint32_t from, std::uint32_t to) const {
    const BasicBlock& block = code_.flow.blocks[from];
    const Instruction& last = code_.instructions[block.lastInstruction];
    if (!last.conditional || last.getFlow() == Flow::Next || block.callee >= 0)
      return getBlockExitCount(from);
    const bool onlyGuarded = last.guard.count > 0 && last.reads.end() - last.reads.begin() == 1;
    if (predicatedOn_.isCollected() && onlyGuarded) {
      const double taken = predicatedOn_.getCount(block.lastInstruction);
      return to == from + 1 ? std::max(getBlockExitCount(from) - taken, 0.0) : taken;
    }
    for (const std::uint32_t next : block.successors) {
      const BasicBlock& other = code_.flow.blocks[next];
      if (next != to && other.predecessors.size() == 1) {
        return std::max(getBlockExitCount(from) - executed_.getCount(other.firstInstruction), 0.0);
      }
    }
    return getBlockExitCount(from);
  }

  const MachineCode& code_;
  SampleColumn executed_;
  SampleColumn predicatedOn_;
};

}  // namespace

std::vector<LoopMeasurement> measureLoops(const MachineCode& code, const Samples& samples) {
  const std::vector<Loop>& loops = code.nest.loops;
  const SampleColumn sampled = samples[sample_column::kSamples];
  std::vector<double> sums = sumByLoop(
      loops.size(), code.instructions.size(),
      [&](std::size_t index) { return code.getLoopIndex(index); },
      [&](std::size_t index) { return sampled.getCount(index); });
  addNestedLoopSums(loops, sums);
  const EdgeCounts edges(code, samples);
  std::vector<LoopMeasurement> measures(loops.size());
  for (std::size_t index = 0; index < loops.size(); ++index) {
    measures[index].iterations = edges.computeIterations(static_cast<int>(index));
    if (sampled.isCollected()) measures[index].samples = sums[index + 1];
  }
  return measures;
}

}  // namespace stallscope
