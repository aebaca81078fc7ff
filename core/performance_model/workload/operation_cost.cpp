#include "core/performance_model/workload/operation_cost.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stallscope {
namespace {

constexpr double kSectorsPerLine = 4;
/// Sectors beyond the ideal lie in other lines, of which L1 looks up about two in a cycle.
constexpr double kWavefrontsPerExcessSector = 0.5;
/// An L2 slice looks up one line in a cycle, and moves two of its sectors. An excess sector lies in
/// a line of its own.
constexpr double kSectorsPerL2Cycle = 2;
constexpr double kCyclesPerWavefront = 2;

Resource toResource(Pipe pipe) {
  using enum Resource;
  constexpr std::array kResources = {OtherPipes, Fma, Alu, Fp64, Tensor, Special, LoadStore};
  return kResources.at(std::to_underlying(pipe));
}

Pipe getTypicalPipe(OperationType type, const Machine& machine) {
  using enum OperationType;
  // On AMD, the vector ALU executes all arithmetic, and LDS has its own path.
  const bool isAmd = machine.vendor == Vendor::Amd;
  if (type <= Special && isAmd) return Pipe::Fma;
  if (isSharedAccess(type) && isAmd) return Pipe::Other;
  constexpr std::array kPipes = {Pipe::Alu,    Pipe::Fma,       Pipe::Fp64,  Pipe::Special,
                                 Pipe::Tensor, Pipe::LoadStore, Pipe::Other, Pipe::Other};
  return type <= ConstantLoad ? kPipes.at(std::to_underlying(type)) : Pipe::LoadStore;
}

double getMissRate(const Operation& operation, const MissRates& missRates) {
  if (operation.type == OperationType::LocalAccess) return missRates.localL1;
  return operation.type == OperationType::GlobalLoad ? missRates.l1 : 1;
}

}  // namespace

Operation makeTypicalOperation(OperationType type, double executionCount, const Machine& machine) {
  const double traffic = executionCount * (isCachedAccess(type)   ? machine.warpSize / 8.0
                                           : isSharedAccess(type) ? 1
                                                                  : 0);
  const bool isOnChip =
      isSharedAccess(type) || type == OperationType::Shuffle || type == OperationType::ConstantLoad;
  return {.type = type,
          .timing = {.pipe = getTypicalPipe(type, machine),
                     .latency = static_cast<std::uint16_t>(isOnChip ? machine.sharedLatency : 0)},
          .executionCount = executionCount,
          .traffic = traffic,
          .idealTraffic = traffic};
}

double computeLatency(const Operation& operation, const Machine& machine,
                      const MissRates& missRates) {
  const double trafficPerRequest = operation.traffic / operation.executionCount;
  if (!isCachedAccess(operation.type)) {
    // A narrow pipe takes several cycles for the threads of one warp.
    const double capacity = machine.capacities[toResource(operation.timing.pipe)];
    const double serialCycles =
        operation.type == OperationType::Fp64 && capacity > 0 ? 2 / capacity : 0;
    return operation.timing.latency + serialCycles + kCyclesPerWavefront * trafficPerRequest;
  }
  // A request is as slow as its slowest line. The lines of a scattered one miss partly together.
  const double excessPerRequest =
      std::max(0.0, operation.traffic - operation.idealTraffic) / operation.executionCount;
  const auto computeRequestMissRate = [&](double lineMissRate) {
    return 1 - std::pow(1 - lineMissRate, std::sqrt(1 + excessPerRequest));
  };
  const double l1MissRate = getMissRate(operation, missRates);
  const double latency = machine.l1Latency +
                         kCyclesPerWavefront * trafficPerRequest / kSectorsPerLine +
                         computeRequestMissRate(l1MissRate) * machine.l2Latency +
                         computeRequestMissRate(l1MissRate * missRates.l2) * machine.dramLatency;
  // An access whose threads are all predicated off touches no sector.
  return latency * std::min(1.0, trafficPerRequest);
}

OperationGroup computeNominalWork(const Operation& operation, const Machine& machine,
                                  const MissRates& missRates) {
  using enum Resource;
  OperationGroup group{operation.type, operation.sites, operation.isInHotLoop,
                       operation.executionCount};
  group.sampledFraction = operation.sampledFraction;
  group.work.waitCycles = operation.waitCycles;
  group.work.delayCycles = operation.delayCycles;
  const auto addDemand = [&](Resource unit, double demand, double excess) {
    const double capacity = machine.capacities[unit] * machine.smCount;
    if (capacity <= 0) return;
    group.work.unitCycles[unit] += demand / capacity;
    group.excess.unitCycles[unit] += excess / capacity;
  };
  const double count = operation.executionCount;
  const bool isAccess = isSharedAccess(operation.type) || isCachedAccess(operation.type);
  const double inactiveCount = isAccess ? 0 : count * (1 - operation.activeThreadFraction);
  addDemand(Issue, count, inactiveCount);
  addDemand(toResource(operation.timing.pipe), count * operation.timing.issueCost,
            inactiveCount * operation.timing.issueCost);
  const double excessTraffic = std::max(0.0, operation.traffic - operation.idealTraffic);
  if (isSharedAccess(operation.type)) {
    addDemand(machine.capacities[Shared] > 0 ? Shared : L1, operation.traffic, excessTraffic);
  } else if (isCachedAccess(operation.type)) {
    const double excessWavefronts =
        kWavefrontsPerExcessSector * excessTraffic + operation.excessCopyWavefronts;
    const double idealTraffic = operation.traffic - excessTraffic;
    addDemand(
        L1,
        std::max(std::min(count, idealTraffic), idealTraffic / kSectorsPerLine) + excessWavefronts,
        excessWavefronts);
    // The floor lets a level's measured work be divided even where the hit rate rounds to 100%.
    const double l1MissRate = std::max(getMissRate(operation, missRates), 0.01);
    const double l2MissRate = l1MissRate * std::max(missRates.l2, 0.01);
    addDemand(L2, (idealTraffic / kSectorsPerL2Cycle + excessTraffic) * l1MissRate,
              excessTraffic * l1MissRate);
    addDemand(Dram, operation.traffic * l2MissRate, excessTraffic * l2MissRate);
    if (operation.type == OperationType::Atomic) addDemand(Atomics, operation.traffic, 0);
  }
  if (excessTraffic > 0) {
    Operation ideal = operation;
    ideal.traffic = operation.idealTraffic;
    group.excess.waitCycles =
        operation.waitCycles * std::max(0.0, 1 - computeLatency(ideal, machine, missRates) /
                                                     computeLatency(operation, machine, missRates));
  }
  group.excess.delayCycles = operation.delayCycles * inactiveCount / count;
  return group;
}

}  // namespace stallscope
