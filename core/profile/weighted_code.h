#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/config/vendor_config/vendor_config.h"
#include "core/profile/code_profile.h"

namespace stallscope {

/// A launch's instructions with their weights: measured, or else estimated from the loop depth. For
/// an input without code, the properties come from the sample columns.
class WeightedCode {
 public:
  /// The arguments must outlive it.
  WeightedCode(const Launch& launch, const CodeProfile& profile, const VendorConfig& vendorConfig);

  const Launch& getLaunch() const { return launch_; }
  const CodeProfile& getProfile() const { return profile_; }
  const MachineCode& getCode() const { return *profile_.code; }
  std::uint32_t getInstructionCount() const { return static_cast<std::uint32_t>(executed_.size()); }
  SampleColumn getColumn(std::string_view name) const;

  /// An unknown instruction if the input has no code, or if the decoding is unverified.
  const Instruction& getInstruction(std::uint32_t instructionIndex) const;
  /// A generic access counts as global, unless shared or local traffic was measured.
  MemorySpace getSpace(std::uint32_t instructionIndex) const;
  MemoryOperation getOperation(std::uint32_t instructionIndex) const;
  /// Null unless the instruction is a global, shared or local access that was analyzed.
  const Access* getAccess(std::uint32_t instructionIndex) const {
    return accesses_[instructionIndex];
  }
  /// A flag per instruction: whether its mnemonic is listed under `id` in `idioms`.
  std::vector<bool> findIdiomInstructions(std::string_view id) const;

  /// False without instructions, and for an excerpt, whose instructions are not consecutive.
  bool hasContiguousCode() const {
    return profile_.hasInstructions() && !launch_.program->isExcerpt;
  }
  bool hasExecutionCounts() const { return hasExecutionCounts_; }
  bool isSampled() const { return sampled_; }
  double getExecutionCount(std::uint32_t instructionIndex) const {
    return executed_[instructionIndex];
  }
  double getTotalExecutionCount() const { return totalExecutionCount_; }
  /// The fraction of the kernel's time that the instruction causes, from 0 to 1. Without samples,
  /// its fraction of the executions. Waits of producer warps are excluded.
  double getTimeFraction(std::uint32_t instructionIndex) const {
    return timeFractions_[instructionIndex];
  }

  int getLoopIndex(std::uint32_t instructionIndex) const {
    return profile_.hasInstructions() ? getCode().findNonSpinLoopIndex(instructionIndex) : -1;
  }
  /// A region is a loop without its nested loops, or the code between two outermost loops.
  std::uint32_t getRegionIndex(std::uint32_t instructionIndex) const {
    return regions_[instructionIndex];
  }
  std::size_t getRegionCount() const { return regionTimes_.size(); }
  double getRegionTimeFraction(std::uint32_t region) const { return regionTimes_[region]; }
  /// The loop with the highest exclusive time; -1 if that is below kMinHotLoopTimeFraction.
  int getHotLoopIndex() const { return hotLoopIndex_; }
  /// Whether the instruction is in a loop that issues bulk copies and has no arithmetic.
  bool isInProducerLoop(std::uint32_t instructionIndex) const {
    return getLoopIndex(instructionIndex) >= 0 && isProducerLoop_[getLoopIndex(instructionIndex)];
  }
  /// Whether the instruction is a producer loop's wait for the consumers to release a buffer.
  bool isProducerWait(std::uint32_t instructionIndex) const {
    return getInstruction(instructionIndex).getKind() == InstructionKind::MbarrierWait &&
           isInProducerLoop(instructionIndex);
  }

 private:
  void computeExecutionCounts();
  void findRegions();
  void findProducerLoops();
  void computeTimeFractions();

  const Launch& launch_;
  const CodeProfile& profile_;
  const VendorConfig& vendorConfig_;
  SampleColumn spaces_;
  SampleColumn operations_;
  bool hasExecutionCounts_ = false;
  bool sampled_ = false;
  double totalExecutionCount_ = 0;
  int hotLoopIndex_ = -1;
  std::vector<double> executed_;
  std::vector<double> timeFractions_;
  std::vector<const Access*> accesses_;
  std::vector<std::uint32_t> regions_;
  std::vector<double> regionTimes_;
  std::vector<bool> isProducerLoop_;  ///< For each loop.
};

bool isArithmetic(InstructionKind kind);
bool isMmaInstruction(InstructionKind kind);

}  // namespace stallscope
