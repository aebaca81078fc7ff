#include "core/performance_model/machine.h"

#include <array>
#include <string>
#include <vector>

namespace stallscope {
namespace {

constexpr std::array kModelConstantIds = std::to_array<ModelConstantId>({
    {"launch_ns", &ModelConstants::launchNs},
    {"cold_fetch_cycles", &ModelConstants::coldFetchCycles},
    {"cold_fetch_limit", &ModelConstants::coldFetchLimit},
    {"block_dispatch_cycles", &ModelConstants::blockDispatchCycles},
    {"barrier_cycles", &ModelConstants::barrierCycles},
    {"branch_cycles", &ModelConstants::branchCycles},
    {"sm_attainable", &ModelConstants::smAttainable},
    {"l2_attainable", &ModelConstants::l2Attainable},
    {"dram_attainable", &ModelConstants::dramAttainable},
    {"dram_turnaround", &ModelConstants::dramTurnaround},
    {"warp_overlap", &ModelConstants::warpOverlap},
    {"block_overlap", &ModelConstants::blockOverlap},
    {"issue_overlap", &ModelConstants::issueOverlap},
    {"l2_overlap", &ModelConstants::l2Overlap},
    {"tail_blocks", &ModelConstants::tailBlocks},
    {"exposed_latency", &ModelConstants::exposedLatency},
});

ModelConstants readModelConstants(LaunchScope& scope) {
  static const std::vector<MetricId> names = [] {
    std::vector<MetricId> ids;
    ids.reserve(kModelConstantIds.size());
    for (const ModelConstantId& constant : kModelConstantIds)
      ids.push_back(internMetricName("model." + std::string(constant.id)));
    return ids;
  }();
  ModelConstants constants;
  for (std::size_t index = 0; index < names.size(); ++index) {
    double& constant = constants.*kModelConstantIds.at(index).member;
    if (const Value value = scope.lookup(names[index]); value > 0) constant = value.getNumber();
  }
  return constants;
}

}  // namespace

std::span<const ModelConstantId> getModelConstantIds() { return kModelConstantIds; }

ByResource<MetricId, kUnitCount> internUnitQuantities(std::string_view prefix) {
  ByResource<MetricId, kUnitCount> names{};
  for (std::size_t unit = 0; unit < kUnitCount; ++unit)
    names[unit] = internMetricName(std::string(prefix).append(kResourceIds.at(unit)));
  return names;
}

std::optional<Machine> buildMachine(LaunchScope& scope) {
  static const auto capacityNames = internUnitQuantities("capacity.");
  const Value smCount = scope.getValue("sm_count");
  const Value clock = scope.getValue("model.clock");
  const Value l2Latency = scope.getValue("model.l2_latency");
  const Value warpSize = scope.getValue("occupancy.warp_size");
  if (!(smCount >= 1 && clock > 0 && l2Latency > 0 && warpSize >= 1 && warpSize <= 1024))
    return std::nullopt;
  Machine machine{.vendor = scope.getLaunch().vendor,
                  .smCount = smCount.getNumber(),
                  .cyclesPerNs = clock.getNumber() / 1e9,
                  .warpSize = static_cast<int>(warpSize.getNumber()),
                  .sharedLatency = scope.getValue("model.shared_latency").getNumberOr(0),
                  .l1Latency = scope.getValue("model.l1_latency").getNumberOr(0),
                  .l2Latency = l2Latency.getNumber(),
                  .dramLatency = scope.getValue("model.dram_latency").getNumberOr(0),
                  .occupancy = readOccupancyModel(scope),
                  .constants = readModelConstants(scope)};
  for (std::size_t unit = 0; unit < kUnitCount; ++unit)
    machine.capacities[unit] = scope.lookup(capacityNames[unit]).getNumberOr(0);
  return machine;
}

}  // namespace stallscope
