#pragma once

#include <set>
#include "core/model/samples.h"
#include "core/program/machine_code.h"

namespace stallscope {

/// Traverses the instructions that can execute before a given one, across calls and returns. All
/// walks share a step budget proportional to the code size, and end early once it is exhausted.
class BackwardWalk {
 public:
  /// Maximum initial state. A visitor may set higher states, which are slower to track.
  static constexpr unsigned kMaxState = 63;

  BackwardWalk(const MachineCode& code, SampleColumn executed);

  /// Whether to skip code that never executed.
  bool onlyExecuted = true;

  /// Calls `visit(instructionIndex, state)` for each instruction before `start`, nearest first, and
  /// follows a path until it returns false. `visit` may change `state` for the rest of that path.
  /// An instruction may be visited twice.
  template <typename Visit>
  void walkFrom(std::uint32_t start, unsigned state, Visit visit) {
    beginWalk(start, std::min(state, kMaxState));
    while (!worklist_.empty() && remainingSteps_ > 0) {
      WorkItem item = worklist_.back();
      worklist_.pop_back();
      const std::uint32_t block = code_.flow.blockByInstruction[item.instructionIndex];
      const std::uint32_t first = code_.flow.blocks[block].firstInstruction;
      bool shouldContinue = true;
      for (std::uint32_t instructionIndex = item.instructionIndex + 1;
           shouldContinue && instructionIndex-- > first; --remainingSteps_) {
        shouldContinue = visit(instructionIndex, item.state);
      }
      if (shouldContinue) enqueuePredecessors(block, item.state);
    }
    if (!worklist_.empty()) isBudgetExhausted_ = true;
  }

  /// Whether a walk exhausted the step budget. Its results and all later ones are incomplete.
  bool isBudgetExhausted() const { return isBudgetExhausted_; }

 private:
  struct WorkItem {
    std::uint32_t instructionIndex = 0;  ///< The next to visit.
    unsigned state = 0;
  };
  struct Visited {
    std::uint32_t walkId = 0;
    std::uint64_t states = 0;
  };

  void beginWalk(std::uint32_t start, unsigned state);
  void enqueuePredecessors(std::uint32_t block, unsigned state);
  void enqueueBlock(std::uint32_t block, unsigned state);
  bool isSkippedAsUnexecuted(std::uint32_t instructionIndex) const;

  const MachineCode& code_;
  SampleColumn executed_;
  std::vector<WorkItem> worklist_;
  std::vector<Visited> visited_;
  std::set<std::pair<std::uint32_t, unsigned>> visitedOverflowStates_;
  std::uint32_t walkId_ = 0;
  std::int64_t remainingSteps_ = 0;
  bool isBudgetExhausted_ = false;
};

}  // namespace stallscope
