#include "core/profile/attribution/backward_walk.h"

namespace stallscope {
namespace {

/// Real kernels take fewer than 20.
constexpr std::int64_t kWalkStepsPerInstruction = 500;

}  // namespace

BackwardWalk::BackwardWalk(const MachineCode& code, SampleColumn executed)
    : code_(code),
      executed_(executed),
      visited_(code.flow.blocks.size()),
      remainingSteps_(code.isExcerpt ? 0
                                     : kWalkStepsPerInstruction *
                                           static_cast<std::int64_t>(code.instructions.size())) {}

bool BackwardWalk::isSkippedAsUnexecuted(std::uint32_t instructionIndex) const {
  return onlyExecuted && executed_.isCollected() && executed_.getCount(instructionIndex) == 0;
}

void BackwardWalk::beginWalk(std::uint32_t start, unsigned state) {
  ++walkId_;
  worklist_.clear();
  visitedOverflowStates_.clear();
  const std::uint32_t index = code_.flow.blockByInstruction[start];
  const BasicBlock& block = code_.flow.blocks[index];
  // A warp stalled at an exit or jump is sampled on the next instruction, which may never execute.
  if (start > block.firstInstruction ||
      (start > 0 && (block.function < 0 || isSkippedAsUnexecuted(start)))) {
    worklist_.push_back({start - 1, state});
  } else {
    enqueuePredecessors(index, state);
  }
}

void BackwardWalk::enqueuePredecessors(std::uint32_t index, unsigned state) {
  const ControlFlow& flow = code_.flow;
  const BasicBlock& block = flow.blocks[index];
  for (const std::uint32_t predecessor : block.predecessors) {
    const BasicBlock& previous = flow.blocks[predecessor];
    if (previous.callee < 0 || code_.instructions[previous.lastInstruction].conditional)
      enqueueBlock(predecessor, state);
    if (previous.callee < 0) continue;
    const FlowFunction& callee = flow.functions[flow.blocks[previous.callee].function];
    if (callee.returns.empty()) enqueueBlock(predecessor, state);
    for (const std::uint32_t end : callee.returns) enqueueBlock(end, state);
  }
  if (block.function >= 0 && flow.functions[block.function].entry == index) {
    for (const std::uint32_t caller : flow.functions[block.function].callers)
      enqueueBlock(caller, state);
  }
}

void BackwardWalk::enqueueBlock(std::uint32_t block, unsigned state) {
  --remainingSteps_;
  Visited& visited = visited_[block];
  if (visited.walkId != walkId_) visited = {walkId_, 0};
  if (state > kMaxState && !visitedOverflowStates_.emplace(block, state).second) return;
  const std::uint64_t bit = state > kMaxState ? 0 : std::uint64_t{1} << state;
  const std::uint32_t last = code_.flow.blocks[block].lastInstruction;
  if ((visited.states & bit) != 0 || isSkippedAsUnexecuted(last)) return;
  visited.states |= bit;
  worklist_.push_back({last, state});
}

}  // namespace stallscope
