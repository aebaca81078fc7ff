#include "core/profile/attribution/candidate_producers.h"
#include "core/profile/attribution/waitcnt_producers.h"

#include <algorithm>

namespace stallscope {
namespace {

/// Whether a wait for it is sampled as long scoreboard.
bool usesLongScoreboard(const Instruction& instruction) {
  const MemorySpace space = instruction.getSpace();
  const InstructionKind kind = instruction.getKind();
  return space == MemorySpace::Global || space == MemorySpace::Local ||
         space == MemorySpace::Generic || space == MemorySpace::Texture ||
         kind == InstructionKind::CopyCommit || kind == InstructionKind::MbarrierWait ||
         kind == InstructionKind::MbarrierArrive;
}

/// Keeps the candidates that match `predicate`; keeps all if none matches.
template <typename Predicate>
void preferCandidates(std::vector<CandidateProducer>& candidates, Predicate predicate) {
  if (std::any_of(candidates.begin(), candidates.end(), predicate)) {
    std::erase_if(candidates,
                  [&](const CandidateProducer& candidate) { return !predicate(candidate); });
  }
}

class CandidateProducerFinder {
 public:
  CandidateProducerFinder(const MachineCode& code, BackwardWalk& walk,
                          std::uint32_t instructionIndex)
      : code_(code), walk_(walk), instructionIndex_(instructionIndex) {}

  std::vector<CandidateProducer> find(AttributionStrategy strategy) {
    switch (strategy) {
      case AttributionStrategy::Self:
        break;
      case AttributionStrategy::Previous:
        return defaultToSelf(findNearestMatches([](const Instruction& /*any*/) { return true; }));
      case AttributionStrategy::LongScoreboard:
      case AttributionStrategy::ShortScoreboard:
        return findScoreboardProducers(strategy == AttributionStrategy::LongScoreboard);
      case AttributionStrategy::Barrier:
        return findBarriers();
      case AttributionStrategy::Wgmma:
        return getInstructionKind(instructionIndex_) == InstructionKind::AsyncMatrix ||
                       getInstructionKind(instructionIndex_) == InstructionKind::MatrixFence
                   ? std::vector<CandidateProducer>{{instructionIndex_, WaitKind::Wgmma}}
                   : findPrecedingWgmmas(instructionIndex_);
      case AttributionStrategy::Stores:
        return findLastStores();
      case AttributionStrategy::Branch:
        return defaultToSelf(findPreviousBranches());
      case AttributionStrategy::Waitcnt:
        return findWaitcntProducers(code_, walk_, instructionIndex_);
      case AttributionStrategy::Fence:
        return findSelfOrNearest({InstructionKind::Fence});
      case AttributionStrategy::Sleep:
        return findSelfOrNearest({InstructionKind::Sleep, InstructionKind::Convergence});
    }
    return {{instructionIndex_}};
  }

 private:
  InstructionKind getInstructionKind(std::uint32_t instructionIndex) const {
    return code_.instructions[instructionIndex].getKind();
  }

  std::vector<CandidateProducer> defaultToSelf(std::vector<CandidateProducer> candidates) const {
    if (candidates.empty()) candidates.push_back({instructionIndex_});
    return candidates;
  }

  /// On each path to the stalled instruction, the last instruction that matches `predicate`.
  template <typename Predicate>
  std::vector<CandidateProducer> findNearestMatches(Predicate predicate) {
    std::vector<CandidateProducer> candidates;
    walk_.walkFrom(instructionIndex_, 0, [&](std::uint32_t instructionIndex, unsigned& /*state*/) {
      const bool found = predicate(code_.instructions[instructionIndex]);
      if (found) candidates.push_back({instructionIndex});
      return !found;
    });
    return candidates;
  }

  /// A warp blocked by an instruction is usually sampled on the next one.
  std::vector<CandidateProducer> findSelfOrNearest(std::initializer_list<InstructionKind> kinds) {
    const auto matchesKind = [&](const Instruction& instruction) {
      return std::find(kinds.begin(), kinds.end(), instruction.getKind()) != kinds.end();
    };
    const bool followsMatch =
        instructionIndex_ > 0 && matchesKind(code_.instructions[instructionIndex_ - 1]);
    if (matchesKind(code_.instructions[instructionIndex_]) && !followsMatch)
      return {{instructionIndex_}};
    return findNearestMatches(matchesKind);
  }

  std::vector<CandidateProducer> findPreviousBranches() {
    std::vector<CandidateProducer> candidates =
        findNearestMatches([](const Instruction& /*any*/) { return true; });
    std::erase_if(candidates, [&](const CandidateProducer& candidate) {
      return getInstructionKind(candidate.instructionIndex) != InstructionKind::Control &&
             getInstructionKind(candidate.instructionIndex) != InstructionKind::Convergence;
    });
    return candidates;
  }

  std::vector<CandidateProducer> findScoreboardProducers(bool isLong) {
    std::vector<CandidateProducer> candidates =
        findScoreboardCandidates(code_, walk_, instructionIndex_);
    // A generic access may be one to shared memory, and an unknown word may be anything.
    preferCandidates(candidates, [&](const CandidateProducer& candidate) {
      const Instruction& producer = code_.instructions[candidate.instructionIndex];
      return usesLongScoreboard(producer) == isLong || !producer.isKnown() ||
             producer.getSpace() == MemorySpace::Generic;
    });
    preferCandidates(
        candidates, [](const CandidateProducer& candidate) { return !candidate.isReadDependency; });
    return candidates;
  }

  std::vector<CandidateProducer> findBarriers() {
    std::vector<CandidateProducer> candidates;
    for (const CandidateProducer& barrier :
         findSelfOrNearest({InstructionKind::Barrier, InstructionKind::MatrixWait})) {
      if (getInstructionKind(barrier.instructionIndex) == InstructionKind::Barrier) {
        candidates.push_back(barrier);
        continue;
      }
      const std::vector<CandidateProducer> wgmmas = findPrecedingWgmmas(barrier.instructionIndex);
      candidates.insert(candidates.end(), wgmmas.begin(), wgmmas.end());
      if (wgmmas.empty()) candidates.push_back({barrier.instructionIndex, WaitKind::Wgmma});
    }
    return candidates;
  }

  /// Searches from `waiter` back to the wait that precedes the wgmma instructions.
  std::vector<CandidateProducer> findPrecedingWgmmas(std::uint32_t waiter) {
    std::vector<CandidateProducer> candidates;
    walk_.walkFrom(waiter, 0, [&](std::uint32_t instructionIndex, unsigned& found) {
      if (getInstructionKind(instructionIndex) == InstructionKind::AsyncMatrix) {
        candidates.push_back({instructionIndex, WaitKind::Wgmma});
        found = 1;
      }
      return found == 0 || getInstructionKind(instructionIndex) != InstructionKind::MatrixWait;
    });
    return candidates;
  }

  /// On each path to the exit, the stores of the last block that has any.
  std::vector<CandidateProducer> findLastStores() {
    std::vector<CandidateProducer> candidates;
    walk_.walkFrom(instructionIndex_, 0, [&](std::uint32_t instructionIndex, unsigned& found) {
      const Instruction& instruction = code_.instructions[instructionIndex];
      if (instruction.getOperation() == MemoryOperation::Store ||
          instruction.getOperation() == MemoryOperation::Atomic) {
        candidates.push_back({instructionIndex});
        if (usesLongScoreboard(instruction)) found = 1;
      }
      return found == 0 ||
             code_.flow.blocks[code_.flow.blockByInstruction[instructionIndex]].firstInstruction !=
                 instructionIndex;
    });
    preferCandidates(candidates, [&](const CandidateProducer& candidate) {
      return usesLongScoreboard(code_.instructions[candidate.instructionIndex]);
    });
    return candidates;
  }

  const MachineCode& code_;
  BackwardWalk& walk_;
  std::uint32_t instructionIndex_;
};

}  // namespace

AttributionStrategy getAttributionStrategy(std::string_view reason) {
  constexpr std::pair<std::string_view, AttributionStrategy> kStrategies[] = {
      {"wait", AttributionStrategy::Previous},
      {"long_scoreboard", AttributionStrategy::LongScoreboard},
      {"short_scoreboard", AttributionStrategy::ShortScoreboard},
      {"barrier", AttributionStrategy::Barrier},
      {"gmma", AttributionStrategy::Wgmma},
      {"drain", AttributionStrategy::Stores},
      {"branch_resolving", AttributionStrategy::Branch},
      {"membar", AttributionStrategy::Fence},
      {"sleeping", AttributionStrategy::Sleep},
      {"waitcnt", AttributionStrategy::Waitcnt},
  };
  for (const auto& [name, strategy] : kStrategies) {
    if (name == reason) return strategy;
  }
  return AttributionStrategy::Self;
}

std::vector<CandidateProducer> findCandidateProducers(const MachineCode& code, BackwardWalk& walk,
                                                      std::uint32_t instructionIndex,
                                                      AttributionStrategy strategy) {
  std::vector<CandidateProducer> candidates =
      CandidateProducerFinder(code, walk, instructionIndex).find(strategy);
  // Of duplicate candidates, keep the one with the most specific kind.
  std::sort(candidates.begin(), candidates.end(),
            [](const CandidateProducer& a, const CandidateProducer& b) {
              return std::pair(a.instructionIndex, b.kind) < std::pair(b.instructionIndex, a.kind);
            });
  candidates.erase(std::unique(candidates.begin(), candidates.end(),
                               [](const CandidateProducer& a, const CandidateProducer& b) {
                                 return a.instructionIndex == b.instructionIndex;
                               }),
                   candidates.end());
  return candidates;
}

}  // namespace stallscope
