#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include "core/metrics/launch_scope.h"
#include "core/performance_model/occupancy.h"
#include "core/performance_model/resource.h"

namespace stallscope {

/// The quantities `model.ID` of resources/model, which describes each.
struct ModelConstants {
  double launchNs = 0;
  double coldFetchCycles = 0;
  double coldFetchLimit = 0;
  double blockDispatchCycles = 0;
  double barrierCycles = 0;
  double branchCycles = 0;
  double smAttainable = 1;
  double l2Attainable = 1;
  double dramAttainable = 1;
  double dramTurnaround = 0;
  double warpOverlap = 1;
  double blockOverlap = 1;
  double issueOverlap = 1;
  double l2Overlap = 1;
  double tailBlocks = 0;
  double exposedLatency = 0;
};

struct ModelConstantId {
  std::string_view id;
  double ModelConstants::* member;
};
std::span<const ModelConstantId> getModelConstantIds();

/// The capacities and latencies of one GPU.
struct Machine {
  Vendor vendor = Vendor::Nvidia;
  double smCount = 1;
  double cyclesPerNs = 1;
  int warpSize = 32;
  /// For each SM and cycle: warp instructions of a pipe, wavefronts of L1 and shared memory, and
  /// sectors of L2 and DRAM. 0 if the GPU has no such unit.
  ByResource<double, kUnitCount> capacities{};
  // The cycles that each level adds to a load:
  double sharedLatency = 0;
  double l1Latency = 0;
  double l2Latency = 0;
  double dramLatency = 0;
  std::optional<OccupancyModel> occupancy;
  ModelConstants constants;

  double countWarps(int blockSize) const {
    return std::max(1, (blockSize + warpSize - 1) / warpSize);
  }
};

/// Empty if the report names no known GPU, or lacks its SM count or clock.
std::optional<Machine> buildMachine(LaunchScope& scope);

/// The quantities `PREFIX + ID` of all units.
ByResource<MetricId, kUnitCount> internUnitQuantities(std::string_view prefix);

}  // namespace stallscope
