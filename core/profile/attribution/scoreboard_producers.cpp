#include "core/profile/attribution/scoreboard_producers.h"
#include "core/program/dataflow/held_scoreboards.h"

#include <algorithm>

namespace stallscope {
namespace {

bool containsAnyRegister(const RegisterList& list, Registers registers) {
  return std::any_of(list.begin(), list.end(),
                     [&](Registers listed) { return listed.overlaps(registers); });
}

bool hasUnknownLatency(const Instruction& instruction) {
  using enum InstructionKind;
  constexpr std::array kKinds = {Float64,        Conversion,  SpecialFunction, SpecialRegister,
                                 Warp,           Memory,      AsyncCopy,       BulkCopy,
                                 MbarrierArrive, MbarrierWait};
  return !instruction.isKnown() ||
         std::find(kKinds.begin(), kKinds.end(), instruction.getKind()) != kKinds.end();
}

class ScoreboardProducerFinder {
 public:
  ScoreboardProducerFinder(const MachineCode& code, BackwardWalk& walk)
      : code_(code), instructions_(code.instructions), walk_(walk) {}

  std::vector<CandidateProducer> find(std::uint32_t instructionIndex) {
    if (code_.hasScoreboards) {
      for (unsigned scoreboardMask = 1;
           scoreboardMask <= instructions_[instructionIndex].scoreboards.waitMask;
           scoreboardMask <<= 1) {
        if ((instructions_[instructionIndex].scoreboards.waitMask & scoreboardMask) != 0)
          addScoreboardSetters(instructionIndex, scoreboardMask);
      }
    } else if (code_.mnemonics[code_.mnemonicByInstruction[instructionIndex]] == "NOP") {
      addLastVariableLatencyInstruction(instructionIndex);
    } else {
      addRegisterDependencies(instructionIndex);
    }
    // A counted wait is sampled on the next instruction.
    if (instructionIndex > 0 &&
        instructions_[instructionIndex - 1].getKind() == InstructionKind::CountedWait)
      addCountedWaitProducers(instructionIndex - 1);
    for (const std::uint32_t commit : commits_) addCommittedCopies(commit);
    return std::move(candidates_);
  }

 private:
  void addCandidate(std::uint32_t instructionIndex, bool isReadDependency) {
    const InstructionKind kind = instructions_[instructionIndex].getKind();
    if (kind == InstructionKind::CopyCommit) {
      commits_.push_back(instructionIndex);
      return;
    }
    const bool isMbarrier = kind == InstructionKind::MbarrierArrive ||
                            (kind == InstructionKind::MbarrierWait && !isReadDependency);
    candidates_.push_back(
        {instructionIndex, isMbarrier ? WaitKind::Mbarrier : WaitKind::Plain, isReadDependency});
    if (!isReadDependency && code_.hasScoreboards) addInOrderLoads(instructionIndex);
  }

  /// Loads from one space return in order, so only the last of a sequence needs a scoreboard.
  void addInOrderLoads(std::uint32_t producer) {
    constexpr std::uint32_t kMaxInOrderLoadDistance = 64;
    const MemorySpace space = instructions_[producer].getSpace();
    if (space == MemorySpace::None || space == MemorySpace::Constant) return;
    const std::uint32_t first =
        code_.flow.blocks[code_.flow.blockByInstruction[producer]].firstInstruction;
    for (std::uint32_t distance = 1;
         distance <= producer - first && distance <= kMaxInOrderLoadDistance; ++distance) {
      const std::uint32_t instructionIndex = producer - distance;
      const Instruction& earlier = instructions_[instructionIndex];
      if (earlier.getSpace() != space || earlier.writes.empty()) continue;
      if (earlier.scoreboards.writeMask != 0) return;
      candidates_.push_back({instructionIndex});
    }
  }

  void addScoreboardSetters(std::uint32_t waiter, unsigned scoreboardMask) {
    walk_.walkFrom(waiter, 0, [&](std::uint32_t instructionIndex, unsigned& /*state*/) {
      const Scoreboards& scoreboards = instructions_[instructionIndex].scoreboards;
      if ((scoreboards.getSetMask() & scoreboardMask) != 0)
        addCandidate(instructionIndex, (scoreboards.writeMask & scoreboardMask) == 0);
      // Without this mask, paths that bypass earlier waits would extend to the kernel's entry.
      return (code_.heldBefore[instructionIndex] & ~getClearedScoreboards(scoreboards) &
              scoreboardMask) != 0;
    });
  }

  /// The newest `outstanding` producers may stay pending. Those that an earlier counted wait
  /// covered are complete.
  void addCountedWaitProducers(std::uint32_t waiter) {
    const Scoreboards& wait = instructions_[waiter].scoreboards;
    // Along a path, `state` first counts the producers that may stay pending, down to kAwaited.
    constexpr unsigned kFound = 0;
    constexpr unsigned kAwaited = 1;
    walk_.walkFrom(
        waiter, kAwaited + wait.maxOutstanding,
        [&](std::uint32_t instructionIndex, unsigned& state) {
          const Instruction& earlier = instructions_[instructionIndex];
          const bool setsScoreboard =
              code_.hasScoreboards ? (earlier.scoreboards.getSetMask() & wait.countedMask) != 0
                                   : earlier.getKind() == InstructionKind::CopyCommit;
          if (setsScoreboard && state <= kAwaited) addCandidate(instructionIndex, false);
          if (setsScoreboard && state > kFound) --state;
          const bool isSameCountedWait = earlier.getKind() == InstructionKind::CountedWait &&
                                         earlier.scoreboards.countedMask == wait.countedMask;
          const bool clearsScoreboard =
              isSameCountedWait && (state == kFound || earlier.scoreboards.maxOutstanding == 0);
          return !clearsScoreboard && (earlier.scoreboards.waitMask & wait.countedMask) == 0;
        });
  }

  void addCommittedCopies(std::uint32_t commit) {
    const std::size_t initialCount = candidates_.size();
    walk_.walkFrom(commit, 0, [&](std::uint32_t instructionIndex, unsigned& /*state*/) {
      const InstructionKind kind = instructions_[instructionIndex].getKind();
      if (kind == InstructionKind::AsyncCopy ||
          (kind == InstructionKind::BulkCopy &&
           instructions_[instructionIndex].getOperation() == MemoryOperation::Store)) {
        candidates_.push_back({instructionIndex, WaitKind::AsyncCopy});
      }
      return kind != InstructionKind::CopyCommit;
    });
    if (candidates_.size() == initialCount) candidates_.push_back({commit, WaitKind::AsyncCopy});
  }

  /// A NOP has no operands. It stalls only where the compiler inserted it to wait for earlier work.
  void addLastVariableLatencyInstruction(std::uint32_t waiter) {
    walk_.walkFrom(waiter, 0, [&](std::uint32_t instructionIndex, unsigned& /*state*/) {
      const bool found = hasUnknownLatency(instructions_[instructionIndex]);
      if (found) addCandidate(instructionIndex, false);
      return !found;
    });
  }

  /// Read-after-write stalls the first reader; write-after-read stalls the next writer.
  void addRegisterDependencies(std::uint32_t waiter) {
    for (const Registers read : instructions_[waiter].reads) {
      walk_.walkFrom(waiter, 0, [&](std::uint32_t instructionIndex, unsigned& /*state*/) {
        const Instruction& earlier = instructions_[instructionIndex];
        if (!containsAnyRegister(earlier.writes, read))
          return !containsAnyRegister(earlier.reads, read);
        if (hasUnknownLatency(earlier)) addCandidate(instructionIndex, false);
        return earlier.conditional;
      });
    }
    for (const Registers written : instructions_[waiter].writes) {
      walk_.walkFrom(waiter, 0, [&](std::uint32_t instructionIndex, unsigned& /*state*/) {
        const Instruction& earlier = instructions_[instructionIndex];
        const bool reads = containsAnyRegister(earlier.reads, written);
        if (reads && hasUnknownLatency(earlier)) addCandidate(instructionIndex, true);
        return !containsAnyRegister(earlier.writes, written);
      });
    }
  }

  const MachineCode& code_;
  const std::vector<Instruction>& instructions_;
  BackwardWalk& walk_;
  std::vector<CandidateProducer> candidates_;
  std::vector<std::uint32_t> commits_;
};

}  // namespace

std::vector<CandidateProducer> findScoreboardCandidates(const MachineCode& code, BackwardWalk& walk,
                                                        std::uint32_t instructionIndex) {
  return ScoreboardProducerFinder(code, walk).find(instructionIndex);
}

}  // namespace stallscope
