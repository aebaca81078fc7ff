#include "core/profile/patterns/idioms.h"

#include <algorithm>
#include <array>
#include <map>

#include "core/binary/instructions.h"
#include "core/program/dataflow/thread_registers.h"

namespace stallscope {
namespace {

/// Tracks loaded values through the instructions, in the order of visitInstruction() calls.
class StagingScan {
 public:
  StagingScan(const WeightedCode& code, int minWork)
      : code_(code), minWork_(minWork), staging_(code.getInstructionCount()) {}

  void visitInstruction(std::uint32_t instructionIndex) {
    const Instruction& instruction = code_.getInstruction(instructionIndex);
    const InstructionKind kind = instruction.getKind();
    if (isArithmetic(kind)) ++work_;
    if (isMmaInstruction(kind)) work_ += kWorkPerMma;
    Origin result;
    if (code_.getSpace(instructionIndex) == MemorySpace::Global &&
        code_.getOperation(instructionIndex) == MemoryOperation::Load)
      result = {instructionIndex, work_};
    const bool stores = code_.getSpace(instructionIndex) == MemorySpace::Shared &&
                        code_.getOperation(instructionIndex) == MemoryOperation::Store;
    forEachThreadRegister(instruction.reads, [&](int index) {
      const Origin origin = origins_[index];
      if (origin.load < 0) return;
      if (stores && work_ - origin.workBefore >= minWork_) staging_[origin.load] = true;
      if (isArithmetic(kind) || isMmaInstruction(kind))
        arithmeticInputLoads_.push_back(origin.load);
      if (kind == InstructionKind::Move) result = origin;
    });
    // A predicated default for out-of-bounds elements does not replace the loaded value.
    if (result.load >= 0 || !instruction.conditional)
      forEachThreadRegister(instruction.writes, [&](int index) { origins_[index] = result; });
  }

  std::vector<bool> takeStagingFlags() && {
    for (const std::int64_t load : arithmeticInputLoads_) staging_[load] = false;
    return std::move(staging_);
  }

 private:
  static constexpr int kWorkPerMma = 4;
  struct Origin {
    std::int64_t load = -1;
    std::int64_t workBefore = 0;
  };

  const WeightedCode& code_;
  int minWork_;
  std::int64_t work_ = 0;
  ByRegister<Origin> origins_{};
  std::vector<bool> staging_;
  std::vector<std::int64_t> arithmeticInputLoads_;
};

/// Marks the refinement that follows the estimate of a reciprocal.
void markDependents(const WeightedCode& code, std::uint32_t seed, std::vector<bool>& marked) {
  constexpr int kMaxChainLength = 8;
  constexpr std::uint32_t kMaxDependentDistance = 96;
  const ControlFlow& flow = code.getCode().flow;
  const std::uint32_t last = std::min(flow.blocks[flow.blockByInstruction[seed]].lastInstruction,
                                      seed + kMaxDependentDistance);
  ByRegister<int> steps{};
  for (std::uint32_t instructionIndex = seed; instructionIndex <= last; ++instructionIndex) {
    const Instruction& instruction = code.getInstruction(instructionIndex);
    int step = instructionIndex == seed ? 1 : 0;
    forEachThreadRegister(instruction.reads, [&](int index) {
      if (steps[index] > 0) step = std::max(step, steps[index] + 1);
    });
    if (step > kMaxChainLength || instruction.getKind() == InstructionKind::Memory) step = 0;
    if (step > 0) marked[instructionIndex] = true;
    forEachThreadRegister(instruction.writes, [&](int index) { steps[index] = step; });
  }
}

enum class Routine : std::uint8_t { None, Division, Math };

/// Per instruction: the kind of the compute-only callee that contains it, if any. An unnamed callee
/// counts as a division if it converts an integer, which pow() does not.
std::vector<Routine> classifyRoutines(const WeightedCode& code,
                                      const std::vector<bool>& divisionMarkers) {
  const ControlFlow& flow = code.getCode().flow;
  const Program& program = *code.getLaunch().program;
  std::vector<Routine> routineByFunction(flow.functions.size(), Routine::Math);
  const auto getFunctionIndex = [&](std::uint32_t instructionIndex) {
    return flow.blocks[flow.blockByInstruction[instructionIndex]].function;
  };
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    if (getFunctionIndex(instructionIndex) <= 0 ||
        routineByFunction[getFunctionIndex(instructionIndex)] == Routine::None)
      continue;
    const InstructionKind kind = code.getInstruction(instructionIndex).getKind();
    if (kind == InstructionKind::Memory &&
        code.getSpace(instructionIndex) != MemorySpace::Constant) {
      routineByFunction[getFunctionIndex(instructionIndex)] = Routine::None;
    } else if (divisionMarkers[instructionIndex]) {
      const std::uint32_t programFunctionIndex = program.rows[instructionIndex].function;
      const bool isNamed =
          programFunctionIndex > 0 &&
          program.functions[programFunctionIndex].name.find("_div") != std::string::npos;
      if (isNamed || kind == InstructionKind::Conversion)
        routineByFunction[getFunctionIndex(instructionIndex)] = Routine::Division;
    }
  }
  std::vector<Routine> routines(code.getInstructionCount(), Routine::None);
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    if (getFunctionIndex(instructionIndex) > 0)
      routines[instructionIndex] = routineByFunction[getFunctionIndex(instructionIndex)];
  }
  return routines;
}

/// Whether the instructions from `first` to `last` have a few shared loads and 1 or 2 shared
/// stores.
bool isReductionStep(const WeightedCode& code, std::uint32_t first, std::uint32_t last) {
  constexpr int kMaxLoads = 6;
  int loadCount = 0;
  int stores = 0;
  for (std::uint32_t instructionIndex = first; instructionIndex <= last; ++instructionIndex) {
    if (code.getSpace(instructionIndex) == MemorySpace::Global ||
        code.getInstruction(instructionIndex).getKind() == InstructionKind::Warp)
      return false;
    if (code.getSpace(instructionIndex) != MemorySpace::Shared) continue;
    ++(code.getOperation(instructionIndex) == MemoryOperation::Load ? loadCount : stores);
  }
  return loadCount >= 1 && loadCount <= kMaxLoads && stores >= 1 && stores <= 2;
}

}  // namespace

std::vector<bool> findStagingLoads(const WeightedCode& code, bool prefetchOnly) {
  constexpr int kMinWorkToHideLatency = 16;
  StagingScan scan(code, prefetchOnly ? kMinWorkToHideLatency : 0);
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    scan.visitInstruction(instructionIndex);
    // A value may be loaded in one iteration and stored in the next.
    if (const int loop = code.getLoopIndex(instructionIndex);
        loop >= 0 && code.getCode().nest.loops[loop].lastInstruction == instructionIndex) {
      for (std::uint32_t revisitIndex = code.getCode().nest.loops[loop].firstInstruction;
           revisitIndex <= instructionIndex; ++revisitIndex)
        scan.visitInstruction(revisitIndex);
    }
  }
  return std::move(scan).takeStagingFlags();
}

std::vector<bool> findDivisionInstructions(const WeightedCode& code) {
  constexpr std::uint32_t kMaxReciprocalDistance = 12;
  std::vector<bool> marked(code.getInstructionCount());
  if (!code.getProfile().hasInstructions()) return marked;
  const std::vector<bool> markers = code.findIdiomInstructions("division");
  const std::vector<Routine> routines = classifyRoutines(code, markers);
  const ControlFlow& flow = code.getCode().flow;
  for (std::uint32_t markerIndex = 0; markerIndex < code.getInstructionCount(); ++markerIndex) {
    if (routines[markerIndex] == Routine::Division) marked[markerIndex] = true;
    if (!markers[markerIndex] || routines[markerIndex] != Routine::None) continue;
    const BasicBlock& block = flow.blocks[flow.blockByInstruction[markerIndex]];
    const std::uint32_t last =
        std::min(block.lastInstruction, markerIndex + kMaxReciprocalDistance);
    for (std::uint32_t instructionIndex =
             markerIndex - std::min(markerIndex - block.firstInstruction, kMaxReciprocalDistance);
         instructionIndex <= last; ++instructionIndex) {
      const bool isReciprocalEstimate =
          code.getInstruction(instructionIndex).getKind() == InstructionKind::SpecialFunction &&
          !marked[instructionIndex];
      if (instructionIndex == markerIndex || isReciprocalEstimate)
        markDependents(code, instructionIndex, marked);
    }
  }
  return marked;
}

std::vector<bool> findCalledMathInstructions(const WeightedCode& code) {
  std::vector<bool> marked(code.getInstructionCount());
  if (!code.getProfile().hasInstructions()) return marked;
  const std::vector<Routine> routines =
      classifyRoutines(code, code.findIdiomInstructions("division"));
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex)
    marked[instructionIndex] = routines[instructionIndex] == Routine::Math;
  return marked;
}

std::vector<bool> findSharedReductionSteps(const WeightedCode& code) {
  constexpr std::uint32_t kMaxStepLength = 40;
  constexpr int kMinStepCount = 3;
  std::vector<bool> marked(code.getInstructionCount());
  int steps = 0;
  std::uint32_t first = 0;
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    if (instructionIndex > 0 &&
        code.getLoopIndex(instructionIndex) != code.getLoopIndex(instructionIndex - 1))
      first = instructionIndex;
    if (code.getInstruction(instructionIndex).getKind() != InstructionKind::Barrier) continue;
    std::uint32_t last = instructionIndex;
    // In a short loop, the barrier may be at any position.
    const int loop = code.getLoopIndex(instructionIndex);
    const bool isWholeLoop = loop >= 0 && code.getCode().nest.loops[loop].lastInstruction -
                                                  code.getCode().nest.loops[loop].firstInstruction <
                                              kMaxStepLength;
    if (isWholeLoop) {
      first = code.getCode().nest.loops[loop].firstInstruction;
      last = code.getCode().nest.loops[loop].lastInstruction;
    }
    if (last - first < kMaxStepLength && code.getExecutionCount(instructionIndex) > 0 &&
        isReductionStep(code, first, last)) {
      std::fill(marked.begin() + first, marked.begin() + last + 1, true);
      steps += isWholeLoop ? kMinStepCount : 1;
    }
    first = instructionIndex + 1;
  }
  return steps >= kMinStepCount ? marked : std::vector<bool>(code.getInstructionCount());
}

std::vector<bool> findEpilogueInstructions(const WeightedCode& code) {
  std::uint32_t end = code.getInstructionCount();
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    if (!isMmaInstruction(code.getInstruction(instructionIndex).getKind()) ||
        code.getExecutionCount(instructionIndex) <= 0)
      continue;
    end = code.getLoopIndex(instructionIndex) < 0
              ? instructionIndex
              : code.getCode().nest.loops[code.getLoopIndex(instructionIndex)].lastInstruction;
  }
  std::vector<bool> marked(code.getInstructionCount());
  bool stores = false;
  for (std::uint32_t instructionIndex = end + 1; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    const InstructionKind kind = code.getInstruction(instructionIndex).getKind();
    marked[instructionIndex] = !code.isInProducerLoop(instructionIndex) &&
                               kind != InstructionKind::MatrixWait &&
                               kind != InstructionKind::MbarrierWait;
    stores = stores || (code.getSpace(instructionIndex) == MemorySpace::Global &&
                        code.getOperation(instructionIndex) != MemoryOperation::Load);
  }
  return stores ? marked : std::vector<bool>(code.getInstructionCount());
}

std::vector<bool> findRereadLoads(const WeightedCode& code) {
  constexpr double kMinFractionOfFirstPass = 0.5;
  struct Pass {
    double bits = 0;
    std::vector<std::uint32_t> instructionIndexes;
  };
  std::map<std::pair<int, std::uint32_t>, Pass> passes;  // By argument and barriers before it.
  std::uint32_t phase = 0;
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    const InstructionKind kind = code.getInstruction(instructionIndex).getKind();
    if (code.getLoopIndex(instructionIndex) < 0 &&
        (kind == InstructionKind::Barrier || kind == InstructionKind::Warp))
      ++phase;
    const Access* access = code.getAccess(instructionIndex);
    if (access == nullptr || access->argument == 0 || access->operation != MemoryOperation::Load ||
        code.getLoopIndex(instructionIndex) < 0 || access->pattern != AccessPattern::Contiguous)
      continue;
    Pass& pass = passes[{access->argument, phase}];
    pass.bits += access->bits * code.getExecutionCount(instructionIndex);
    pass.instructionIndexes.push_back(instructionIndex);
  }
  std::vector<bool> marked(code.getInstructionCount());
  std::map<int, double> firstPassBits;
  for (const auto& [key, pass] : passes) {
    const auto [first, isFirst] = firstPassBits.try_emplace(key.first, pass.bits);
    if (isFirst || pass.bits < kMinFractionOfFirstPass * first->second) continue;
    for (const std::uint32_t instructionIndex : pass.instructionIndexes)
      marked[instructionIndex] = true;
  }
  return marked;
}

std::vector<bool> findWideAccumulations(const WeightedCode& code) {
  std::vector<bool> marked = code.findIdiomInstructions("fp32_accumulation");
  const std::vector<bool> needsWideRange = code.findIdiomInstructions("wide_range_product");
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex)
    marked[instructionIndex] = marked[instructionIndex] && !needsWideRange[instructionIndex];
  return marked;
}

std::vector<bool> findIndexedLocalAccesses(const WeightedCode& code) {
  constexpr Registers kStackPointer{RegisterFile::Thread, 1, 1};
  std::vector<bool> marked(code.getInstructionCount());
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    if (code.getSpace(instructionIndex) != MemorySpace::Local) continue;
    for (const Operand& operand :
         decodeInstructionOperands(*code.getLaunch().program, instructionIndex)) {
      if (operand.kind == Operand::Kind::Address &&
          (operand.registers != kStackPointer || operand.uniform.count > 0))
        marked[instructionIndex] = true;
    }
  }
  return marked;
}

}  // namespace stallscope
