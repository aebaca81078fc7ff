#include "core/profile/attribution/waitcnt_producers.h"

#include <algorithm>

#include "core/binary/amdgcn/instruction_table.h"

namespace stallscope {
namespace {

/// The operations visited on a path, and the maximum that the path's waits leave outstanding.
struct OutstandingCount {
  static constexpr unsigned kMaxCount = 64;

  explicit OutstandingCount(unsigned state)
      : visitedCount(state % (kMaxCount + 1)),
        maxOutstanding(kMaxCount - state / (kMaxCount + 1)) {}
  unsigned encodeState() const {
    return visitedCount + (kMaxCount - maxOutstanding) * (kMaxCount + 1);
  }

  unsigned visitedCount;
  unsigned maxOutstanding;
};

void addCounterProducers(const MachineCode& code, BackwardWalk& walk, std::uint32_t waiter,
                         unsigned counter, unsigned allowedOutstanding,
                         std::vector<CandidateProducer>& candidates) {
  // Scalar loads return out of order, so only a wait with a count of 0 covers them.
  const unsigned awaited =
      allowedOutstanding == 0 ? counter : counter & ~unsigned{amdgcn::kScalarCounter};
  if (awaited == 0) return;
  walk.walkFrom(waiter, 0, [&](std::uint32_t instructionIndex, unsigned& state) {
    const Scoreboards& earlier = code.instructions[instructionIndex].scoreboards;
    OutstandingCount count(state);
    if (earlier.countedMask == counter)
      count.maxOutstanding =
          std::min(count.maxOutstanding, count.visitedCount + earlier.maxOutstanding);
    if (earlier.secondCountedMask == counter)
      count.maxOutstanding =
          std::min(count.maxOutstanding, count.visitedCount + earlier.secondMaxOutstanding);
    if ((earlier.getSetMask() & awaited) != 0) {
      const bool isCopy =
          code.instructions[instructionIndex].getKind() == InstructionKind::AsyncCopy;
      if (count.visitedCount >= allowedOutstanding)
        candidates.push_back({instructionIndex, isCopy ? WaitKind::AsyncCopy : WaitKind::Plain});
      // Beyond `allowedOutstanding`, the count matters only if an earlier wait bounds it.
      if (count.visitedCount < allowedOutstanding ||
          count.maxOutstanding < OutstandingCount::kMaxCount)
        ++count.visitedCount;
    }
    state = count.encodeState();
    return std::max(count.visitedCount, allowedOutstanding) < count.maxOutstanding;
  });
}

}  // namespace

std::vector<CandidateProducer> findWaitcntProducers(const MachineCode& code, BackwardWalk& walk,
                                                    std::uint32_t instructionIndex) {
  const Scoreboards& wait = code.instructions[instructionIndex].scoreboards;
  std::vector<CandidateProducer> candidates;
  addCounterProducers(code, walk, instructionIndex, wait.countedMask, wait.maxOutstanding,
                      candidates);
  addCounterProducers(code, walk, instructionIndex, wait.secondCountedMask,
                      wait.secondMaxOutstanding, candidates);
  return candidates;
}

}  // namespace stallscope
