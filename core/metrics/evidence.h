#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/value.h"

namespace stallscope {

/// A raw metric that a number was computed from.
struct Counter {
  std::string name;
  Value value;
  std::string unit;
};

/// A number with its origin. Show it with formatValue(value, unit).
struct Evidence {
  std::string name;  ///< The quantity's id.
  std::string label;
  Value value;
  std::string unit;
  // Filled only with AnalysisOptions::explain:
  std::string description;
  std::string formula;
  std::vector<Counter> counters;  ///< If `value` is not collected: the counters it would need.
};

/// Why a result is unavailable, and how to collect its data.
struct Missing {
  std::string neededFor;  ///< A stable key: "stall_tree", "source_lines", "imbalance", ...
  std::string reason;     ///< Sentences for the user.
  std::vector<std::string> metrics;
  std::string command;  ///< A profiler or compiler command; empty if none would help.
};

/// A result, or the reason that it is unavailable.
template <typename Result>
struct OrMissing {
  std::optional<Result> result;
  Missing missing;
};

/// A labeled percentage.
struct Share {
  std::string id;
  std::string label;
  Value percent;
};

}  // namespace stallscope
