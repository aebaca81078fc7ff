#pragma once

#include <string>
#include <vector>

#include <optional>
#include "core/metrics/launch_scope.h"

namespace stallscope {

struct ImbalanceSet {
  std::vector<Imbalance> units;
  std::optional<std::size_t> costliestIndex;  ///< Index into `units`; empty if none is costly.
  /// One for each unit with zero or inconsistent counters, or a single one if none was collected.
  std::vector<Missing> missing;
};

ImbalanceSet computeImbalance(LaunchScope& scope);

/// "SMs", "L2 slices"
std::string getHardwareUnitLabel(const Imbalance& unit);

/// "SM", "L2 channel": followed by an index, it names one instance.
std::string getUnitInstanceLabel(const Imbalance& unit);

}  // namespace stallscope
