#pragma once

#include <string>
#include <vector>
#include "core/analysis/series/series.h"
#include "core/analysis/tables/table.h"

namespace stallscope {

/// `tables` have a column for each step.
std::string formatSeriesJson(const Series& series, const Tables& tables,
                             std::vector<Notice> notices);

}  // namespace stallscope
