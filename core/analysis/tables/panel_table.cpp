// Evaluates a rocprof-compute table the way that tool does.
#include "core/analysis/tables/panel_table.h"

#include <algorithm>

#include "core/analysis/tables/table_inputs.h"
#include "core/base/i18n.h"
#include "core/expr/parser.h"
#include "core/expr/printer.h"
#include "core/expr/statistics.h"

namespace stallscope {
namespace {

constexpr double kMaxPanelChannels = 256;

/// rocprof-compute's variables that are aggregated over all selected dispatches.
const std::unordered_map<MetricId, Expression>& getAggregateVariables() {
  static const auto variables = [] {
    const std::string busy = "ROUND(AVG(4 * SQ_BUSY_CU_CYCLES / $GRBM_GUI_ACTIVE_PER_XCD), 0)";
    return std::unordered_map<MetricId, Expression>{
        {internMetricName("$kernelBusyCycles"),
         parseExpression("ROUND(AVG(duration / 1000 * $max_sclk), 0)")},
        {internMetricName("$numActiveCUs"),
         parseExpression("TO_INT(MIN(" + busy + " / $max_waves_per_cu * 8 + MIN(MOD(" + busy +
                         ", $max_waves_per_cu), 8), $cu_per_gpu))")}};
  }();
  return variables;
}

/// The candidate ids of `name` in a row whose `coll_level` is `level`, by priority.
std::vector<MetricId> getNamesAtCollectionLevel(MetricId name, const std::string& level) {
  if (level.empty()) return {name};
  const std::string text(getMetricName(name));
  const MetricId inFile = internMetricName(level + ":" + text);
  return {inFile, text == "SQ_ACCUM_PREV_HIRES" ? internMetricName(level + "_ACCUM") : name};
}

/// Turns "(instr + $normUnit)" into "Instr per wave".
std::string formatPanelUnit(const std::string& unit, const std::string& normalizationSuffix) {
  const std::size_t variable = unit.find("$normUnit");
  if (variable == std::string::npos) return unit;
  std::string noun = unit.substr(0, variable);
  std::erase_if(noun, [](char c) { return c == '(' || c == '+' || c == '"' || c == '\''; });
  noun.erase(noun.find_last_not_of(' ') + 1);
  if (!noun.empty()) noun[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(noun[0])));
  return noun.empty() ? normalizationSuffix : noun + " " + normalizationSuffix;
}

class PanelEvaluator {
 public:
  PanelEvaluator(const TableDef& definition, const FormulaInputs& columns, Normalization mode)
      : definition_(definition),
        columns_(columns),
        divisor_(getNormalizationDivisor(columns, mode)),
        normalizationSuffix_(getNormalizationLabel(mode, Vendor::Amd)) {}

  Table buildTable() {
    Table result{definition_.id, definition_.title, definition_.panel};
    if (const std::size_t offset = result.title.find("per normUnit"); offset != std::string::npos)
      result.title.replace(offset, 12, normalizationSuffix_);
    for (std::size_t i = 0; i < definition_.keys.size(); ++i) {
      if (definition_.keys[i] == "expr") {
        result.columns.insert(result.columns.end(), {"Min", "Q1", "Median", "Q3", "Max"});
      } else {
        result.columns.push_back(definition_.headings[i]);
      }
    }
    const Value count =
        definition_.perChannel ? evaluateFormula(definition_.channelCount, "")[0] : 1;
    for (const PanelRowDef& row : definition_.panelRows) {
      for (channel_ = 0;
           static_cast<double>(channel_) < std::min(count.getNumberOr(1), kMaxPanelChannels);
           ++channel_) {
        result.rows.push_back(buildRow(row));
      }
    }
    return result;
  }

 private:
  TableRow buildRow(const PanelRowDef& row) {
    static const MetricId denom = internMetricName("$denom");
    TableRow result{.metric = row.name,
                    .unit = formatPanelUnit(row.unit, normalizationSuffix_),
                    .description = row.description};
    if (const std::size_t offset = row.name.find("::_1"); offset != std::string::npos)
      result.metric.replace(offset, 4, std::to_string(channel_));
    result.label = result.metric;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const Formula& cell = row.cells[i];
      const std::string& key = definition_.keys[i];
      const Column column = evaluateFormula(cell, row.level);
      if (key == "expr") {
        for (const double fraction : {0.0, 0.25, 0.5, 0.75, 1.0})
          result.cells.push_back({computeQuantile(column.getValues(), fraction)});
      } else {
        result.cells.push_back(
            {computeArithmeticMean(column.getValues()), column.getText(), !cell.isSpecified()});
      }
      if (key == "pop" || key == "pct_of_peak" || (i == 0 && row.unit == "Pct of Peak"))
        result.percentOfPeak = result.cells.back().value;
      if (!result.formula.empty() || !cell.isSpecified() || cell.expression.op == Op::Text)
        continue;
      std::vector<MetricId> names = collectReferencedNames(cell.expression);
      result.formula = toString(cell.expression);
      result.isNormalized = std::erase(names, denom) > 0;
      for (MetricId& name : names) name = resolveName(name, row.level);
      result.inputs = computeMeanInputs(columns_, names);
    }
    return result;
  }

  MetricId resolveName(MetricId name, const std::string& level) const {
    const std::vector<MetricId> candidates =
        getNamesAtCollectionLevel(toChannelMetricId(name, channel_), level);
    return columns_[candidates.front()].isScalar() ? candidates.back() : candidates.front();
  }

  Column evaluateFormula(const Formula& formula, const std::string& level) const {
    return evaluateFormula(formula.expression, level);
  }

  Column evaluateFormula(const Expression& expression, const std::string& level) const {
    static const MetricId denom = internMetricName("$denom");
    static const MetricId normUnit = internMetricName("$normUnit");
    return evaluateColumns(expression, [&](MetricId name) {
      if (name == denom) return divisor_;
      if (name == normUnit) return Column::makeText(normalizationSuffix_);
      const auto variable = getAggregateVariables().find(name);
      return variable != getAggregateVariables().end() ? evaluateFormula(variable->second, "")
                                                       : columns_[resolveName(name, level)];
    });
  }

  const TableDef& definition_;
  const FormulaInputs& columns_;
  Column divisor_;
  std::string normalizationSuffix_;
  std::size_t channel_ = 0;
};

}  // namespace

std::vector<MetricId> collectPanelInputNames(const TableDef& definition) {
  std::vector<MetricId> names;
  appendFormulaInputNames(definition.channelCount, names);
  for (const PanelRowDef& row : definition.panelRows) {
    std::vector<MetricId> rowNames;
    for (const Formula& cell : row.cells) appendFormulaInputNames(cell, rowNames);
    for (const MetricId name : rowNames) {
      const auto variable = getAggregateVariables().find(name);
      for (const MetricId inputName : variable != getAggregateVariables().end()
                                          ? collectReferencedNames(variable->second)
                                          : getNamesAtCollectionLevel(name, row.level)) {
        names.push_back(inputName);
      }
    }
  }
  return names;
}

Table buildPanelTable(const TableDef& definition, const FormulaInputs& columns,
                      Normalization mode) {
  return PanelEvaluator(definition, columns, mode).buildTable();
}

}  // namespace stallscope
