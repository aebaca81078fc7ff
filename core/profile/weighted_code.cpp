#include "core/profile/weighted_code.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stallscope {
namespace {

constexpr double kAssumedIterations = 8;
constexpr double kMinHotLoopTimeFraction = 0.2;

}  // namespace

WeightedCode::WeightedCode(const Launch& launch, const CodeProfile& profile,
                           const VendorConfig& vendorConfig)
    : launch_(launch),
      profile_(profile),
      vendorConfig_(vendorConfig),
      spaces_(getColumn(sample_column::kSpace)),
      operations_(getColumn(sample_column::kOperation)),
      executed_(launch.program ? launch.program->rows.size() : 0),
      timeFractions_(executed_.size()),
      accesses_(executed_.size()),
      regions_(executed_.size()) {
  for (const Access& access : profile.accesses) accesses_[access.instructionIndex] = &access;
  computeExecutionCounts();
  findRegions();
  findProducerLoops();
  computeTimeFractions();
}

SampleColumn WeightedCode::getColumn(std::string_view name) const {
  return launch_.samples ? (*launch_.samples)[name] : SampleColumn();
}

const Instruction& WeightedCode::getInstruction(std::uint32_t instructionIndex) const {
  static const Instruction kUnknown;
  const std::vector<bool>& unverified = profile_.check.unverified;
  const bool isVerified =
      profile_.hasInstructions() && (unverified.empty() || !unverified[instructionIndex]);
  return isVerified ? getCode().instructions[instructionIndex] : kUnknown;
}

MemorySpace WeightedCode::getSpace(std::uint32_t instructionIndex) const {
  if (accesses_[instructionIndex] != nullptr &&
      accesses_[instructionIndex]->space != MemorySpace::Generic)
    return accesses_[instructionIndex]->space;
  const Instruction& current = getInstruction(instructionIndex);
  const MemorySpace space = current.isKnown()
                                ? current.getSpace()
                                : static_cast<MemorySpace>(spaces_.getCount(instructionIndex));
  if (space != MemorySpace::Generic) return space;
  if (getColumn(sample_column::kSharedWavefronts).getCount(instructionIndex) > 0)
    return MemorySpace::Shared;
  return getColumn(sample_column::kLocalSectors).getCount(instructionIndex) > 0
             ? MemorySpace::Local
             : MemorySpace::Global;
}

MemoryOperation WeightedCode::getOperation(std::uint32_t instructionIndex) const {
  if (const Instruction& current = getInstruction(instructionIndex); current.isKnown())
    return current.getOperation();
  const auto counted = static_cast<MemoryOperation>(operations_.getCount(instructionIndex));
  return counted == MemoryOperation::Other ? MemoryOperation::Atomic : counted;
}

std::vector<bool> WeightedCode::findIdiomInstructions(std::string_view id) const {
  std::vector<bool> marked(getInstructionCount());
  const auto idiom = vendorConfig_.idioms.find(id);
  if (idiom == vendorConfig_.idioms.end() || !profile_.hasInstructions()) return marked;
  std::vector<bool> listed;
  listed.reserve(getCode().mnemonics.size());
  for (const std::string& mnemonic : getCode().mnemonics) {
    listed.push_back(
        std::any_of(idiom->second.begin(), idiom->second.end(),
                    [&](const std::string& start) { return mnemonic.starts_with(start); }));
  }
  for (std::uint32_t instructionIndex = 0; instructionIndex < getInstructionCount();
       ++instructionIndex)
    marked[instructionIndex] = listed[getCode().mnemonicByInstruction[instructionIndex]];
  return marked;
}

void WeightedCode::computeExecutionCounts() {
  const SampleColumn counts = getColumn(sample_column::kExecuted);
  hasExecutionCounts_ = counts.computeTotal() > 0;
  for (std::uint32_t instructionIndex = 0; instructionIndex < getInstructionCount();
       ++instructionIndex) {
    if (hasExecutionCounts_) {
      executed_[instructionIndex] = counts.getCount(instructionIndex);
    } else if (!profile_.hasInstructions()) {
      executed_[instructionIndex] = 1;
    } else if (const int function =
                   getCode()
                       .flow.blocks[getCode().flow.blockByInstruction[instructionIndex]]
                       .function;
               function >= 0) {
      // A call that was not inlined is usually a cold path, such as a division's slow path.
      const int depth = getLoopIndex(instructionIndex) < 0
                            ? 0
                            : getCode().nest.loops[getLoopIndex(instructionIndex)].depth + 1;
      executed_[instructionIndex] = std::pow(kAssumedIterations, function == 0 ? depth : -1);
    }
  }
  totalExecutionCount_ = std::accumulate(executed_.begin(), executed_.end(), 0.0);
}

void WeightedCode::findRegions() {
  auto nonLoopRegion = static_cast<std::uint32_t>(getCode().nest.loops.size());
  for (std::uint32_t instructionIndex = 0; instructionIndex < getInstructionCount();
       ++instructionIndex) {
    const int current = getLoopIndex(instructionIndex);
    if (current < 0 && instructionIndex > 0 && getLoopIndex(instructionIndex - 1) >= 0)
      ++nonLoopRegion;
    regions_[instructionIndex] = current < 0 ? nonLoopRegion : static_cast<std::uint32_t>(current);
  }
  regionTimes_.resize(nonLoopRegion + 1);
}

void WeightedCode::findProducerLoops() {
  const std::vector<Loop>& loops = getCode().nest.loops;
  std::vector<bool> computes(loops.size());
  isProducerLoop_.resize(loops.size());
  for (std::uint32_t instructionIndex = 0; instructionIndex < getInstructionCount();
       ++instructionIndex) {
    const InstructionKind kind = getInstruction(instructionIndex).getKind();
    const bool isBulkLoad = kind == InstructionKind::BulkCopy &&
                            getOperation(instructionIndex) == MemoryOperation::Load;
    if (!isBulkLoad && !isMmaInstruction(kind) && !isArithmetic(kind)) continue;
    for (int outer = getLoopIndex(instructionIndex); outer >= 0; outer = loops[outer].parent)
      (isBulkLoad ? isProducerLoop_ : computes)[outer] = true;
  }
  for (std::size_t i = 0; i < loops.size(); ++i) {
    isProducerLoop_[i] = (isProducerLoop_[i] && !computes[i]) ||
                         (loops[i].parent >= 0 && isProducerLoop_[loops[i].parent]);
  }
}

void WeightedCode::computeTimeFractions() {
  const SampleColumn samples = getColumn(sample_column::kSamples);
  sampled_ = samples.computeTotal() > 0;
  const bool traced = !profile_.causes.links.empty();
  for (std::uint32_t instructionIndex = 0; instructionIndex < getInstructionCount();
       ++instructionIndex) {
    if (isProducerWait(instructionIndex)) continue;
    timeFractions_[instructionIndex] = !sampled_ ? executed_[instructionIndex]
                                       : traced  ? profile_.causedSamples[instructionIndex]
                                                 : samples.getCount(instructionIndex);
  }
  if (sampled_ && traced) {
    for (const CauseLink& link : profile_.causes.untraced)
      timeFractions_[link.waiter] += link.samples;
  }
  if (traced && launch_.vendor == Vendor::Amd) {
    // On AMD, the time in which an instruction issues or executes has no stall reason.
    const SampleColumn totalColumn =
        launch_.samples->areStallCycles() ? getColumn(sample_column::kWaveCycles) : samples;
    for (std::uint32_t instructionIndex = 0; instructionIndex < getInstructionCount();
         ++instructionIndex)
      timeFractions_[instructionIndex] += totalColumn.getCount(instructionIndex);
    for (const auto* links : {&profile_.causes.links, &profile_.causes.untraced}) {
      for (const CauseLink& link : *links) timeFractions_[link.waiter] -= link.samples;
    }
  }
  const double totalTime = std::accumulate(timeFractions_.begin(), timeFractions_.end(), 0.0);
  if (totalTime <= 0) return;
  for (std::uint32_t instructionIndex = 0; instructionIndex < getInstructionCount();
       ++instructionIndex)
    regionTimes_[getRegionIndex(instructionIndex)] += timeFractions_[instructionIndex] /= totalTime;

  const auto loops =
      regionTimes_.begin() + static_cast<std::ptrdiff_t>(getCode().nest.loops.size());
  const auto hottest = std::max_element(regionTimes_.begin(), loops);
  if (hottest != loops && *hottest >= kMinHotLoopTimeFraction)
    hotLoopIndex_ = static_cast<int>(hottest - regionTimes_.begin());
}

bool isArithmetic(InstructionKind kind) {
  return kind == InstructionKind::Float16 || kind == InstructionKind::Float32 ||
         kind == InstructionKind::Float64;
}

bool isMmaInstruction(InstructionKind kind) {
  return kind == InstructionKind::Matrix || kind == InstructionKind::AsyncMatrix;
}

}  // namespace stallscope
