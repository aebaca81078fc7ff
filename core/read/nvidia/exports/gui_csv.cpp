#include "core/read/nvidia/exports/gui_csv.h"

#include "core/read/nvidia/exports/labels.h"
#include "core/read/nvidia/exports/units.h"
#include "core/read/nvidia/exports/unparsed_launch_buffer.h"
#include "core/read/text/row_errors.h"

namespace stallscope {
namespace {

void setGuiLaunchField(const std::string& key, std::string value, ExportedLaunchInfo& info) {
  if (value.empty()) return;
  if (key == "demangledname" || (key == "functionname" && info.kernel.empty())) {
    info.kernel = std::move(value);
  } else if (key == "devicename") {
    info.device = std::move(value);
  } else if (key == "gridsize") {
    info.grid = std::move(value);
  } else if (key == "blocksize") {
    info.block = std::move(value);
  }
}

}  // namespace

bool isGuiExportHeader(std::string_view line) {
  if (!containsLowercaseWord(line.substr(0, 12), "id")) return false;
  const CsvHeader row(line);
  return row.size() >= 2 && row.keys[0] == "id" &&
         std::all_of(row.names.begin() + 1, row.names.end(),
                     [](const std::string& id) { return parseUnsignedInteger(id).has_value(); });
}

void readGuiCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job) {
  UnparsedLaunchBuffer launches(*bytes, start, job.getOptions());
  LineReader lines(*bytes, start, job.getOptions().stop);
  RowErrors errors;
  CsvRow row;
  char separator = ',';
  std::size_t firstLaunchIndex = 0;  // Launch index of the first value column.
  for (Line line; lines.readNext(line);) {
    if (isGuiExportHeader(line.text)) {
      const CsvHeader ids(line.text);
      separator = ids.separator;
      firstLaunchIndex = launches.size();
      launches.resize(firstLaunchIndex + ids.size() - 1);
      continue;
    }
    const std::size_t launchCount = launches.size() - firstLaunchIndex;
    row.split(line.text, separator);
    row.checkLimits(*bytes, line);
    std::string_view name = row[0].getTrimmedView();
    const std::string_view unit = consumeUnitSuffix(name);
    const bool isMetric = isRawMetricName(name) && !contains(name, " ");
    if (isMetric && row.isTruncated(line, launchCount + 1)) {
      errors.truncationOffset = line.range.offset;
      break;
    }
    if (isMetric && !row.isBlankFrom(launchCount + 1))
      throw makeTooManyCellsError(*bytes, line.range.offset);
    for (std::size_t i = 0; i < launchCount && i + 1 < row.size(); ++i) {
      if (isMetric) {
        launches.addMetric(firstLaunchIndex + i, normalizeRawMetricName(name), unit,
                           row[i + 1].getText(), line.range.offset);
      } else {
        setGuiLaunchField(normalizeHeading(name), row[i + 1].getText(),
                          launches.getLaunchInfo(firstLaunchIndex + i));
      }
    }
  }
  if (errors.truncationOffset && firstLaunchIndex > 0) launches.resize(firstLaunchIndex);
  job.setLaunches(launches.finish());
  if (job.report.launches.empty()) throw errors.makeEmptyResultError(*bytes);
  errors.appendNotices(*bytes, job.report.notices);
}

}  // namespace stallscope
