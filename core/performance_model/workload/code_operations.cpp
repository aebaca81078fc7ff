#include "core/performance_model/workload/code_operations.h"

#include <algorithm>
#include <array>

namespace stallscope {
namespace {

/// A bulk copy's size is no part of its instruction; this is that of a typical tile.
constexpr double kSectorsPerBulkCopy = 256;

OperationType classifyOperation(const WeightedCode& code, std::uint32_t index) {
  using enum OperationType;
  const bool isStore = code.getOperation(index) == MemoryOperation::Store;
  switch (code.getInstruction(index).getKind()) {
    case InstructionKind::Float16:
    case InstructionKind::Float32:
      return Float;
    case InstructionKind::Float64:
      return Fp64;
    case InstructionKind::Conversion:
    case InstructionKind::SpecialFunction:
      return Special;
    case InstructionKind::Matrix:
    case InstructionKind::AsyncMatrix:
      return Tensor;
    case InstructionKind::Warp:
      return Shuffle;
    case InstructionKind::Barrier:
      return Barrier;
    case InstructionKind::BulkCopy:
      return isStore ? GlobalStore : BulkCopy;
    case InstructionKind::AsyncCopy:
      return GlobalLoad;
    case InstructionKind::Memory:
      break;
    default:
      return Integer;
  }
  switch (code.getSpace(index)) {
    case MemorySpace::Constant:
      return ConstantLoad;
    case MemorySpace::Local:
      return LocalAccess;
    case MemorySpace::Global:
    case MemorySpace::Texture:
      if (code.getOperation(index) == MemoryOperation::Atomic) return Atomic;
      return isStore ? GlobalStore : GlobalLoad;
    default:
      return isStore ? SharedStore : SharedLoad;
  }
}

struct TrafficColumns {
  SampleColumn traffic;
  SampleColumn ideal;
};

/// Measured, else predicted from the addresses, else that of a coalesced access of its width.
void assignTraffic(Operation& operation, const WeightedCode& code, std::uint32_t index,
                   const TrafficColumns& columns, double countFactor) {
  const Instruction& instruction = code.getInstruction(index);
  const Access* access = code.getAccess(index);
  if (instruction.getKind() == InstructionKind::BulkCopy) {
    operation.traffic = operation.idealTraffic = kSectorsPerBulkCopy * operation.executionCount;
  } else if (columns.traffic.isCollected() && code.getSpace(index) != MemorySpace::Texture) {
    operation.traffic = columns.traffic.getCount(index) * countFactor;
    operation.idealTraffic =
        columns.ideal.isCollected()
            ? std::min(operation.traffic, columns.ideal.getCount(index) * countFactor)
            : operation.traffic;
  } else if (access != nullptr && access->getCost() > 0 && access->ideal > 0) {
    operation.traffic = access->getCost().getNumber() * operation.executionCount;
    operation.idealTraffic =
        std::min(operation.traffic, access->ideal.getNumber() * operation.executionCount);
  } else {
    operation.traffic = operation.idealTraffic *= std::max(1.0, instruction.accessBits / 32.0);
  }
}

/// Polling an mbarrier is waiting, not work: each wait counts once.
void countSpinLoopsOnce(const MachineCode& code, std::vector<Operation>& operations) {
  for (const Loop& loop : code.nest.loops) {
    if (loop.firstInstruction == 0 || !code.isSpinLoop(loop)) continue;
    const double entryCount = operations[loop.firstInstruction - 1].executionCount;
    for (std::uint32_t index = loop.firstInstruction; index <= loop.lastInstruction; ++index) {
      if (&code.nest.loops[std::max(0, code.getLoopIndex(index))] == &loop &&
          code.getLoopIndex(index) >= 0)
        operations[index].executionCount = std::min(operations[index].executionCount, entryCount);
    }
  }
}

}  // namespace

std::vector<Operation> collectCodeOperations(CodeFacts& facts, double countFactor,
                                             const Machine& machine) {
  const WeightedCode& code = facts.getCode();
  const auto getColumns = [&](std::string_view traffic, std::string_view ideal) {
    return code.getColumn(traffic).computeTotal() > 0
               ? TrafficColumns{code.getColumn(traffic), code.getColumn(ideal)}
               : TrafficColumns();
  };
  const TrafficColumns global =
      getColumns(sample_column::kGlobalSectors, sample_column::kGlobalSectorsIdeal);
  const TrafficColumns shared =
      getColumns(sample_column::kSharedWavefronts, sample_column::kSharedWavefrontsIdeal);
  const SampleColumn threads = code.getColumn(sample_column::kThreadsExecuted);
  std::vector<Operation> operations(code.getInstructionCount());
  for (std::uint32_t index = 0; index < operations.size(); ++index) {
    const double count = code.getExecutionCount(index);
    if (count <= 0) continue;
    Operation& operation = operations[index];
    operation = makeTypicalOperation(classifyOperation(code, index), count * countFactor, machine);
    if (const Opcode* opcode = code.getInstruction(index).opcode) operation.timing = opcode->timing;
    operation.isInHotLoop =
        code.getHotLoopIndex() < 0 || code.getLoopIndex(index) == code.getHotLoopIndex();
    operation.sampledFraction = code.isSampled() ? code.getTimeFraction(index) : 0;
    if (threads.getCount(index) > 0)
      operation.activeThreadFraction =
          std::min(1.0, threads.getCount(index) / (machine.warpSize * count));
    if (isSharedAccess(operation.type)) assignTraffic(operation, code, index, shared, countFactor);
    if (operation.type == OperationType::GlobalLoad && shared.ideal.isCollected())
      operation.excessCopyWavefronts =
          countFactor *
          std::max(0.0, shared.traffic.getCount(index) - shared.ideal.getCount(index));
    if (isCachedAccess(operation.type))
      assignTraffic(operation, code, index,
                    operation.type == OperationType::LocalAccess ? TrafficColumns() : global,
                    countFactor);
  }
  countSpinLoopsOnce(code.getCode(), operations);
  for (std::size_t kind = 0; kind < kSiteIds.size(); ++kind) {
    const auto site = static_cast<SiteKind>(kind);
    for (const SiteInstruction& entry : facts.getSite(site).instructions)
      operations[entry.instructionIndex].sites |= toSiteMask(site);
  }
  return operations;
}

}  // namespace stallscope
