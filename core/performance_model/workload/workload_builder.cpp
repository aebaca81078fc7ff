#include "core/performance_model/workload/workload_builder.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include "core/performance_model/predictor.h"
#include "core/performance_model/workload/code_operations.h"
#include "core/performance_model/workload/counter_operations.h"
#include "core/performance_model/workload/exposed_latency.h"
#include "core/performance_model/workload/measured_work.h"
#include "core/program/dataflow/live_registers.h"

namespace stallscope {
namespace {

MissRates readMissRates(LaunchScope& scope) {
  const auto readRate = [&](QuantityId id) {
    return std::clamp(scope.getValue(id).getNumberOr(0), 0.0, 1.0);
  };
  return {readRate("work.l1_miss_fraction"), readRate("work.local_miss_fraction"),
          readRate("work.l2_miss_fraction")};
}

/// For code without scoreboards: a warp waits for a fixed fraction of each load's latency.
void assumeExposedLatency(std::vector<Operation>& operations, const Machine& machine,
                          const MissRates& missRates, double delayCycles) {
  for (Operation& operation : operations) {
    if (operation.executionCount <= 0) continue;
    operation.delayCycles = delayCycles * operation.executionCount;
    if (isGlobalWrite(operation.type) || operation.type == OperationType::SharedStore ||
        operation.type < OperationType::Shuffle)
      continue;
    operation.waitCycles = machine.constants.exposedLatency * operation.executionCount *
                           computeLatency(operation, machine, missRates);
  }
}

std::vector<OperationGroup> groupOperations(const std::vector<Operation>& operations,
                                            const Machine& machine, const MissRates& missRates) {
  std::map<std::tuple<OperationType, SiteMask, bool>, std::size_t> indexByKey;
  std::vector<OperationGroup> groups;
  for (const Operation& operation : operations) {
    if (operation.executionCount <= 0) continue;
    const OperationGroup added = computeNominalWork(operation, machine, missRates);
    const auto [entry, isNew] =
        indexByKey.try_emplace({added.type, added.sites, added.isInHotLoop}, groups.size());
    OperationGroup& group = isNew ? groups.emplace_back(added.type, added.sites, added.isInHotLoop)
                                  : groups[entry->second];
    group.executionCount += added.executionCount;
    group.work += added.work;
    group.excess += added.excess;
    group.sampledFraction += added.sampledFraction;
  }
  return groups;
}

int readCount(LaunchScope& scope, QuantityId id) {
  constexpr double kMaxCount = 1 << 24;
  return static_cast<int>(std::clamp(scope.getValue(id).getNumberOr(0), 0.0, kMaxCount));
}

}  // namespace

std::optional<Workload> buildWorkload(LaunchScope& scope, const Machine& machine) {
  const Value blockCount = scope.getValue("grid_blocks");
  const Value blocksPerSm = scope.getValue("model.blocks_per_sm");
  const Value instructionCount = scope.getValue("work.instructions");
  const bool hasCode = scope.getLaunch().program &&
                       scope.getCodeFacts().getCode().hasContiguousCode() &&
                       scope.getCodeFacts().getCode().getTotalExecutionCount() > 0;
  const bool isMeasured = instructionCount > 0 && scope.getValue("work.is_measured").isTrue();
  if (!(blockCount >= 1 && blocksPerSm > 0 && scope.getValue("block_size") >= 1) ||
      !(isMeasured || hasCode))
    return std::nullopt;

  Workload workload{.basis = isMeasured ? WorkloadBasis::Counters : WorkloadBasis::Code,
                    .blockCount = blockCount.getNumber(),
                    .resources = {readCount(scope, "block_size"), readCount(scope, "registers"),
                                  readCount(scope, "shared_per_block")},
                    .blocksPerSm = blocksPerSm.getNumber()};
  workload.workSkew = std::max(1.0, scope.getValue("work.skew").getNumberOr(1) /
                                        computeBlockSkew(workload.blockCount, machine.smCount));
  const double warpsPerBlock = machine.countWarps(workload.resources.blockSize);
  const double warpCount = workload.blockCount * warpsPerBlock;
  const MissRates missRates = readMissRates(scope);
  std::vector<Operation> operations;
  if (hasCode) {
    const WeightedCode& code = scope.getCodeFacts().getCode();
    const double countFactor = instructionCount > 0
                                   ? instructionCount.getNumber() / code.getTotalExecutionCount()
                               : code.hasExecutionCounts() ? 1
                                                           : warpCount;
    operations = collectCodeOperations(scope.getCodeFacts(), countFactor, machine);
    workload.codeInstructionCount = static_cast<double>(std::ranges::count_if(
        operations, [](const Operation& operation) { return operation.executionCount > 0; }));
    if (code.getCode().hasScoreboards)
      workload.liveRegisterPeak = std::ranges::max(
          computeLiveRegisterCounts(code.getCode().instructions, code.getCode().flow));
    if (isMeasured && code.hasExecutionCounts() && code.getCode().hasScoreboards)
      workload.basis = WorkloadBasis::Instructions;
  } else {
    operations = collectCounterOperations(scope, instructionCount.getNumber(), machine);
    workload.codeInstructionCount = instructionCount.getNumber() / warpCount;
  }
  if (hasCode && scope.getCodeProfile().code->hasScoreboards) {
    computeExposedLatency(*scope.getCodeProfile().code, operations, warpsPerBlock, machine,
                          missRates);
  } else {
    assumeExposedLatency(operations, machine, missRates,
                         scope.getValue("model.delay_cycles").getNumberOr(0));
  }
  workload.groups = groupOperations(operations, machine, missRates);
  workload.isBlockSynchronized =
      std::ranges::contains(workload.groups, OperationType::Barrier, &OperationGroup::type);
  applyMeasuredWork(scope, workload);
  return workload;
}

}  // namespace stallscope
