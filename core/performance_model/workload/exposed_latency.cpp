#include "core/performance_model/workload/exposed_latency.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace stallscope {
namespace {

constexpr std::size_t kScoreboards = 6;
constexpr std::size_t kMaxPendingResults = 8;
/// Until an instruction has read its source registers.
constexpr double kOperandReadCycles = 12;

/// The executions that take a warp slot's time. Until the next barrier, the warps that skip an
/// instruction wait for those of their block that run it.
std::vector<double> computeOccupyingCounts(std::span<const Operation> operations,
                                           double warpsPerBlock) {
  std::vector<double> counts(operations.size());
  double barrierCount = 0;
  for (std::size_t index = operations.size(); index-- > 0;) {
    const double count = operations[index].executionCount;
    if (operations[index].type == OperationType::Barrier && count > 0) barrierCount = count;
    counts[index] = std::max(count, std::min(barrierCount, count * warpsPerBlock));
  }
  return counts;
}

class WarpTimeline {
 public:
  WarpTimeline(const MachineCode& code, std::span<Operation> operations, double warpsPerBlock,
               const Machine& machine, const MissRates& missRates)
      : code_(code),
        operations_(operations),
        counts_(computeOccupyingCounts(operations, warpsPerBlock)),
        machine_(machine),
        missRates_(missRates) {}

  /// With `isCounted` false, only the time and the pending results advance.
  void issueInstruction(std::uint32_t index, bool isCounted) {
    Operation& operation = operations_[index];
    if (operation.executionCount <= 0) return;
    const Instruction& instruction = code_.instructions[index];
    const Scoreboards& scoreboards = instruction.scoreboards;
    for (std::size_t number = 0; number < kScoreboards; ++number) {
      if ((scoreboards.waitMask >> number & 1) != 0)
        waitForResults(index, pending_[number], 0, isCounted);
      if ((scoreboards.countedMask >> number & 1) != 0)
        waitForResults(index, pending_[number], scoreboards.maxOutstanding, isCounted);
    }
    if (instruction.getKind() == InstructionKind::AsyncCopy) uncommittedCopy_ = makeResult(index);
    for (std::size_t number = 0; number < kScoreboards; ++number) {
      if ((scoreboards.getSetMask() >> number & 1) == 0) continue;
      std::vector<PendingResult>& pending = pending_[number];
      if (pending.size() == kMaxPendingResults) pending.erase(pending.begin());
      if ((scoreboards.writeMask >> number & 1) == 0) {
        pending.push_back({cycle_ + kOperandReadCycles, index});
      } else if (instruction.getKind() == InstructionKind::CopyCommit) {
        pending.push_back(std::exchange(uncommittedCopy_, {0, index}));
      } else {
        pending.push_back(makeResult(index));
      }
    }
    // A rare path delays the average warp only by its probability.
    const int loop = code_.findNonSpinLoopIndex(index);
    const std::uint32_t entry =
        loop < 0 ? 0 : code_.flow.blocks[code_.nest.loops[loop].header].firstInstruction;
    const double stallCycles = std::max<double>(1, instruction.stallCycles);
    cycle_ += stallCycles *
              std::min(1.0, counts_[index] / std::max(operations_[entry].executionCount, 1.0));
    if (!isCounted) return;
    // The first cycle of each execution is the work of the issue slot.
    const double branchCycles =
        instruction.getKind() == InstructionKind::Control ? machine_.constants.branchCycles : 0;
    operation.delayCycles +=
        (stallCycles + branchCycles) * counts_[index] - operation.executionCount;
  }

 private:
  struct PendingResult {
    double readyCycle = 0;
    std::uint32_t producer = 0;
  };

  PendingResult makeResult(std::uint32_t index) const {
    return {cycle_ + std::max(kOperandReadCycles,
                              computeLatency(operations_[index], machine_, missRates_)),
            index};
  }

  void waitForResults(std::uint32_t index, std::vector<PendingResult>& pending,
                      std::size_t maxOutstanding, bool isCounted) {
    if (pending.size() <= maxOutstanding) return;
    const auto end = pending.end() - static_cast<std::ptrdiff_t>(maxOutstanding);
    const PendingResult last =
        *std::ranges::max_element(pending.begin(), end, {}, &PendingResult::readyCycle);
    const double waitCount = std::min(counts_[index], counts_[last.producer]);
    const double probability = waitCount > 0 ? waitCount / counts_[last.producer] : 1;
    const double waitCycles = std::max(0.0, last.readyCycle - cycle_);
    cycle_ += waitCycles * probability;
    if (isCounted) operations_[last.producer].waitCycles += waitCycles * waitCount;
    if (probability > 0.5) pending.erase(pending.begin(), end);
  }

  const MachineCode& code_;
  std::span<Operation> operations_;
  std::vector<double> counts_;
  const Machine& machine_;
  const MissRates& missRates_;
  double cycle_ = 0;
  std::array<std::vector<PendingResult>, kScoreboards> pending_;
  PendingResult uncommittedCopy_;
};

}  // namespace

void computeExposedLatency(const MachineCode& code, std::span<Operation> operations,
                           double warpsPerBlock, const Machine& machine,
                           const MissRates& missRates) {
  WarpTimeline timeline(code, operations, warpsPerBlock, machine, missRates);
  for (std::uint32_t index = 0; index < operations.size(); ++index) {
    // Of loops that start together, the innermost has the latest results.
    if (const int loopIndex = code.getLoopIndex(index); loopIndex >= 0) {
      const Loop& loop = code.nest.loops[loopIndex];
      const bool isRepeated =
          index > 0 && loop.firstInstruction == index &&
          operations[index].executionCount > 1.5 * operations[index - 1].executionCount;
      for (std::uint32_t inner = index; isRepeated && inner <= loop.lastInstruction; ++inner)
        timeline.issueInstruction(inner, false);
    }
    timeline.issueInstruction(index, true);
  }
}

}  // namespace stallscope
