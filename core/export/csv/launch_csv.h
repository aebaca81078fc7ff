#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/analysis/tables/raw_metrics.h"
#include "core/model/report.h"

namespace stallscope {

/// Lines of the long table (file, launch, kernel, metric, value, unit), numbers only.
inline constexpr std::string_view kMetricsCsvHeader = "file,launch,kernel,metric,value,unit\n";
void appendMetricsCsv(std::string& out, const std::string& path, const Launch& launch,
                      std::span<const RawMetric> metrics);
inline constexpr std::string_view kLaunchesCsvHeader = "file,launch,kernel,device,duration_ns";
inline constexpr std::string_view kOriginCsvHeader = ",range,process,stream";
void appendLaunchCsv(std::string& out, const Report& report, std::size_t index,
                     bool withOrigin = false);

}  // namespace stallscope
