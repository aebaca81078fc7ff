// Reads rocprof-compute's panel files as they are.
#include "core/config/tables/panel_tables.h"

#include <algorithm>

#include "core/base/strings.h"
#include "core/config/tables/table_set.h"

namespace stallscope {
namespace {

constexpr std::string_view kChannelPlaceholder = "::_1";

std::string stripLeadingZeros(const std::string& id) {
  return id.empty() ? id : id.substr(std::min(id.find_first_not_of('0'), id.size() - 1));
}

/// rocprof-compute guards a division with "else None": such a result is undefined, not missing.
void markGuardedDivisions(Expression& expression) {
  if (expression.op == Op::IfElse && expression.operands[2].op == Op::None)
    expression.operands[2].op = Op::Undefined;
  for (Expression& operand : expression.operands) markGuardedDivisions(operand);
}

/// "$HBMBw_empirical_peak" is a column of roofline.csv.
void renameMeasuredPeaks(std::string& source) {
  constexpr std::string_view kSuffix = "_empirical_peak";
  for (std::size_t position = 0;
       (position = source.find(kSuffix, position)) != std::string::npos;) {
    const std::size_t dollar = source.find_last_of("$ (*/+-,", position);
    if (dollar == std::string::npos || source[dollar] != '$') return;
    source.erase(position, kSuffix.size()).insert(dollar + 1, "roofline.");
  }
}

/// Newer panels only have a boolean for whether a row has a percentage of peak.
std::string getCellFormulaSource(const YamlNode& metric, const std::string& key) {
  const std::string& text = metric[key].getText();
  if (key != "pct_of_peak" && key != "pop") return text;
  if (equalsIgnoringCase(text, "false")) return {};
  if (!equalsIgnoringCase(text, "true")) return text;
  const std::string& value = metric[metric["value"].isNull() ? "avg" : "value"].getText();
  const std::string& peak = metric["peak"].getText();
  return value.empty() || peak.empty() ? "" : "100 * (" + value + ") / (" + peak + ")";
}

Formula parsePanelCell(const YamlNode& cell, std::string source) {
  renameMeasuredPeaks(source);
  if (source.find_first_not_of(' ') == std::string::npos) return {};
  for (std::size_t position = 0;
       (position = source.find(kChannelPlaceholder, position)) != std::string::npos;) {
    source.replace(position, kChannelPlaceholder.size(), "i");
  }
  Formula formula = parseFormula(source, cell.location);
  markGuardedDivisions(formula.expression);
  return formula;
}

std::string readPanelDescription(const YamlNode& descriptions, const YamlNode& metric) {
  const YamlNode& description = descriptions[metric.key];
  if (description.kind == YamlNode::Kind::Map) return description["plain"].getText();
  return description.isNull() ? metric["tips"].getText() : description.getText();
}

PanelRowDef readPanelRow(const TableDef& table, const YamlNode& metric,
                         const YamlNode& descriptions) {
  PanelRowDef row{.name = metric.key,
                  .unit = metric[metric["unit"].isNull() ? "units" : "unit"].getText(),
                  .level = metric["coll_level"].getText(),
                  .description = readPanelDescription(descriptions, metric),
                  .location = metric.keyLocation};
  for (const std::string& key : table.keys) {
    const bool isText =
        key == "xfer" || key == "coherency" || key == "type" || key == "transaction";
    const std::string& text = metric[key].getText();
    row.cells.push_back(isText ? Formula{{.op = Op::Text, .text = text}, text, metric[key].location}
                               : parsePanelCell(metric[key], getCellFormulaSource(metric, key)));
  }
  return row;
}

TableDef readPanelTable(const YamlNode& panel, const YamlNode& source) {
  TableDef table{.id = stripLeadingZeros(source.getRequired("id").getText()),
                 .title = source[source["title"].isNull() ? "id" : "title"].getText(),
                 .panelId = stripLeadingZeros(panel["id"].getText()),
                 .panel = panel["title"].getText()};
  for (const YamlNode& column : source.getRequired("header").getEntries()) {
    if (column.key == "metric" || column.key == "tips" || column.key.starts_with("unit")) continue;
    table.keys.push_back(column.key);
    table.headings.push_back(column.getText());
  }
  for (const YamlNode& metric : source["metric"].getEntries()) {
    if (metric.key == "placeholder_range") {
      table.perChannel = true;
      table.channelCount = metric.getRequired(kChannelPlaceholder).toFormula();
    } else {
      table.panelRows.push_back(readPanelRow(table, metric, panel["metrics_description"]));
    }
  }
  return table;
}

}  // namespace

std::vector<TableDef> readPanelTables(const YamlNode& document) {
  const YamlNode& panel = document.getRequired("Panel Config");
  std::vector<TableDef> tables;
  for (const YamlNode& source : panel.getRequired("data source").getList()) {
    // The other kinds of source print one of the tool's own files and hold no formula.
    if (const YamlNode& table = source["metric_table"]; !table.isNull()) {
      tables.push_back(readPanelTable(panel, table));
    }
  }
  return tables;
}

}  // namespace stallscope
