#pragma once

#include <string>
#include <string_view>

namespace stallscope {

/// Whether `name` is a raw metric name rather than a display label.
bool isRawMetricName(std::string_view name);

/// Restores the profiler's letter case of the raw metric name `name`.
std::string normalizeRawMetricName(std::string_view name);

/// The metric name for a details page row, from resources/labels. A raw name maps to itself, and an
/// unlisted label becomes "Section/Label".
std::string resolveMetricLabel(std::string_view section, std::string_view label);

}  // namespace stallscope
