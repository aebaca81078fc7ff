#include "core/program/addresses/address_graph.h"

#include <algorithm>
#include <map>

namespace stallscope {
namespace {

/// Real code needs about five for each instruction.
constexpr std::size_t kMaxTermsPerInstruction = 24;
constexpr std::size_t kBaseTermBudget = 8192;

/// Each block comes after its predecessors, except along back edges.
std::vector<std::uint32_t> computeReversePostorder(const ControlFlow& flow, std::uint32_t entry,
                                                   std::vector<bool>& visited) {
  std::vector<std::uint32_t> order;
  std::vector<std::pair<std::uint32_t, std::size_t>> path{{entry, 0}};
  visited[entry] = true;
  while (!path.empty()) {
    const std::uint32_t block = path.back().first;
    const std::vector<std::uint32_t>& successors = flow.blocks[block].successors;
    if (path.back().second == successors.size()) {
      order.push_back(block);
      path.pop_back();
    } else if (const std::uint32_t next = successors[successors.size() - ++path.back().second];
               !visited[next] && flow.blocks[next].function == flow.blocks[entry].function) {
      visited[next] = true;
      path.emplace_back(next, 0);
    }
  }
  std::reverse(order.begin(), order.end());
  return order;
}

/// Executes each block once symbolically, with terms in the registers.
class AddressGraphBuilder {
 public:
  AddressGraphBuilder(const Program& program, const MachineCode& code)
      : program_(program),
        code_(code),
        flow_(code.flow),
        pool_(code.nest, kBaseTermBudget + kMaxTermsPerInstruction * code.instructions.size()),
        sass_(program, code, pool_),
        processed_(flow_.blocks.size()),
        loopPhis_(code.nest.loops.size()) {}

  AddressGraph build() {
    findWrittenSlots();
    std::vector<bool> visited(flow_.blocks.size());
    for (const FlowFunction& function : flow_.functions) {
      for (const std::uint32_t block : computeReversePostorder(flow_, function.entry, visited))
        executeBlock(block);
    }
    std::sort(graph_.accesses.begin(), graph_.accesses.end(),
              [](const AccessTerms& a, const AccessTerms& b) {
                return a.instructionIndex < b.instructionIndex;
              });
    pruneUnusedTerms();
    return std::move(graph_);
  }

 private:
  /// The register state and active threads, merged over a block's incoming edges.
  struct BlockState {
    TermState state;
    TermId threads = kOnesTerm;
  };

  bool endsWithCall(const BasicBlock& block) const {
    const Instruction& last = code_.instructions[block.lastInstruction];
    return last.getFlow() == Flow::Call && (block.callee >= 0 || last.targetIndex < 0);
  }

  /// After a call, only its results and callee-saved registers are read.
  TermSlots getClobberedSlots(const BasicBlock& block) const {
    if (block.callee < 0) return getReturnValueSlots();
    const BasicBlock& callee = flow_.blocks[block.callee];
    const bool hasOwnSection = program_.rows[callee.firstInstruction].offset == 0;
    return hasOwnSection ? getReturnValueSlots() : writtenByFunction_[callee.function];
  }

  void findWrittenSlots() {
    writtenByFunction_.resize(flow_.functions.size());
    writtenInLoop_.resize(code_.nest.loops.size());
    for (std::size_t index = 0; index < flow_.blocks.size(); ++index) {
      const BasicBlock& block = flow_.blocks[index];
      TermSlots written;
      for (std::uint32_t instructionIndex = block.firstInstruction;
           instructionIndex <= block.lastInstruction; ++instructionIndex)
        sass_.addWrittenSlots(instructionIndex, written);
      if (block.function >= 0) writtenByFunction_[block.function] |= written;
      if (const int loop = code_.nest.loopByBlock[index]; loop >= 0)
        writtenInLoop_[loop] |= written;
    }
    for (std::size_t index = flow_.blocks.size(); index-- > 0;) {
      const BasicBlock& block = flow_.blocks[index];
      if (block.function < 0 || !endsWithCall(block)) continue;
      writtenByFunction_[block.function] |= getClobberedSlots(block);
      if (const int loop = code_.nest.loopByBlock[index]; loop >= 0) {
        writtenInLoop_[loop] |= getClobberedSlots(block);
      }
    }
    for (std::size_t loop = writtenInLoop_.size(); loop-- > 0;) {
      const int parent = code_.nest.loops[loop].parent;
      if (parent >= 0) writtenInLoop_[parent] |= writtenInLoop_[loop];
    }
  }

  int findLoopWithHeader(std::uint32_t block) const {
    const int loop = code_.nest.loopByBlock[block];
    return loop >= 0 && code_.nest.loops[loop].header == block ? loop : -1;
  }

  TermId restrictActiveThreads(TermId threads, TermId condition) {
    if (condition <= kOnesTerm) return pool_.makeAnd(threads, condition);
    if (!pool_[condition].decidable) return threads;
    return pool_.makeAnd(threads, pool_.makeTerm(TermOp::MaybeTrue, {condition}));
  }

  void propagateState(std::uint32_t block, const TermState& state, TermId threads) {
    if (processed_[block]) {
      const int loop = findLoopWithHeader(block);
      if (loop < 0) return;
      for (const auto& [slot, loopPhi] : loopPhis_[loop]) {
        const TermId before = pool_[loopPhi].inputs[1];
        const TermId next = before == loopPhi ? state[slot] : pool_.makePhi(before, state[slot]);
        pool_[loopPhi].inputs[1] = next;
      }
      return;
    }
    const auto [entry, isFirst] = entryStates_.try_emplace(block, BlockState{state, threads});
    if (isFirst) return;
    // Edges into a loop header merge outside the loop.
    const int loop = findLoopWithHeader(block);
    pool_.enterLoop(loop >= 0 ? code_.nest.loops[loop].parent : code_.nest.loopByBlock[block]);
    BlockState& entryState = entry->second;
    entryState.threads = pool_.makeOr(entryState.threads, threads);
    for (std::size_t slot = 0; slot < kTermSlotCount; ++slot) {
      if (entryState.state[slot] != state[slot]) {
        entryState.state[slot] = pool_.makePhi(entryState.state[slot], state[slot]);
      }
    }
  }

  BlockState enterBlock(std::uint32_t block) {
    BlockState entryState;
    if (auto found = entryStates_.extract(block)) {
      entryState = found.mapped();
    } else {
      entryState.state.fill(kUnknownTerm);
    }
    processed_[block] = true;
    pool_.enterLoop(code_.nest.loopByBlock[block]);
    const int loop = findLoopWithHeader(block);
    for (std::size_t slot = 0; loop >= 0 && slot < kTermSlotCount; ++slot) {
      if (!writtenInLoop_[loop][slot] || entryState.state[slot] == kUnknownTerm) continue;
      const TermId loopPhi = entryState.state[slot] =
          pool_.makeTerm(TermOp::LoopPhi, {entryState.state[slot]});
      if (loopPhi == kUnknownTerm) continue;
      pool_[loopPhi].inputs[1] = loopPhi;
      loopPhis_[loop].emplace_back(slot, loopPhi);
    }
    return entryState;
  }

  void addAccess(std::uint32_t instructionIndex, BlockState& current) {
    AccessTerms access{instructionIndex, sass_.buildAddress(instructionIndex, current.state),
                       restrictActiveThreads(
                           current.threads, sass_.buildCondition(instructionIndex, current.state))};
    const TermId base = pool_[access.address.term].base;
    const MemorySpace space = code_.instructions[instructionIndex].getSpace();
    if (base != kZeroTerm && (space == MemorySpace::Global || space == MemorySpace::Generic)) {
      pool_[base].op = TermOp::Pointer;
      access.argument = sass_.findArgumentNumber(pool_[base]);
    }
    access.changesInLoop =
        pool_.findVariantLoop(access.address.term) == code_.getLoopIndex(instructionIndex);
    graph_.accesses.push_back(access);
  }

  void applyCall(const BasicBlock& block, BlockState& current) {
    if (block.callee >= 0 && !processed_[block.callee]) {
      TermState passed = current.state;
      std::fill(passed.begin() + kFirstStackSlot, passed.end(), kUnknownTerm);
      propagateState(block.callee, passed, current.threads);
    }
    const TermSlots changed = getClobberedSlots(block);
    for (std::size_t slot = 0; slot < kFirstStackSlot; ++slot) {
      if (changed[slot]) current.state[slot] = kUnknownTerm;
    }
  }

  void executeBlock(std::uint32_t index) {
    const BasicBlock& block = flow_.blocks[index];
    BlockState current = enterBlock(index);
    for (std::uint32_t instructionIndex = block.firstInstruction;
         instructionIndex <= block.lastInstruction; ++instructionIndex) {
      if (isThreadAccess(code_.instructions[instructionIndex]))
        addAccess(instructionIndex, current);
      sass_.executeInstruction(instructionIndex, current.state);
    }
    const Instruction& last = code_.instructions[block.lastInstruction];
    const bool isConditionalBranch =
        last.conditional && last.getFlow() != Flow::Next && last.getFlow() != Flow::Call &&
        last.targetIndex != static_cast<std::int32_t>(block.lastInstruction) + 1;
    const TermId taken = isConditionalBranch
                             ? sass_.buildCondition(block.lastInstruction, current.state)
                             : kUnknownTerm;
    const TermId takenThreads = restrictActiveThreads(current.threads, taken);
    const TermId fallthroughThreads =
        isConditionalBranch ? restrictActiveThreads(current.threads, pool_.makeNot(taken))
                            : current.threads;
    if (endsWithCall(block)) applyCall(block, current);
    for (const std::uint32_t next : block.successors) {
      propagateState(next, current.state, next == index + 1 ? fallthroughThreads : takenThreads);
    }
  }

  std::vector<bool> findReachableTerms() {
    std::vector<bool> needed(pool_.getTerms().size());
    std::vector<TermId> worklist{kZeroTerm, kOnesTerm, kUnknownTerm};
    for (const AccessTerms& access : graph_.accesses) {
      worklist.insert(worklist.end(), {access.address.term, access.active});
    }
    while (!worklist.empty()) {
      const TermId id = worklist.back();
      worklist.pop_back();
      if (needed[id]) continue;
      needed[id] = true;
      worklist.insert(worklist.end(), pool_[id].inputs.begin(), pool_[id].inputs.end());
    }
    return needed;
  }

  void pruneUnusedTerms() {
    const std::vector<bool> needed = findReachableTerms();
    std::vector<TermId> newId(needed.size());
    for (TermId id = 0; id < needed.size(); ++id) {
      if (!needed[id]) continue;
      newId[id] = static_cast<TermId>(graph_.terms.size());
      graph_.terms.push_back(pool_[id]);
      const int argument =
          pool_[id].op == TermOp::Constant ? sass_.findArgumentNumber(pool_[id]) : 0;
      if (argument > 0) graph_.argumentWords.push_back({newId[id], argument});
    }
    for (Term& term : graph_.terms) {
      term.base = newId[term.base];
      for (TermId& input : term.inputs) {
        input = newId[input];
        // A LoopPhi's second input was not yet set when it was created.
        term.sources |= graph_.terms[input].sources & term_source::kBlock;
      }
    }
    for (AccessTerms& access : graph_.accesses) {
      access.address.term = newId[access.address.term];
      access.active = newId[access.active];
    }
  }

  const Program& program_;
  const MachineCode& code_;
  const ControlFlow& flow_;
  TermPool pool_;
  SassTerms sass_;
  std::vector<bool> processed_;
  std::vector<std::vector<std::pair<std::size_t, TermId>>> loopPhis_;  ///< For each loop, by slot.
  std::vector<TermSlots> writtenByFunction_;
  std::vector<TermSlots> writtenInLoop_;
  std::map<std::uint32_t, BlockState> entryStates_;
  AddressGraph graph_;
};

}  // namespace

bool isThreadAccess(const Instruction& instruction) {
  const InstructionKind kind = instruction.getKind();
  const MemorySpace space = instruction.getSpace();
  return (kind == InstructionKind::Memory || kind == InstructionKind::AsyncCopy) &&
         (space == MemorySpace::Global || space == MemorySpace::Shared ||
          space == MemorySpace::Local || space == MemorySpace::Generic);
}

AddressGraph buildAddressGraph(const Program& program, const MachineCode& code) {
  return AddressGraphBuilder(program, code).build();
}

}  // namespace stallscope
