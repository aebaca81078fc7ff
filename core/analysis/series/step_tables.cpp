#include "core/analysis/series/step_tables.h"

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include "core/analysis/tables/raw_metrics.h"
#include "core/base/errors.h"

namespace stallscope {
namespace {

/// Of a single launch, these say nothing beyond the mean.
bool isDispersionColumn(std::string_view heading) {
  constexpr std::string_view kHeadings[] = {"Min", "Q1", "Median", "Q3", "Max", "Std Dev"};
  return std::ranges::count(kHeadings, heading) > 0;
}

/// Joins the rows of the steps by their table and name.
class StepTableJoiner {
 public:
  explicit StepTableJoiner(std::size_t stepCount) : stepCount_(stepCount) {}

  void addTable(std::size_t step, const Table& table) {
    const auto [entry, isNew] =
        tableIndexByKey_.try_emplace(table.id + "\n" + table.title, tables.size());
    if (isNew) {
      tables.push_back({table.id, table.title, table.panel, {}, {}, table.panelId});
      for (std::size_t column = 1; column <= stepCount_; ++column)
        tables.back().columns.push_back(std::to_string(column));
    }
    for (const TableRow& row : table.rows) {
      for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string& heading = table.columns[column];
        if (row.cells[column].blank || (column > 0 && isDispersionColumn(heading))) continue;
        getOrCreateRow(entry->second, row, heading == "Avg" || heading == "Value" ? "" : heading)
            .cells[step] = row.cells[column];
      }
    }
  }

  std::vector<Table> tables;

 private:
  TableRow& getOrCreateRow(std::size_t table, const TableRow& row, const std::string& heading) {
    std::vector<TableRow>& rows = tables[table].rows;
    const std::string metric = heading.empty() ? row.metric : row.metric + ": " + heading;
    const auto [entry, isNew] =
        rowIndexByKey_.try_emplace({table, metric + "\n" + row.unit}, rows.size());
    if (isNew) {
      rows.push_back(
          {.metric = metric,
           .label = heading.empty() ? row.label : row.label + ": " + translateText(heading),
           .unit = heading.starts_with("Pct") || heading.starts_with('%') ? "%" : row.unit,
           .cells = std::vector<TableCell>(stepCount_),
           .isNormalized = row.isNormalized,
           .description = row.description});
    }
    return rows[entry->second];
  }

  std::size_t stepCount_;
  std::map<std::string, std::size_t> tableIndexByKey_;
  std::map<std::pair<std::size_t, std::string>, std::size_t> rowIndexByKey_;
};

Table buildRawMetricTable(const Launch& launch) {
  Table table{std::string(kRawTableId), i18n("Raw metrics"), "", {"Value"}};
  for (RawMetric& metric : collectRawMetrics(launch)) {
    const std::string name(metric.name);
    table.rows.push_back(
        {name, name, std::string(metric.unit), {{metric.value, std::move(metric.text)}}});
  }
  return table;
}

}  // namespace

Tables buildStepTables(const std::vector<SeriesLaunch>& launches, const ConfigPtr& config,
                       Normalization mode, const std::stop_token& stop) {
  StepTableJoiner joiner(launches.size());
  for (std::size_t step = 0; step < launches.size(); ++step) {
    const Report singleLaunchReport = makeInMemoryReport("", "", {*launches[step].launch});
    for (const Table& table :
         TableSource(singleLaunchReport, {0}, config, {}, stop).buildTables({mode}).tables)
      joiner.addTable(step, table);
  }
  for (std::size_t step = 0; step < launches.size(); ++step)
    joiner.addTable(step, buildRawMetricTable(*launches[step].launch));
  return {mode, std::move(joiner.tables)};
}

}  // namespace stallscope
