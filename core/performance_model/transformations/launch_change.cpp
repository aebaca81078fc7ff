#include "core/performance_model/transformations/launch_change.h"

#include <algorithm>
#include <cmath>

#include "core/base/i18n.h"
#include "core/performance_model/workload/operation_cost.h"

namespace stallscope {
namespace {

/// The fraction of its live values that a compiler can recompute or reschedule without a spill.
constexpr double kRematerializedFraction = 0.1;
/// Spill instructions for each instruction of the hot loop, if all values were spilled.
constexpr double kSpillsPerInstruction = 0.5;

std::expected<void, LaunchLimitError> checkLaunchLimits(const OccupancyModel& model,
                                                        const KernelResources& resources) {
  using enum LaunchLimitError::Kind;
  const KernelResources& max = model.maxResources;
  if (resources.blockSize < 1 || resources.blockSize > max.blockSize)
    return std::unexpected(LaunchLimitError{BlockSize, resources.blockSize, max.blockSize});
  if (resources.registersPerThread < 1 || resources.registersPerThread > max.registersPerThread)
    return std::unexpected(
        LaunchLimitError{Registers, resources.registersPerThread, max.registersPerThread});
  if (resources.sharedBytesPerBlock < 0 || resources.sharedBytesPerBlock > max.sharedBytesPerBlock)
    return std::unexpected(
        LaunchLimitError{SharedBytes, resources.sharedBytesPerBlock, max.sharedBytesPerBlock});
  if (countResidentBlocks(model, resources) > 0) return {};
  return std::unexpected(
      LaunchLimitError{RegisterFile, resources.blockSize * resources.registersPerThread,
                       model.registersPerScheduler * model.schedulerCount * model.warpSize});
}

/// Warps that are not full need more instructions and waits for the same traffic.
void scaleWarpCount(Workload& workload, double factor) {
  for (OperationGroup& group : workload.groups) {
    group.executionCount *= factor;
    for (Work* work : {&group.work, &group.excess}) {
      for (std::size_t unit = 0; unit <= std::to_underlying(Resource::LoadStore); ++unit)
        work->unitCycles[unit] *= factor;
      work->waitCycles *= factor;
      work->delayCycles *= factor;
    }
  }
}

void addSpills(Workload& workload, const Machine& machine, int registersPerThread) {
  const int liveCount =
      workload.liveRegisterPeak > 0
          ? std::min(workload.liveRegisterPeak, workload.resources.registersPerThread)
          : workload.resources.registersPerThread;
  const double spilledFraction =
      1 - kRematerializedFraction - registersPerThread / std::max(1.0, 1.0 * liveCount);
  if (spilledFraction <= 0) return;
  double hotCount = 0;
  for (const OperationGroup& group : workload.groups)
    hotCount += group.isInHotLoop ? group.executionCount : 0;
  addOperations(workload, machine, OperationType::LocalAccess,
                hotCount * kSpillsPerInstruction * spilledFraction,
                machine.constants.exposedLatency);
}

}  // namespace

std::string LaunchLimitError::formatMessage() const {
  switch (kind) {
    case Kind::BlockSize:
      return i18n("A block size of {0} cannot be launched: this GPU allows 1 to {1} threads.",
                  value, limit);
    case Kind::Registers:
      return i18n("{0} registers cannot be launched: this GPU allows 1 to {1} for each thread.",
                  value, limit);
    case Kind::SharedBytes:
      return i18n(
          "{0} bytes of shared memory cannot be launched: this GPU allows 0 to {1} for each block.",
          value, limit);
    case Kind::RegisterFile:
      return i18n(
          "A block needs {0} registers before rounding, and does not fit the register file of {1}.",
          value, limit);
    case Kind::NotCollected:
      break;
  }
  return i18n("The occupancy limits of this GPU were not collected.");
}

void addOperations(Workload& workload, const Machine& machine, OperationType type,
                   double executionCount, double waitFraction) {
  if (executionCount <= 0) return;
  // What a change adds to local memory is reused at once, and hits L1.
  const MissRates missRates{.l1 = 1};
  Operation operation = makeTypicalOperation(type, executionCount, machine);
  operation.waitCycles =
      waitFraction * executionCount * computeLatency(operation, machine, missRates);
  operation.delayCycles = executionCount;
  workload.groups.push_back(computeNominalWork(operation, machine, missRates));
}

std::expected<void, LaunchLimitError> applyLaunchOverrides(Workload& workload,
                                                           const Machine& machine,
                                                           const LaunchOverrides& overrides) {
  const KernelResources old = workload.resources;
  const int blockSize = overrides.blockSize.value_or(old.blockSize);
  const double blockFactor = 1.0 * blockSize / old.blockSize;
  constexpr double kMaxBytes = 1 << 30;
  const KernelResources resources{
      blockSize, overrides.registersPerThread.value_or(old.registersPerThread),
      overrides.sharedBytesPerBlock.value_or(
          static_cast<int>(std::clamp(old.sharedBytesPerBlock * blockFactor, 0.0, kMaxBytes)))};
  if (resources == old) return {};
  if (!machine.occupancy) return std::unexpected(LaunchLimitError());
  if (auto checked = checkLaunchLimits(*machine.occupancy, resources); !checked) return checked;
  scaleWarpCount(workload,
                 machine.countWarps(blockSize) / machine.countWarps(old.blockSize) / blockFactor);
  addSpills(workload, machine, resources.registersPerThread);
  workload.blockCount = std::max(1.0, std::ceil(workload.blockCount / blockFactor));
  // As a ratio, because the report's own count may include limits that the calculator lacks.
  workload.blocksPerSm = std::max(
      1.0, std::floor(workload.blocksPerSm * countResidentBlocks(*machine.occupancy, resources) /
                      std::max(1, countResidentBlocks(*machine.occupancy, old))));
  workload.resources = resources;
  return {};
}

}  // namespace stallscope
