#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/metrics/evidence.h"
#include "core/metrics/launch_scope.h"

namespace stallscope {

enum class BoundKind : std::uint8_t { Unknown, Compute, Memory, Latency, Balanced };

/// The spelling in JSON.
std::string_view getBoundKey(BoundKind kind);

enum class UnknownBoundReason : std::uint8_t { NotCollected, LaunchFailed, AbovePeak };

struct Bound {
  BoundKind kind = BoundKind::Unknown;
  std::string unit;  ///< The limiting unit, such as "DRAM"; empty if unknown.
  UnknownBoundReason unknownReason = UnknownBoundReason::NotCollected;  ///< For BoundKind::Unknown.
  bool onLoadStorePath = false;  ///< Both utilizations come from loads and stores.
  bool gridTooSmall = false;
  bool partial = false;  ///< Some units were not collected, and one of them may be busier.
  Value computePct;
  Value memoryPct;
  bool atLimit = false;
  double busyPct = 0;               ///< Latency bound if both utilizations are below this.
  double limitPct = 0;              ///< A unit at or above this is saturated.
  std::vector<Share> computeUnits;  ///< Busiest first.
  std::vector<Share> memoryUnits;
  std::vector<Share> issueSlots;  ///< Arithmetic, control flow, load/store, idle; or empty.
  /// Shares of wave time, largest first. Set only if `kind` comes from them, as for a thread trace.
  std::vector<Share> stallGroups;

  /// The busiest unit, if its utilization exceeds both `computePct` and `memoryPct`.
  const Share* findUnitAboveSummary() const;
  /// Only one utilization is collected, and it is below `busyPct`, so `kind` is Unknown.
  bool isPartiallyExcluded() const {
    return kind == BoundKind::Unknown && unknownReason == UnknownBoundReason::NotCollected &&
           (computePct.isNumber() || memoryPct.isNumber());
  }
  bool isMemoryDominant() const { return memoryPct >= computePct.getNumberOr(0); }
};

Bound computeBound(LaunchScope& scope);

}  // namespace stallscope
