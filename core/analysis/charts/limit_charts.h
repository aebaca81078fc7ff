#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "core/config/config.h"
#include "core/metrics/evidence.h"
#include "core/metrics/launch_scope.h"
#include "core/model/report.h"

namespace stallscope {

struct Roof {
  std::string id;  ///< "fp32", "fp64", "fp16", "tensor"; "dram", "l2", "l1"
  std::string label;
  double peak = 0;  ///< FLOP/s, or bytes/s for a memory roof. 0 if it was not collected.
  bool optional = false;
};

struct RooflinePoint {
  std::size_t launch = 0;
  std::string compute;  ///< Id of the compute roof whose operations are counted.
  std::string memory;   ///< Id of the memory roof whose bytes are counted.
  double flopPerByte = 0;
  double flopPerSecond = 0;
};

struct Roofline {
  std::vector<Roof> computeRoofs;
  std::vector<Roof> memoryRoofs;
  std::vector<RooflinePoint> points;  ///< For each launch, precision in use and memory level.
  std::string note;  ///< Where the peaks come from, and how many launches have no point and why.
};

/// The operation and byte rates of the launches of one device, for each roof.
struct RoofRates {
  std::vector<std::string> roofs;
  std::vector<std::size_t> launches;
  std::vector<double> perSecond;     ///< [launch * roofs.size() + roof]; 0 if not collected.
  std::size_t otherLaunchCount = 0;  ///< On other devices.
};

/// Whether the launch uses tensor cores, but neither counters nor opcodes give their operations.
bool hasUncountedTensorOperations(LaunchScope& scope);

/// The peaks measured for a launch, still without points.
OrMissing<Roofline> buildRooflineCeilings(const Launch& launch, const Config& config);
/// Decodes every launch of `device`. The result is valid with the roofs of any of them.
RoofRates computeRoofRates(const Report& report, std::uint32_t device, const Config& config,
                           const std::stop_token& stop = {});
Roofline buildRooflineWithPoints(Roofline chart, const RoofRates& rates);

/// Null if there is none.
const Roof* findRoofById(const std::vector<Roof>& roofs, const std::string& id);
/// Keeps, for each launch and memory level, the point with the highest FLOP/s.
void filterDominantPoints(Roofline& chart);
/// Every launch on the device of launch `selected`, against the peaks measured for that launch.
OrMissing<Roofline> buildRoofline(const Report& report, std::size_t selected, const Config& config,
                                  const std::stop_token& stop = {});

struct MemoryBox {
  std::string id;  ///< "sm", "shared", "l1", "l2", "dram"
  std::string label;
  Value utilizationPct;
  std::vector<Evidence> metrics;
};

struct MemoryLink {
  std::string from;  ///< The direction in which data moves.
  std::string to;
  Value utilizationPct;
  std::vector<Evidence> metrics;
};

/// Links join sm and shared, sm and l1, l1 and l2, and l2 and dram, each in both directions.
/// Asynchronous copies add links between shared and l1 or l2.
struct MemoryDiagram {
  std::vector<MemoryBox> boxes;
  std::vector<MemoryLink> links;
};

OrMissing<MemoryDiagram> buildMemoryDiagram(const Launch& launch, const Config& config);

}  // namespace stallscope
