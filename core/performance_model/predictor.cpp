#include "core/performance_model/predictor.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stallscope {
namespace {

/// Warps in lockstep overlap less than independent ones, so their effect grows sublinearly.
constexpr double kWarpOverlapExponent = 0.75;
/// An SM stays partly empty while its next block waits, however many warps it could hold.
constexpr double kDispatchOverlap = 4;

/// Units that serve the same instructions in a pipeline queue as one: the slowest of them.
struct Station {
  double cycles = 0;
  double customerCount = 1;
};

/// Approximate mean value analysis of a closed queueing network (Schweitzer), in totals: the time
/// at which the fractions of it that a warp spends in latency and at each station add up to 1.
double solveQueueingNetwork(double latencyCycles, const std::array<Station, 6>& stations) {
  double low = latencyCycles;
  double high = latencyCycles;
  for (const Station& station : stations) {
    low = std::max(low, station.cycles);
    high += station.cycles;
  }
  if (high <= 0) return 0;
  // The sum is convex and decreasing, so Newton's method converges from below.
  double time = low;
  constexpr int kMaxIterations = 60;
  for (int iteration = 0; iteration < kMaxIterations; ++iteration) {
    double sum = latencyCycles / time;
    double slope = sum / time;
    for (const auto& [cycles, customerCount] : stations) {
      const double divisor = customerCount * (time - cycles) + cycles;
      sum += cycles / divisor;
      slope += cycles / divisor * customerCount / divisor;
    }
    const double step = (sum - 1) / slope;
    time += step;
    if (step < 1e-12 * time) break;
  }
  return std::clamp(time, low, high);
}

}  // namespace

double computeBlockSkew(double blockCount, double smCount) {
  return std::ceil(blockCount / smCount) / (blockCount / smCount);
}

Prediction predictTime(const Workload& workload, const Machine& machine) {
  using enum Resource;
  const ModelConstants& constants = machine.constants;
  Work total;
  double dramWriteCycles = 0;
  double barrierCount = 0;
  for (const OperationGroup& group : workload.groups) {
    total += group.work;
    if (isGlobalWrite(group.type)) dramWriteCycles += group.work.unitCycles[Dram];
    if (group.type == OperationType::Barrier) barrierCount += group.executionCount;
  }
  const double blocksOfBusiestSm = std::ceil(workload.blockCount / machine.smCount);
  const double residentBlocks = std::min(blocksOfBusiestSm, workload.blocksPerSm);
  const double warpsPerBlock = machine.countWarps(workload.resources.blockSize);
  const double residentWarps = residentBlocks * warpsPerBlock;
  const double skew = computeBlockSkew(workload.blockCount, machine.smCount) * workload.workSkew;

  ByResource<double> cycles{};
  for (std::size_t unit = 0; unit <= std::to_underlying(Shared); ++unit)
    cycles[unit] = total.unitCycles[unit] * skew / constants.smAttainable;
  cycles[L2] = total.unitCycles[L2] / constants.l2Attainable;
  cycles[Dram] = total.unitCycles[Dram] / constants.dramAttainable +
                 constants.dramTurnaround *
                     std::min(dramWriteCycles, total.unitCycles[Dram] - dramWriteCycles);
  cycles[Atomics] = total.unitCycles[Atomics];
  cycles[BlockDispatch] = workload.blockCount * constants.blockDispatchCycles;
  const double warpCycles =
      total.waitCycles + total.delayCycles + barrierCount * constants.barrierCycles;
  cycles[Latency] = warpCycles * skew / machine.smCount / residentWarps;
  cycles[Startup] =
      constants.launchNs * machine.cyclesPerNs +
      constants.coldFetchCycles * std::min(workload.codeInstructionCount, constants.coldFetchLimit);

  // Barriers keep a block's warps in step, so that only different blocks overlap.
  const auto countCustomers = [&](double blockCount) {
    return workload.isBlockSynchronized
               ? constants.blockOverlap * blockCount
               : constants.warpOverlap * std::pow(blockCount * warpsPerBlock, kWarpOverlapExponent);
  };
  const auto makeStation = [&](Resource first, Resource last, double customerCount) {
    return Station{*std::max_element(&cycles[first], &cycles[last] + 1),
                   std::max(1.0, customerCount)};
  };
  // An SM's units are those of the busiest SM, whereas L2 and DRAM serve the average one.
  const double smCustomers = countCustomers(residentBlocks);
  const double memoryCustomers = countCustomers(
      std::min(std::max(workload.blockCount / machine.smCount, 1.0), workload.blocksPerSm));
  const double steadyCycles = solveQueueingNetwork(
      cycles[Latency],
      {makeStation(Issue, Issue, constants.issueOverlap * smCustomers),
       makeStation(Fma, OtherPipes, smCustomers), makeStation(LoadStore, Shared, smCustomers),
       Station{std::max(cycles[L2], cycles[Atomics]),
               std::max(1.0, constants.l2Overlap * memoryCustomers)},
       makeStation(Dram, Dram, memoryCustomers), Station{cycles[BlockDispatch], kDispatchOverlap}});
  // The first and the last blocks of a long grid run beside fewer others.
  const double tailCycles =
      blocksOfBusiestSm > workload.blocksPerSm
          ? constants.tailBlocks * warpCycles / (workload.blockCount * warpsPerBlock)
          : 0;

  Prediction prediction{(cycles[Startup] + steadyCycles + tailCycles) / machine.cyclesPerNs};
  for (std::size_t index = 0; index < kResourceCount; ++index)
    prediction.resourceNs[index] = cycles[index] / machine.cyclesPerNs;
  prediction.limiter = static_cast<Resource>(std::ranges::max_element(cycles) - cycles.begin());
  return prediction;
}

}  // namespace stallscope
