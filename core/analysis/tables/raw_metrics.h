#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/launch.h"

namespace stallscope {

struct RawMetric {
  std::string_view name;
  Value value;
  std::string text;  ///< Set instead of `value` for a text metric.
  std::string_view unit;
};

/// Every collected metric of a launch, by name.
std::vector<RawMetric> collectRawMetrics(const Launch& launch);

}  // namespace stallscope
