#include "core/performance_model/occupancy.h"

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/metrics/explain.h"
#include "core/vendor/amd/terminology.h"

namespace stallscope {
namespace {

constexpr int kSchedulersPerUnit = 4;
constexpr double kMaxOccupancyInput = 1 << 24;

int roundUpToGranularity(int value, int granularity) {
  return (value + granularity - 1) / granularity * granularity;
}

int countWarpsPerBlock(const OccupancyModel& model, const KernelResources& resources) {
  return roundUpToGranularity(std::max(resources.blockSize, 1), model.warpSize) / model.warpSize;
}

/// The blocks that each resource allows: warp slots, registers, shared memory, block slots and the
/// rest. Empty where a resource sets no limit.
std::array<std::optional<int>, 5> computeBlockLimits(const OccupancyModel& model,
                                                     const KernelResources& resources) {
  const bool amd = model.vendor == Vendor::Amd;
  const int warpsPerBlock = countWarpsPerBlock(model, resources);
  const int registers =
      roundUpToGranularity(std::max(resources.registersPerThread, 1), model.registerGranularity);
  std::array<std::optional<int>, 5> limits = {
      model.maxWarps / warpsPerBlock,
      model.registersPerScheduler / registers * model.schedulerCount / warpsPerBlock};
  if (const int shared = resources.sharedBytesPerBlock + model.reservedSharedBytes; shared > 0) {
    // For any other kernel than the measured one, the driver would choose the split with L1 anew.
    limits[2] = (resources == model.measured ? model.sharedBytes : model.maxSharedBytes) /
                roundUpToGranularity(shared, model.sharedGranularity);
  }
  if (!amd) limits[3] = model.maxBlocks;
  if (model.otherBlockLimit > 0)
    limits[4] =
        amd ? model.otherBlockLimit * countWarpsPerBlock(model, model.measured) / warpsPerBlock
            : model.otherBlockLimit;
  return limits;
}

std::vector<OccupancyLimit> computeOccupancyLimits(const OccupancyModel& model,
                                                   const KernelResources& resources) {
  const bool amd = model.vendor == Vendor::Amd;
  const std::array<OccupancyLimit, 5> names = {
      {{"warps", applyVendorTerminology(model.vendor, i18n("Warp slots"))},
       {"registers", i18n("Registers")},
       {"shared", amd ? "LDS" : i18n("Shared memory")},
       {"blocks", i18n("Block slots")},
       {"other", amd ? i18n("Scalar registers") : i18n("Barriers")}}};
  std::vector<OccupancyLimit> limits;
  for (std::size_t index = 0;
       const std::optional<int> blockCount : computeBlockLimits(model, resources)) {
    const OccupancyLimit& name = names.at(index++);
    if (blockCount) limits.push_back({name.id, name.label, *blockCount});
  }
  return limits;
}

}  // namespace

OrMissing<OccupancyModel> buildOccupancyModel(const Launch& launch, const Config& config) {
  LaunchScope scope(launch, config);
  if (const std::optional<OccupancyModel> model = readOccupancyModel(scope)) return {model};
  return {.missing = describeMissingData(scope, "occupancy")};
}

int countResidentBlocks(const OccupancyModel& model, const KernelResources& resources) {
  int blockCount = model.maxBlocks;
  for (const std::optional<int> limit : computeBlockLimits(model, resources))
    blockCount = std::min(blockCount, limit.value_or(blockCount));
  return blockCount;
}

std::optional<OccupancyModel> readOccupancyModel(LaunchScope& scope) {
  const Launch& launch = scope.getLaunch();
  bool complete = true;
  const auto readInput = [&](QuantityId name, int minimum) {
    const Value value = scope.getValue(name);
    const bool usable = value >= minimum && value <= kMaxOccupancyInput;
    complete = complete && usable;
    return usable ? static_cast<int>(std::lround(value.getNumber())) : minimum;
  };
  OccupancyModel model{.vendor = launch.vendor,
                       .measured = {readInput("block_size", 1), readInput("registers", 0),
                                    readInput("shared_per_block", 0)},
                       .maxResources = {readInput("occupancy.max_block_size", 1),
                                        readInput("occupancy.max_registers", 1)},
                       .reportedPct = launch.vendor == Vendor::Nvidia
                                          ? scope.getValue("theoretical_occupancy")
                                          : Value(),
                       .warpSize = readInput("occupancy.warp_size", 1),
                       .maxWarps = readInput("occupancy.max_warps", 1),
                       .maxBlocks = readInput("occupancy.max_blocks", 1),
                       .schedulerCount = kSchedulersPerUnit,
                       .registersPerScheduler = readInput("occupancy.registers_per_scheduler", 1),
                       .registerGranularity = readInput("occupancy.register_step", 1),
                       .sharedBytes = readInput("occupancy.shared", 0),
                       .maxSharedBytes = readInput("occupancy.max_shared", 0),
                       .sharedGranularity = readInput("occupancy.shared_step", 1),
                       .reservedSharedBytes = readInput("occupancy.reserved_shared", 0)};
  if (!complete) return std::nullopt;
  if (scope.getValue("occupancy.other_limit") < model.maxBlocks)
    model.otherBlockLimit = readInput("occupancy.other_limit", 0);
  model.maxResources.sharedBytesPerBlock = model.maxSharedBytes - model.reservedSharedBytes;
  return model;
}

Occupancy computeOccupancy(const OccupancyModel& model, const KernelResources& resources) {
  const int warpsPerBlock = countWarpsPerBlock(model, resources);
  Occupancy result{.blockCount = countResidentBlocks(model, resources),
                   .limits = computeOccupancyLimits(model, resources)};
  result.warpCount = result.blockCount * warpsPerBlock;
  result.percent = 100.0 * result.warpCount / model.maxWarps;
  std::string limiters;
  for (OccupancyLimit& limit : result.limits) {
    limit.limiting = limit.blockCount == result.blockCount;
    if (limit.limiting) limiters += (limiters.empty() ? "" : ", ") + limit.label;
  }
  result.summary =
      result.blockCount == 0
          ? i18n("Not even one block fits, so the launch would fail. Limited by: {0}.", limiters)
          : i18n("{0} occupancy: {1} of {2} warps. Limited by: {3}.", formatPercent(result.percent),
                 result.warpCount, model.maxWarps, limiters);
  result.summary = applyVendorTerminology(model.vendor, result.summary);
  if (resources == model.measured && model.sharedBytes < model.maxSharedBytes &&
      resources.sharedBytesPerBlock + model.reservedSharedBytes > 0) {
    result.summary +=
        " " + i18n(
                  "The driver gave this launch {0} of shared memory on each SM. For "
                  "other values, it could give {1}.",
                  formatValue(model.sharedBytes, "B"), formatValue(model.maxSharedBytes, "B"));
  }
  return result;
}

}  // namespace stallscope
