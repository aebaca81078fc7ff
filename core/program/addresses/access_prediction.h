#pragma once

#include <memory>

#include "core/model/launch.h"
#include "core/program/addresses/lane_costs.h"
#include "core/program/machine_code.h"

namespace stallscope {

/// The static prediction for an access, from the code and the block size.
struct PredictedAccess {
  Access access;  ///< With `lanes` for round arguments, and no costs.
  RequestShape shape;
  LaneAddresses oddLanes;  ///< For odd arguments, in another block.
  // Means over the active warps, for round arguments:
  double cost = 0;
  double ideal = 0;
  double activeThreadCount = 0;
  bool isSpeculative = false;    ///< As in WarpValue: it holds only if a measurement confirms it.
  bool usesLoadedIndex = false;  ///< From an address that may differ by thread.
};

/// One for each global, shared and local access, sorted by instruction index.
using AccessPredictions = std::vector<PredictedAccess>;

/// Resets the pattern, strides, lanes, group and cross-warp and cross-block flags of `access`.
void clearLanePrediction(Access& access);

/// Without a valid block or machine words, no pattern is known.
AccessPredictions predictAccesses(const Program& program, const MachineCode& code,
                                  const Extent& block);

/// As predictAccesses(), but cached by `program` and `block`. Thread-safe.
std::shared_ptr<const AccessPredictions> getCachedAccessPredictions(
    const std::shared_ptr<const Program>& program, const MachineCode& code, const Extent& block);

}  // namespace stallscope
