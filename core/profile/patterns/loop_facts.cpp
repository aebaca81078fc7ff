#include "core/profile/patterns/loop_facts.h"

#include <algorithm>
#include <cmath>

#include "core/program/dataflow/thread_registers.h"

namespace stallscope {
namespace {

template <typename Visit>
void forEachHotInstruction(const WeightedCode& code, Visit visit) {
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    if (code.getExecutionCount(instructionIndex) > 0 &&
        (code.getHotLoopIndex() < 0 ||
         code.getLoopIndex(instructionIndex) == code.getHotLoopIndex()))
      visit(instructionIndex);
  }
}

/// With warp specialization, each stage has two mbarriers (full and empty). Otherwise the mbarrier
/// count does not determine the stage count.
Value countBulkCopyStages(const WeightedCode& code) {
  const std::vector<bool> initializes = code.findIdiomInstructions("mbarrier_init");
  double mbarrierCount = 0;
  bool isWarpSpecialized = false;
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    isWarpSpecialized = isWarpSpecialized || code.isProducerWait(instructionIndex);
    if (!initializes[instructionIndex] || code.getExecutionCount(instructionIndex) <= 0) continue;
    if (code.getLoopIndex(instructionIndex) >= 0) return {};
    ++mbarrierCount;
  }
  return mbarrierCount > 0 && isWarpSpecialized ? Value(std::ceil(mbarrierCount / 2)) : Value();
}

}  // namespace

Value countLoadsInFlight(const WeightedCode& code) {
  if (!code.hasContiguousCode()) return {};
  ByRegister<int> loadByRegister{};
  int issuedCount = 0;
  int completedCount = 0;
  int maxInFlight = 0;
  forEachHotInstruction(code, [&](std::uint32_t instructionIndex) {
    const Instruction& instruction = code.getInstruction(instructionIndex);
    // Loads return in order.
    forEachThreadRegister(instruction.reads, [&](int index) {
      completedCount = std::max(completedCount, loadByRegister[index]);
    });
    const bool isLoad = code.getSpace(instructionIndex) == MemorySpace::Global &&
                        code.getOperation(instructionIndex) == MemoryOperation::Load;
    if (isLoad) maxInFlight = std::max(maxInFlight, ++issuedCount - completedCount);
    forEachThreadRegister(instruction.writes,
                          [&](int index) { loadByRegister[index] = isLoad ? issuedCount : 0; });
  });
  return maxInFlight > 0 ? Value(maxInFlight) : Value();
}

Value countHotInstructions(const WeightedCode& code) {
  if (!code.hasContiguousCode()) return {};
  double count = 0;
  forEachHotInstruction(code, [&](std::uint32_t /*row*/) { ++count; });
  return count;
}

Value countAccumulators(const WeightedCode& code) {
  if (code.getHotLoopIndex() < 0) return {};
  ByRegister<bool> written{};
  ByRegister<bool> carried{};
  ByRegister<bool> computed{};
  forEachHotInstruction(code, [&](std::uint32_t instructionIndex) {
    const Instruction& instruction = code.getInstruction(instructionIndex);
    forEachThreadRegister(instruction.reads,
                          [&](int index) { carried[index] = carried[index] || !written[index]; });
    forEachThreadRegister(instruction.writes, [&](int index) {
      written[index] = true;
      computed[index] =
          isArithmetic(instruction.getKind()) || isMmaInstruction(instruction.getKind());
    });
  });
  double count = 0;
  for (int index = 0; index < kThreadRegisters; ++index)
    count += carried[index] && computed[index] ? 1 : 0;
  return count;
}

Value countPipelineStages(const WeightedCode& code) {
  // AMD's counted waits do not distinguish copies from other loads.
  if (code.getLaunch().vendor == Vendor::Amd) return {};
  Value stages;
  bool hasCopies = false;
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    const Instruction& instruction = code.getInstruction(instructionIndex);
    if (code.getExecutionCount(instructionIndex) <= 0) continue;
    if (instruction.getKind() == InstructionKind::BulkCopy &&
        code.getOperation(instructionIndex) == MemoryOperation::Load)
      return countBulkCopyStages(code);
    hasCopies = hasCopies || instruction.getKind() == InstructionKind::AsyncCopy;
    if (instruction.getKind() == InstructionKind::CountedWait &&
        code.getLoopIndex(instructionIndex) >= 0)
      stages = std::max(stages.getNumberOr(0), instruction.scoreboards.maxOutstanding + 1.0);
  }
  return hasCopies ? stages : Value();
}

}  // namespace stallscope
