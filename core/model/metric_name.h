#pragma once

#include <cstdint>
#include <string_view>

namespace stallscope {

/// A metric name, interned for the life of the process, so that an expression compiled once fits
/// every report.
using MetricId = std::uint32_t;

/// Both are thread-safe, but take a lock: keep the result out of inner loops.
MetricId internMetricName(std::string_view name);
std::string_view getMetricName(MetricId id);

}  // namespace stallscope
