#include "core/analysis/tables/schema_table.h"

#include <algorithm>

#include <map>
#include "core/analysis/tables/table_inputs.h"
#include "core/base/i18n.h"
#include "core/binary/sass/table.h"
#include "core/expr/statistics.h"
#include "core/metrics/providers.h"
#include "core/vendor/amd/channels.h"

namespace stallscope {
namespace {

using Denominators = std::map<MetricId, std::optional<Column>>;

/// The denominator of `expression`. Weighting each launch by it gives the ratio of the totals.
std::optional<Column> findDenominator(const Expression& expression,
                                      const VendorConfig& vendorConfig, const ColumnScope& scope,
                                      Denominators& cache) {
  const auto findOperandDenominator = [&](const Expression& part) {
    return findDenominator(part, vendorConfig, scope, cache);
  };
  const auto multiplyColumns = [](const std::optional<Column>& a, const std::optional<Column>& b) {
    return a && b ? combineColumns(Op::Multiply, *a, *b) : a ? a : b;
  };
  const std::vector<Expression>& operands = expression.operands;
  if (expression.op == Op::Name) {
    const QuantityDef* quantity = vendorConfig.findQuantity(expression.name);
    if (quantity == nullptr) return std::nullopt;
    const auto [entry, isNew] = cache.try_emplace(expression.name);
    if (isNew) entry->second = findOperandDenominator(quantity->value.expression);
    return entry->second;
  }
  if (expression.op == Op::Divide) {
    const Column divisor = evaluateColumns(operands[1], scope);
    return divisor.isScalar() ? findOperandDenominator(operands[0])
                              : multiplyColumns(findOperandDenominator(operands[0]), divisor);
  }
  if (expression.op == Op::Multiply)
    return multiplyColumns(findOperandDenominator(operands[0]),
                           findOperandDenominator(operands[1]));
  if (expression.op == Op::IfElse)
    return findOperandDenominator(
        operands[evaluateColumns(operands[0], scope)[0].isTrue() ? 1 : 2]);
  for (const Expression& operand : operands) {
    if (expression.op == Op::First &&
        computeArithmeticMean(evaluateColumns(operand, scope).getValues()).isNotCollected())
      continue;
    if (std::optional<Column> found = findOperandDenominator(operand);
        found || expression.op == Op::First)
      return found;
  }
  return std::nullopt;
}

Column computeLaunchWeights(const RowDef& row, const VendorConfig& vendorConfig,
                            const ColumnScope& scope) {
  if (row.kind == RowKind::Count || row.kind == RowKind::Level) return {};
  if (row.weight.isSpecified()) return evaluateColumns(row.weight.expression, scope);
  // A rate that the profiler computed is weighted by duration.
  Denominators cache;
  return findDenominator(row.value.expression, vendorConfig, scope, cache)
      .value_or(scope(QuantityId("duration").getMetricId()));
}

Column computeRowWeights(const RowDef& row, const VendorConfig& vendorConfig,
                         const ColumnScope& scope) {
  Column weights = computeLaunchWeights(row, vendorConfig, scope);
  Column invocations = scope(getInvocationsMetricId());
  if (invocations.isScalar()) return weights;
  return weights.isScalar() ? invocations : combineColumns(Op::Multiply, weights, invocations);
}

Value computeColumnAverage(const Column& values, const Column& weights, Averaging averaging) {
  const bool weighted = averaging == Averaging::Totals && !weights.isScalar();
  return weighted ? computeWeightedMean(values.getValues(), weights.getValues())
                  : computeArithmeticMean(values.getValues());
}

}  // namespace

std::vector<MetricId> SchemaTable::collectInputNames(const TableDef& definition) {
  std::vector<MetricId> names;
  appendFormulaInputNames(definition.when, names);
  for (const RowDef& row : definition.rows) {
    for (const Formula* formula : {&row.value, &row.peak, &row.weight})
      appendFormulaInputNames(*formula, names);
  }
  return names;
}

SchemaTable::SchemaTable(const TableDef& definition, const FormulaInputs& columns,
                         const VendorConfig& vendorConfig)
    : definition_(definition), columns_(columns), vendorConfig_(vendorConfig) {
  const std::string architecture(columns.getFirstLaunch().metrics.getText("$gpu_arch"));
  const ColumnScope scope = [&columns](MetricId name) { return columns[name]; };
  if (definition.when.isSpecified() &&
      !evaluateColumns(definition.when.expression, scope)[0].isTrue())
    return;
  for (const RowDef& row : definition.rows) {
    const bool applies =
        row.architectures.empty() ||
        std::any_of(row.architectures.begin(), row.architectures.end(),
                    [&](const std::string& prefix) { return architecture.starts_with(prefix); });
    if (!applies) continue;
    Row& prepared = rows_.emplace_back(Row{&row});
    if (definition.perChannel) continue;
    prepared.values = evaluateColumns(row.value.expression, scope);
    prepared.weights = computeRowWeights(row, vendorConfig, scope);
    prepared.peak =
        row.ofPeak ? 100
                   : computeArithmeticMean(evaluateColumns(row.peak.expression, scope).getValues());
    prepared.inputs = computeMeanInputs(columns, collectReferencedNames(row.value.expression));
    if (row.kind != RowKind::Count) prepared.spread = computeSpreadCells(prepared.values);
  }
}

Table SchemaTable::buildTable(const TableOptions& options) const {
  if (definition_.perChannel && !rows_.empty()) return buildChannelTable(options);
  Table result{definition_.id, translateText(definition_.title), translateText(definition_.panel)};
  for (const std::string_view heading : {i18nMark("Avg"), i18nMark("Min"), i18nMark("Max"),
                                         i18nMark("Median"), i18nMark("Std Dev")}) {
    result.columns.emplace_back(heading);
  }
  if (definition_.quartiles) result.columns.insert(result.columns.end(), {"Q1", "Q3"});
  const bool withPeak = std::any_of(rows_.begin(), rows_.end(), [](const Row& row) {
    return row.definition->peak.isSpecified();
  });
  if (withPeak) {
    result.columns.emplace_back(i18nMark("Peak"));
    result.columns.emplace_back(i18nMark("Pct of Peak"));
  }
  const Column divisor = getNormalizationDivisor(columns_, options.normalization);
  for (const Row& row : rows_) result.rows.push_back(buildRow(row, options, divisor, withPeak));
  return result;
}

TableRow SchemaTable::buildRow(const Row& row, const TableOptions& options, const Column& divisor,
                               bool withPeak) const {
  const RowDef& definition = *row.definition;
  const bool isCount = definition.kind == RowKind::Count;
  const Column values = isCount ? combineColumns(Op::Divide, row.values, divisor) : row.values;
  const Value average =
      computeColumnAverage(values, isCount ? divisor : row.weights, options.averaging);
  TableRow result{
      .metric = definition.name,
      .label = translateText(definition.name),
      .unit = formatUnit(definition, options.normalization),
      .cells = isCount ? computeSpreadCells(values) : row.spread,
      .isNormalized = isCount,
      .percentOfPeak =
          100 * (isCount ? computeArithmeticMean(row.values.getValues()) : average) / row.peak,
      .description = translateText(definition.description),
      .formula = definition.value.source,
      .inputs = row.inputs};
  result.cells.insert(result.cells.begin(), {average});
  if (withPeak) {
    const bool blank = !definition.peak.isSpecified() && !definition.ofPeak;
    result.cells.push_back(
        {.value = isCount ? row.peak / computeArithmeticMean(divisor.getValues()) : row.peak,
         .blank = blank});
    result.cells.push_back({.value = blank ? Value() : result.percentOfPeak, .blank = blank});
  }
  return result;
}

std::vector<TableCell> SchemaTable::computeSpreadCells(const Column& values) const {
  const std::span<const Value> all = values.getValues();
  std::vector<TableCell> cells = {{computeMin(all)},
                                  {computeMax(all)},
                                  {computeQuantile(all, 0.5)},
                                  {computeStandardDeviation(all)}};
  if (definition_.quartiles)
    cells.insert(cells.end(), {{computeQuantile(all, 0.25)}, {computeQuantile(all, 0.75)}});
  return cells;
}

Table SchemaTable::buildChannelTable(const TableOptions& options) const {
  Table result{definition_.id, translateText(definition_.title), translateText(definition_.panel)};
  TableRow templateRow;
  for (const Row& row : rows_) {
    const RowDef& definition = *row.definition;
    const std::string unit = formatUnit(definition, options.normalization);
    if (templateRow.unit.find(unit) == std::string::npos)
      templateRow.unit += (templateRow.unit.empty() ? "" : ", ") + unit;
    templateRow.isNormalized = templateRow.isNormalized || definition.kind == RowKind::Count;
    templateRow.formula += (templateRow.formula.empty() ? "" : "\n") + definition.value.source;
    if (templateRow.description.empty())
      templateRow.description = translateText(definition.description);
    result.columns.push_back(definition.name);
  }
  const Column divisor = getNormalizationDivisor(columns_, options.normalization);
  const std::size_t channelCount = expandChannelWildcard(internMetricName("TCC_REQ[*]")).size();
  for (std::size_t channel = 0; channel < channelCount; ++channel) {
    const ColumnScope scope = [&](MetricId name) {
      return columns_[toChannelMetricId(name, channel)];
    };
    TableRow channelRow = templateRow;
    channelRow.metric = channelRow.label = std::to_string(channel);
    for (const Row& row : rows_) {
      const bool isCount = row.definition->kind == RowKind::Count;
      Column values = evaluateColumns(row.definition->value.expression, scope);
      if (values.isScalar() && values[0].isNotCollected()) {
        channelRow.cells.emplace_back();
        continue;
      }
      if (isCount) values = combineColumns(Op::Divide, values, divisor);
      channelRow.cells.push_back({computeColumnAverage(
          values, isCount ? divisor : computeRowWeights(*row.definition, vendorConfig_, scope),
          options.averaging)});
    }
    const bool collected =
        std::any_of(channelRow.cells.begin(), channelRow.cells.end(),
                    [](const TableCell& cell) { return !cell.value.isNotCollected(); });
    if (collected) result.rows.push_back(std::move(channelRow));
  }
  if (result.rows.empty()) {
    templateRow.metric = i18nMark("All channels");
    templateRow.label = translateText(templateRow.metric);
    templateRow.cells.resize(rows_.size());
    result.rows.push_back(std::move(templateRow));
  }
  return result;
}

std::string SchemaTable::formatUnit(const RowDef& row, Normalization mode) const {
  const std::string unit = translateText(row.unit);
  return row.kind == RowKind::Count ? unit + " " + getNormalizationLabel(mode, vendorConfig_.vendor)
                                    : unit;
}

}  // namespace stallscope
