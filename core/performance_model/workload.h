#pragma once

#include <cstdint>
#include <vector>

#include "core/config/vendor_config/transformation_def.h"
#include "core/performance_model/occupancy.h"
#include "core/performance_model/resource.h"

namespace stallscope {

struct Work {
  /// The cycles that each unit needs at its peak rate, if the work is spread over all SMs.
  ByResource<double, kUnitCount> unitCycles{};
  /// Cycles that warps wait for results of variable latency, summed over all warps.
  double waitCycles = 0;
  /// Cycles that warps stall for fixed latencies, branches and barriers, summed likewise.
  double delayCycles = 0;

  Work& operator+=(const Work& other);
  Work& operator*=(double factor);
};

using SiteMask = std::uint64_t;
constexpr SiteMask toSiteMask(SiteKind site) { return SiteMask{1} << std::to_underlying(site); }

/// Instructions of one type that belong to the same sites, so that every transformation treats them
/// alike.
struct OperationGroup {
  OperationType type = OperationType::Integer;
  SiteMask sites = 0;
  bool isInHotLoop = false;   ///< Without a hot loop, true for the whole kernel.
  double executionCount = 0;  ///< By warps.
  Work work;
  /// The part of `work` that is due to uncoalesced accesses, bank conflicts or inactive threads.
  Work excess;
  /// The fraction of the samples that it causes. Only calibrateWorkload() reads it.
  double sampledFraction = 0;
};

/// What the workload was built from, from most to least detail.
enum class WorkloadBasis : std::uint8_t {
  Instructions,  ///< Execution counts and scoreboards of each instruction.
  Counters,      ///< Totals; dependencies are assumed.
  Code,          ///< Neither: only the proportions are estimated, so no time is predicted.
};

/// What a kernel launch does, without any measured time.
struct Workload {
  WorkloadBasis basis = WorkloadBasis::Instructions;
  std::vector<OperationGroup> groups;
  double blockCount = 1;
  KernelResources resources;
  double blocksPerSm = 1;  ///< That fit at once.
  /// The busiest SM's work over the average, beyond what whole blocks explain.
  double workSkew = 1;
  /// The distinct instructions that run, which a launch first fetches from DRAM.
  double codeInstructionCount = 0;
  /// Whether the kernel is built around barriers, so that blocks overlap rather than warps. A
  /// change that adds or removes some barriers leaves it as it is.
  bool isBlockSynchronized = false;
  int liveRegisterPeak = 0;  ///< 0 if unknown.
};

Work sumWork(const Workload& workload);

constexpr bool isGlobalWrite(OperationType type) {
  return type == OperationType::GlobalStore || type == OperationType::Atomic;
}

}  // namespace stallscope
