#include "core/program/cfg/control_flow.h"

#include <algorithm>

namespace stallscope {
namespace {

class FlowBuilder {
 public:
  FlowBuilder(std::span<const Instruction> code, std::span<const std::uint32_t> functionStarts)
      : code_(code), functionStarts_(functionStarts) {}

  ControlFlow build() {
    splitIntoBlocks();
    for (std::uint32_t block = 0; block < flow_.blocks.size(); ++block) linkBlock(block);
    linkCalls();
    linkIndirectJumps();
    findFunctions();
    return std::move(flow_);
  }

 private:
  bool startsFunction(std::uint32_t instructionIndex) const {
    return std::binary_search(functionStarts_.begin(), functionStarts_.end(), instructionIndex);
  }
  const Instruction& getLastInstruction(std::uint32_t block) const {
    return code_[flow_.blocks[block].lastInstruction];
  }

  void splitIntoBlocks() {
    std::vector<bool> isLeader(code_.size() + 1);
    isLeader[0] = true;
    for (const std::uint32_t start : functionStarts_) isLeader[start] = true;
    for (std::size_t instructionIndex = 0; instructionIndex < code_.size(); ++instructionIndex) {
      if (code_[instructionIndex].getFlow() != Flow::Next) isLeader[instructionIndex + 1] = true;
      if (code_[instructionIndex].targetIndex >= 0)
        isLeader[code_[instructionIndex].targetIndex] = true;
    }
    flow_.blockByInstruction.reserve(code_.size());
    for (std::uint32_t instructionIndex = 0; instructionIndex < code_.size(); ++instructionIndex) {
      if (isLeader[instructionIndex]) flow_.blocks.push_back({instructionIndex});
      flow_.blocks.back().lastInstruction = instructionIndex;
      flow_.blockByInstruction.push_back(static_cast<std::uint32_t>(flow_.blocks.size() - 1));
    }
  }

  void addEdge(std::uint32_t from, std::uint32_t to) {
    std::vector<std::uint32_t>& successors = flow_.blocks[from].successors;
    if (!successors.empty() && successors.back() == to) return;
    successors.push_back(to);
    flow_.blocks[to].predecessors.push_back(from);
  }

  void linkBlock(std::uint32_t block) {
    const Instruction& last = getLastInstruction(block);
    const std::uint32_t next = flow_.blocks[block].lastInstruction + 1;
    const bool fallsThrough =
        last.conditional || last.getFlow() == Flow::Next || last.getFlow() == Flow::Call;
    if (fallsThrough && next < code_.size() && !startsFunction(next)) addEdge(block, block + 1);
    if (last.getFlow() != Flow::Jump) return;
    if (last.targetIndex >= 0) {
      addEdge(block, flow_.blockByInstruction[last.targetIndex]);
    } else {
      ++flow_.unresolvedBranchCount;
    }
  }

  std::vector<bool> findReturningBlocks() const {
    std::vector<bool> returns(flow_.blocks.size());
    std::vector<std::uint32_t> worklist;
    for (std::uint32_t block = 0; block < flow_.blocks.size(); ++block) {
      if (getLastInstruction(block).getFlow() == Flow::Return) worklist.push_back(block);
    }
    while (!worklist.empty()) {
      const std::uint32_t block = worklist.back();
      worklist.pop_back();
      if (returns[block]) continue;
      returns[block] = true;
      const std::vector<std::uint32_t>& predecessors = flow_.blocks[block].predecessors;
      worklist.insert(worklist.end(), predecessors.begin(), predecessors.end());
    }
    return returns;
  }

  /// Compilers also leave a long loop by a call that never returns: that is a jump.
  void linkCalls() {
    const std::vector<bool> returns = findReturningBlocks();
    for (std::uint32_t block = 0; block < flow_.blocks.size(); ++block) {
      const Instruction& last = getLastInstruction(block);
      if (last.getFlow() != Flow::Call || last.targetIndex < 0) continue;
      const std::uint32_t target = flow_.blockByInstruction[last.targetIndex];
      const bool skipsBackJump = last.conditional && target == block + 2 &&
                                 getLastInstruction(block + 1).getFlow() == Flow::Jump;
      if (startsFunction(last.targetIndex) || (returns[target] && !skipsBackJump)) {
        flow_.blocks[block].callee = static_cast<int>(target);
      } else {
        addEdge(block, target);
      }
    }
  }

  /// A switch's jump table is not in the code. Its cases are the blocks without predecessors.
  void linkIndirectJumps() {
    std::vector<bool> called(flow_.blocks.size());
    for (const BasicBlock& block : flow_.blocks) {
      if (block.callee >= 0) called[block.callee] = true;
    }
    int jump = -1;
    for (std::uint32_t block = 0; block < flow_.blocks.size(); ++block) {
      if (called[block] || startsFunction(flow_.blocks[block].firstInstruction)) jump = -1;
      if (jump >= 0 && flow_.blocks[block].predecessors.empty()) addEdge(jump, block);
      if (getLastInstruction(block).getFlow() == Flow::IndirectJump) jump = static_cast<int>(block);
    }
  }

  void assignFunctionBlocks(std::uint32_t entry) {
    if (flow_.blocks[entry].function >= 0) return;
    const auto index = static_cast<int>(flow_.functions.size());
    FlowFunction& function = flow_.functions.emplace_back(FlowFunction{entry});
    for (std::vector<std::uint32_t> worklist{entry}; !worklist.empty();) {
      const std::uint32_t next = worklist.back();
      worklist.pop_back();
      BasicBlock& block = flow_.blocks[next];
      if (block.function >= 0) continue;
      block.function = index;
      if (getLastInstruction(next).getFlow() == Flow::Return) function.returns.push_back(next);
      worklist.insert(worklist.end(), block.successors.begin(), block.successors.end());
    }
  }

  void findFunctions() {
    for (const std::uint32_t start : functionStarts_) {
      if (start < code_.size()) assignFunctionBlocks(flow_.blockByInstruction[start]);
    }
    for (std::uint32_t block = 0; block < flow_.blocks.size(); ++block) {
      const int callee = flow_.blocks[block].callee;
      if (callee < 0) continue;
      assignFunctionBlocks(callee);
      flow_.functions[flow_.blocks[callee].function].callers.push_back(block);
    }
  }

  std::span<const Instruction> code_;
  std::span<const std::uint32_t> functionStarts_;
  ControlFlow flow_;
};

}  // namespace

ControlFlow buildControlFlow(std::span<const Instruction> code,
                             std::span<const std::uint32_t> functionStarts) {
  return FlowBuilder(code, functionStarts).build();
}

}  // namespace stallscope
