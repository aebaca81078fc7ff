#include "core/export/csv/launch_csv.h"

#include <fmt/format.h>

#include "core/base/format.h"
#include "core/export/csv/csv_writer.h"

namespace stallscope {

void appendMetricsCsv(std::string& out, const std::string& path, const Launch& launch,
                      std::span<const RawMetric> metrics) {
  const std::string start =
      fmt::format("{},{},{},", escapeCsvField(path), launch.index, escapeCsvField(launch.kernel));
  for (const RawMetric& metric : metrics) {
    if (!metric.value.isNumber()) continue;
    out += start;
    out += escapeCsvField(metric.name);
    out += ',';
    appendNumber(out, metric.value.getNumber());
    out += ',';
    out += metric.unit;
    out += '\n';
  }
}

void appendLaunchCsv(std::string& out, const Report& report, std::size_t index, bool withOrigin) {
  out += fmt::format("{},{},{},{},", escapeCsvField(report.path), index,
                     escapeCsvField(report.getKernelName(index)),
                     escapeCsvField(report.getDeviceName(index)));
  if (const Value duration = report.launches[index].durationNs; duration.isNumber())
    appendNumber(out, duration.getNumber());
  if (withOrigin) {
    const LaunchOrigin origin = report.loader->loadOrigin(index);
    out += fmt::format(",{},{},{}", escapeCsvField(origin.range), escapeCsvField(origin.process),
                       escapeCsvField(origin.stream));
  }
  out += '\n';
}

}  // namespace stallscope
