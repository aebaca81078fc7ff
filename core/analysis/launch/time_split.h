#pragma once

#include <vector>

#include "core/analysis/launch/tree_node.h"
#include "core/metrics/launch_scope.h"

namespace stallscope {

/// How a launch's time divides: "issuing", then each stall reason scaled to the no-issue share,
/// then "unknown" for what was not collected. Adds up to 100.
std::vector<Share> computeTimeSplit(LaunchScope& scope);

struct SplitTime {
  Value ns;
  std::vector<Share> shares;
};

/// One series of a stacked bar chart.
struct TimePart {
  std::string id;
  std::string label;
  std::vector<Value> ns;  ///< For each bar.

  bool isRemainder() const { return id == "other" || id == "unknown"; }
};

/// "issuing", the largest reasons up to the number of chart colors, "other", and "unknown".
std::vector<TimePart> computeTimeParts(const std::vector<SplitTime>& bars);

}  // namespace stallscope
