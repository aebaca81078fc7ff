#include "core/program/dataflow/live_registers.h"

#include <bitset>

namespace stallscope {
namespace {

constexpr std::size_t kThreadRegisters = 256;
/// Real code converges in one pass more than its loop depth.
constexpr int kMaxLivenessPasses = 64;

using RegisterSet = std::bitset<kThreadRegisters>;

RegisterSet collectThreadRegisters(const RegisterList& list) {
  RegisterSet set;
  for (const Registers registers : list) {
    if (registers.file != RegisterFile::Thread) continue;
    set |= (~RegisterSet() >> (kThreadRegisters - registers.count)) << registers.first;
  }
  return set;
}

/// Steps backward through a block. A predicated write kills a register only if the register is live
/// under that guard alone, or if the opposite guard writes it too.
class BlockLiveness {
 public:
  explicit BlockLiveness(const RegisterSet& after) : live_(after) {}

  void applyInstruction(const Instruction& instruction) {
    const RegisterSet written = collectThreadRegisters(instruction.writes);
    const RegisterSet read = collectThreadRegisters(instruction.reads);
    for (const Registers registers : instruction.writes) invalidateGuards(registers);
    RegisterSet killed = written;
    RegisterSet generated = read;
    if (instruction.conditional) {
      const std::size_t guard = getGuardIndex(instruction.guard, instruction.guardNegated);
      killed &= liveOnlyUnderGuard_[guard];
      liveOnlyUnderGuard_[guard ^ 1] |= written & live_ & ~killed;
      generated &= liveOnlyUnderGuard_[guard] | ~live_ | killed;
      for (RegisterSet& set : liveOnlyUnderGuard_) set &= ~(killed | read);
      liveOnlyUnderGuard_[guard] |= generated;
      anyGuarded_ = true;
    } else if (anyGuarded_) {
      for (RegisterSet& set : liveOnlyUnderGuard_) set &= ~(written | read);
    }
    live_ = (live_ & ~killed) | read;
  }

  const RegisterSet& getLiveRegisters() const { return live_; }

 private:
  static constexpr std::size_t kPredicateCount = 8;

  static std::size_t getGuardIndex(Registers guard, bool negated) {
    const std::size_t file = guard.file == RegisterFile::UniformPredicate ? kPredicateCount : 0;
    return 2 * (file + guard.first % kPredicateCount) + (negated ? 1 : 0);
  }

  void invalidateGuards(Registers written) {
    if (written.file < RegisterFile::Predicate) return;
    for (int i = 0; i < written.count; ++i, ++written.first) {
      liveOnlyUnderGuard_[getGuardIndex(written, false)].reset();
      liveOnlyUnderGuard_[getGuardIndex(written, true)].reset();
    }
  }

  RegisterSet live_;
  std::array<RegisterSet, 4 * kPredicateCount> liveOnlyUnderGuard_{};
  bool anyGuarded_ = false;
};

class Liveness {
 public:
  Liveness(std::span<const Instruction> code, const ControlFlow& flow)
      : code_(code), flow_(flow), sets_(flow.blocks.size()) {
    for (std::size_t index = 0; index < sets_.size(); ++index) summarizeBlock(index);
    for (int pass = 0; pass < kMaxLivenessPasses && propagateLiveness(); ++pass) continue;
    for (int pass = 0; pass < kMaxLivenessPasses && propagateDefinitions(); ++pass) continue;
  }

  std::vector<std::uint8_t> countLiveRegisters() const {
    std::vector<std::uint8_t> counts(code_.size());
    std::vector<RegisterSet> defined;
    for (std::size_t index = 0; index < sets_.size(); ++index) {
      const BasicBlock& block = flow_.blocks[index];
      defined.clear();
      RegisterSet definedSoFar = computeDefinedIn(block);
      for (std::uint32_t instructionIndex = block.firstInstruction;
           instructionIndex <= block.lastInstruction; ++instructionIndex) {
        defined.push_back(definedSoFar |= collectThreadRegisters(code_[instructionIndex].writes));
      }
      BlockLiveness liveness(computeLiveOut(block));
      for (std::uint32_t instructionIndex = block.lastInstruction + 1;
           instructionIndex-- > block.firstInstruction;) {
        const RegisterSet after = liveness.getLiveRegisters();
        liveness.applyInstruction(code_[instructionIndex]);
        const RegisterSet& hasValue = defined[instructionIndex - block.firstInstruction];
        counts[instructionIndex] = static_cast<std::uint8_t>(
            std::max((after & hasValue).count(), (liveness.getLiveRegisters() & hasValue).count()));
      }
    }
    return counts;
  }

 private:
  struct BlockSets {
    RegisterSet passThrough;  ///< Live-in if they are live-out.
    RegisterSet liveIn;       ///< Live at the block's entry.
    RegisterSet defined;      ///< Written on some path to the block's end.
  };

  void summarizeBlock(std::size_t index) {
    const BasicBlock& block = flow_.blocks[index];
    BlockLiveness none({});
    BlockLiveness all(~RegisterSet());
    for (std::uint32_t instructionIndex = block.lastInstruction + 1;
         instructionIndex-- > block.firstInstruction;) {
      none.applyInstruction(code_[instructionIndex]);
      all.applyInstruction(code_[instructionIndex]);
      sets_[index].defined |= collectThreadRegisters(code_[instructionIndex].writes);
    }
    sets_[index].liveIn = none.getLiveRegisters();
    sets_[index].passThrough = all.getLiveRegisters();
  }

  RegisterSet computeLiveOut(const BasicBlock& block) const {
    RegisterSet liveOut = block.callee >= 0 ? sets_[block.callee].liveIn : RegisterSet();
    for (const std::uint32_t next : block.successors) liveOut |= sets_[next].liveIn;
    return liveOut;
  }

  /// Only the kernel starts with undefined registers; a call may define any register.
  RegisterSet computeDefinedIn(const BasicBlock& block) const {
    RegisterSet defined = block.function > 0 ? ~RegisterSet() : RegisterSet();
    for (const std::uint32_t predecessor : block.predecessors) {
      const BasicBlock& previous = flow_.blocks[predecessor];
      defined |= code_[previous.lastInstruction].getFlow() == Flow::Call
                     ? ~RegisterSet()
                     : sets_[predecessor].defined;
    }
    return defined;
  }

  static bool mergeRegisterSet(RegisterSet& set, const RegisterSet& added) {
    const RegisterSet old = set;
    return (set |= added) != old;
  }

  bool propagateLiveness() {
    bool changed = false;
    for (std::size_t index = sets_.size(); index-- > 0;) {
      changed |= mergeRegisterSet(sets_[index].liveIn,
                                  computeLiveOut(flow_.blocks[index]) & sets_[index].passThrough);
    }
    return changed;
  }

  bool propagateDefinitions() {
    bool changed = false;
    for (std::size_t index = 0; index < sets_.size(); ++index) {
      changed |= mergeRegisterSet(sets_[index].defined, computeDefinedIn(flow_.blocks[index]));
    }
    return changed;
  }

  std::span<const Instruction> code_;
  const ControlFlow& flow_;
  std::vector<BlockSets> sets_;
};

}  // namespace

std::vector<std::uint8_t> computeLiveRegisterCounts(std::span<const Instruction> code,
                                                    const ControlFlow& flow) {
  return Liveness(code, flow).countLiveRegisters();
}

}  // namespace stallscope
