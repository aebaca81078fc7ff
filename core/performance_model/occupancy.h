#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/config/config.h"
#include "core/metrics/evidence.h"
#include "core/metrics/launch_scope.h"

namespace stallscope {

struct KernelResources {
  int blockSize = 0;
  int registersPerThread = 0;
  int sharedBytesPerBlock = 0;  ///< Static and dynamic, without what the driver reserves.

  bool operator==(const KernelResources&) const = default;
};

/// What one SM or CU has to give.
struct OccupancyModel {
  Vendor vendor = Vendor::Nvidia;
  KernelResources measured;      ///< What the launch used.
  KernelResources maxResources;  ///< The upper ends for the user's input.
  Value reportedPct;             ///< The report's own theoretical occupancy.
  int warpSize = 0;
  int maxWarps = 0;
  int maxBlocks = 0;
  int schedulerCount = 0;
  int registersPerScheduler = 0;  ///< For each lane.
  int registerGranularity = 0;
  int sharedBytes = 0;  ///< As configured for the launch.
  int maxSharedBytes = 0;
  int sharedGranularity = 0;
  int reservedSharedBytes = 0;
  int otherBlockLimit = 0;  ///< From barriers or scalar registers; 0 if there is none.
};

struct OccupancyLimit {
  std::string id;  ///< "warps", "registers", "shared", "blocks", "other"
  std::string label;
  int blockCount = 0;
  bool limiting = false;
};

struct Occupancy {
  int blockCount = 0;  ///< 0: the kernel could not launch.
  int warpCount = 0;
  double percent = 0;
  std::vector<OccupancyLimit> limits;
  std::string summary;
};

OrMissing<OccupancyModel> buildOccupancyModel(const Launch& launch, const Config& config);
/// Empty if a limit of the GPU or a resource of the kernel was not collected.
std::optional<OccupancyModel> readOccupancyModel(LaunchScope& scope);

/// The blocks that fit on one SM; 0 if the kernel could not launch.
int countResidentBlocks(const OccupancyModel& model, const KernelResources& resources);

Occupancy computeOccupancy(const OccupancyModel& model, const KernelResources& resources);

}  // namespace stallscope
