#pragma once

#include <stop_token>
#include <string_view>
#include <vector>
#include "core/analysis/series/series.h"
#include "core/analysis/tables/table.h"

namespace stallscope {

inline constexpr std::string_view kRawTableId = "raw";

/// Every table, and last the raw metrics, with a column for each step, headed by its number.
/// Throws Cancelled.
Tables buildStepTables(const std::vector<SeriesLaunch>& launches, const ConfigPtr& config,
                       Normalization mode, const std::stop_token& stop = {});

}  // namespace stallscope
