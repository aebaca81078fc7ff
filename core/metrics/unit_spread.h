#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/metrics/evidence.h"
#include "core/model/report.h"

namespace stallscope {

enum class ImbalanceShape : std::uint8_t { Even, Overloaded, Underused, Symmetric };

enum class SpreadMeasure : std::uint8_t { ActiveCycles, BusyTime, Requests, Samples };

struct UnitValue {
  std::uint32_t index = 0;
  double value = 0;
  bool outlier = false;
};

/// How evenly the instances of one hardware unit were busy.
struct Imbalance {
  HardwareUnit unit = HardwareUnit::Sm;
  Vendor vendor = Vendor::Nvidia;
  SpreadMeasure measure = SpreadMeasure::ActiveCycles;
  double instanceCount = 0;
  double min = 0;
  double avg = 0;
  double max = 0;
  Value elapsed;  ///< For one instance, in the unit of min, avg and max.
  double highPct = 0;
  double lowPct = 0;
  Value gainPct;
  bool flagged = false;
  Value idlePct;  ///< The time that an even spread would save.
  bool costly =
      false;  ///< By `idlePct`, which unlike `gainPct` is monotonic in the busiest unit's load.
  ImbalanceShape shape = ImbalanceShape::Even;
  bool withinSamplingNoise = false;  ///< Too few samples to classify the spread.
  bool mergedChannels = false;       ///< The profiler miscounted; not classified.
  // Only where the input has a value for each instance:
  std::vector<UnitValue> values;
  double expectedCount = 0;  ///< More than `count` if some have no value.
  Value deviation;
  std::vector<std::uint32_t> atMin;
  std::vector<std::uint32_t> atMax;
};

struct UnitSpreads {
  std::vector<Imbalance> units;
  std::vector<Imbalance> unusable;  ///< Never active, or with inconsistent counters.
};

}  // namespace stallscope
