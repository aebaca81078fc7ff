#include "core/read/nvidia/exports/unparsed_launch_buffer.h"

#include "core/read/io/messages.h"
#include "core/read/nvidia/common/nvidia_names.h"
#include "core/read/nvidia/exports/units.h"

namespace stallscope {

void UnparsedLaunchBuffer::addMetric(std::size_t launchIndex, const std::string& metric,
                                     std::string_view unit, std::string_view value,
                                     std::uint64_t offset) {
  if (getMetricCount(launchIndex) == kMaxMetricNames)
    throw makeTooManyMetricsError(bytes_.getName());
  if (isDurationMetric(metric)) checkDurationUnit(bytes_, offset, unit, value);
  if (!markDetector_.hasEnoughEvidence(offset))
    markDetector_.addCell(extractCellTotal(value), inferNumberHint(metric, unit), offset);
  launches_[launchIndex].values.push_back(
      {internMetricName(metric), parseUnitExponent(unit), std::string(value)});
}

std::vector<Launch> UnparsedLaunchBuffer::finish() {
  const DecimalMark mark = markDetector_.resolveMark();
  std::vector<Launch> launches;
  for (UnparsedLaunch& unparsed : launches_) {
    if (stop_.stop_requested()) throw Cancelled();
    if (unparsed.values.empty()) continue;
    ExportedLaunchBuilder builder(mark, unparsed.values.size());
    for (const UnparsedValue& value : unparsed.values) {
      builder.addMetric(value.id, Cell{value.text}, value.exponent);
    }
    launches.push_back(builder.finish(unparsed.info));
    unparsed = {};
  }
  return launches;
}

}  // namespace stallscope
