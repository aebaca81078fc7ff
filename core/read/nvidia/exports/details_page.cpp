#include "core/read/nvidia/exports/details_page.h"

#include <unordered_map>

#include "core/model/report.h"
#include "core/read/nvidia/common/nvidia_names.h"
#include "core/read/nvidia/exports/labels.h"
#include "core/read/nvidia/exports/units.h"

namespace stallscope {

DetailsPage::DetailsPage(CsvHeader source)
    : header(std::move(source)),
      launch(header),
      section(header.findColumn({"sectionname"})),
      name(header.findColumn({"metricname"})),
      unit(header.findColumn({"metricunit"})),
      value(header.findColumn({"metricvalue", "average"})),
      requiredColumnCount(
          countRequiredColumns({launch.getRequiredColumnCount() - 1, section, name, unit, value})),
      prefixCellCount(std::min({section, name, unit, value})) {
  if (prefixCellCount == kNoColumn || launch.getRequiredColumnCount() > prefixCellCount)
    prefixCellCount = 0;
}

const CsvRow& DetailsRowSplitter::split(std::string_view line, const DetailsPage& page) {
  const char separator = page.header.separator;
  continues_ = page_ == &page && !prefix_.empty() && line.starts_with(prefix_);
  if (continues_) {
    row_.resplit(page.prefixCellCount, line.substr(prefix_.size()), separator,
                 page.requiredColumnCount);
    return row_;
  }
  row_.split(line, separator, page.requiredColumnCount);
  page_ = &page;
  prefix_ = {};
  if (page.prefixCellCount > 0 && row_.size() > page.prefixCellCount) {
    CellCursor cursor(line, separator);
    Cell cell;
    for (std::size_t i = 0; i < page.prefixCellCount; ++i) cursor.readNext(cell);
    prefix_ = line.substr(0, line.size() - cursor.getRemainder().size());
  }
  return row_;
}

DetailsMetric resolveDetailsMetric(const CsvRow& row, const DetailsPage& page) {
  constexpr std::size_t kMaxCacheEntries = 20'000;
  // Cached: every launch repeats the same rows, and the result depends only on three cells.
  thread_local std::unordered_map<std::string, DetailsMetric> cache;
  thread_local std::string key;
  key.assign(row[page.section].raw).append(1, '\n').append(row[page.name].raw);
  key.append(1, '\n').append(row[page.unit].raw);
  if (const auto found = cache.find(key); found != cache.end()) return found->second;
  const std::string name =
      resolveMetricLabel(row[page.section].getText(), row[page.name].getText());
  const std::string_view unit = row[page.unit].getTrimmedView();
  if (cache.size() == kMaxCacheEntries) cache.clear();
  return cache[key] = {internMetricName(name), parseUnitExponent(unit), inferNumberHint(name, unit),
                       getDurationRank(name)};
}

}  // namespace stallscope
