#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/analysis/tables/raw_metrics.h"
#include "core/analysis/tables/table.h"
#include "core/model/launch.h"
#include "core/model/report.h"
#include "core/presentation/page/data_table.h"
#include "core/presentation/page/page.h"

// Lists of launches, metrics and tables.
namespace stallscope {

/// With `isSeries`, values have unit prefixes, and tables are collapsible if `page` supports it.
void addTables(DocumentPage& page, const Tables& tables, bool isSeries = false);
void addLaunchList(DocumentPage& page, const Report& report,
                   const std::vector<std::size_t>& launches, bool withOrigins = false);
void addRawMetrics(DocumentPage& page, const Launch& launch, std::span<const RawMetric> metrics);

/// One row for each cell: table, title, metric, column, value, unit.
DataTable flattenTables(const Tables& tables);
/// One row for each metric: metric, value, unit.
DataTable flattenRawMetrics(const std::vector<RawMetric>& metrics);

}  // namespace stallscope
