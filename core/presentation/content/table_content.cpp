
#include "core/presentation/content/table_content.h"

#include <fmt/format.h>
#include <ranges>

#include "core/analysis/series/step_tables.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/source/kernel_names.h"

namespace stallscope {

void addTables(DocumentPage& page, const Tables& tables, bool isSeries) {
  const bool isCollapsible = isSeries && page.supportsGraphics() && !tables.tables.empty();
  if (isCollapsible) page.addHeading(2, i18n("Tables"));
  for (const Table& table : tables.tables) {
    const std::string title =
        (table.id == kRawTableId ? "" : table.id + " ") +
        (table.panel == table.title || table.panel.empty() ? "" : table.panel + ": ") + table.title;
    isCollapsible ? page.beginCollapsible(title) : page.addHeading(2, title);
    TextGrid grid{{i18n("Metric")}, "l" + std::string(table.columns.size(), 'r') + "l"};
    for (const std::string& column : table.columns) grid.headings.push_back(translateText(column));
    grid.headings.push_back(i18n("Unit"));
    for (const TableRow& row : table.rows) {
      std::vector<std::string>& cells = grid.rows.emplace_back(1, row.metric);
      // In other tables, a row's columns may differ in their unit.
      const bool scaled = isSeries && hasPrefixes(row.unit);
      for (const TableCell& cell : row.cells)
        cells.push_back(cell.blank || !cell.text.empty() ? cell.text
                        : scaled                         ? formatValue(cell.value, row.unit)
                                                         : formatNumber(cell.value));
      cells.push_back(scaled ? "" : row.unit);
    }
    page.addGrid(grid);
    if (isCollapsible) page.endCollapsible();
  }
}

void addLaunchList(DocumentPage& page, const Report& report,
                   const std::vector<std::size_t>& launches, bool withOrigins) {
  page.addHeading(1, fmt::format("{} ({})", report.path, report.format));
  const std::vector<std::string> names = makeShortKernelNames(report.kernels);
  TextGrid grid{{i18n("Launch"), i18n("Duration"), i18n("Device"), i18n("Kernel")}, "rrll"};
  if (withOrigins) {
    grid.headings.insert(grid.headings.end(), {i18n("Range"), i18n("Process"), i18n("Stream")});
    grid.alignment += "llr";
  }
  for (const std::size_t index : launches) {
    const std::string& device = report.getDeviceName(index);
    grid.rows.push_back({std::to_string(index), formatDuration(report.launches[index].durationNs),
                         device.empty() ? formatNumber({}) : device,
                         names[report.launches[index].kernel]});
    if (!withOrigins) continue;
    const LaunchOrigin origin = report.loader->loadOrigin(index);
    for (const std::string& part : {origin.range, origin.process, origin.stream})
      grid.rows.back().push_back(part.empty() ? "–" : part);
  }
  page.addGrid(grid);
}

void addRawMetrics(DocumentPage& page, const Launch& launch, std::span<const RawMetric> metrics) {
  constexpr std::size_t kMaxValueLength = 40;
  page.addHeading(1, i18n("Launch") + fmt::format(" {}: {}", launch.index, launch.kernel));
  TextGrid grid{{i18n("Metric"), i18n("Value"), i18n("Unit")}, "lrl"};
  for (const RawMetric& metric : metrics) {
    std::string value = metric.text.size() > kMaxValueLength
                            ? metric.text.substr(0, kMaxValueLength) + "…"
                            : metric.text;
    grid.rows.push_back({std::string(metric.name),
                         value.empty() ? formatNumber(metric.value) : value,
                         std::string(metric.unit)});
  }
  page.addGrid(grid);
}

DataTable flattenTables(const Tables& tables) {
  DataTable data{{"table", "title", "metric", "column", "value", "unit"}};
  for (const Table& table : tables.tables) {
    for (const TableRow& row : table.rows) {
      for (const auto& [cell, column] : std::views::zip(row.cells, table.columns)) {
        if (cell.blank) continue;
        data.rows.push_back({table.id, table.title, row.metric, column,
                             cell.text.empty() ? DataCell(cell.value) : cell.text, row.unit});
      }
    }
  }
  return data;
}

DataTable flattenRawMetrics(const std::vector<RawMetric>& metrics) {
  DataTable data{{"metric", "value", "unit"}};
  for (const RawMetric& metric : metrics) {
    data.rows.push_back({std::string(metric.name),
                         metric.text.empty() ? DataCell(metric.value) : metric.text,
                         std::string(metric.unit)});
  }
  return data;
}

}  // namespace stallscope
