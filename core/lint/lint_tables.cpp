#include "core/lint/lint_tables.h"

#include <re2/re2.h>

#include <algorithm>
#include <optional>

#include <map>
#include "core/base/i18n.h"
#include "core/expr/evaluate.h"
#include "core/lint/lint_names.h"

namespace stallscope {
namespace {

enum class Divisor : std::uint8_t { Waves, Cycles, Time };

bool containsPattern(const std::string& text, const RE2& pattern) {
  return RE2::PartialMatch(text, pattern);
}

/// Strips aggregates, rounding and zero-divisor guards, leaving the per-launch expression.
const Expression* unwrapPerLaunchExpression(const Expression& expression) {
  if (isAggregate(expression.op) || expression.op == Op::Round || expression.op == Op::ToInt)
    return unwrapPerLaunchExpression(expression.operands[0]);
  return expression.op == Op::IfElse ? unwrapPerLaunchExpression(expression.operands[1])
                                     : &expression;
}

/// The exponent of time in a formula's dimension: 1 for a duration, -1 for a rate.
int computeTimeExponent(const Expression& outer, const VendorConfig& vendorConfig,
                        std::map<MetricId, int>& cache) {
  constexpr int kMaxExponent = 1000;  // A chain of squares must not overflow.
  const auto computeExponent = [&](const Expression& part) {
    return std::clamp(computeTimeExponent(part, vendorConfig, cache), -kMaxExponent, kMaxExponent);
  };
  static const RE2 time(R"(^(kernel\.duration|(End|Start)_Timestamp|gpu__time_duration\.\w+)$)");
  static const RE2 rate(R"(\.per_second$|^\$(max_sclk|max_mclk|hbm_bw|roofline\..*)$)");
  const Expression& expression = *unwrapPerLaunchExpression(outer);
  const std::vector<Expression>& operands = expression.operands;
  if (expression.op == Op::Name) {
    if (const QuantityDef* quantity = vendorConfig.findQuantity(expression.name)) {
      const auto [entry, isNew] = cache.try_emplace(expression.name);
      if (isNew) entry->second = computeExponent(quantity->value.expression);
      return entry->second;
    }
    return containsPattern(expression.text, time)   ? 1
           : containsPattern(expression.text, rate) ? -1
                                                    : 0;
  }
  if (expression.op == Op::Multiply)
    return computeExponent(operands[0]) + computeExponent(operands[1]);
  if (expression.op == Op::Divide)
    return computeExponent(operands[0]) - computeExponent(operands[1]);
  return operands.empty() ? 0 : computeExponent(operands[0]);
}

int computeTimeExponent(const Expression& expression, const VendorConfig& vendorConfig) {
  std::map<MetricId, int> cache;
  return computeTimeExponent(expression, vendorConfig, cache);
}

int computeUnitTimeExponent(const std::string& unit) {
  static const RE2 rate(
      R"((?i)/ ?(s|sec|second|ns)\b|per second|hz\b|bps\b|flops|iops|^[gt](flop|iop)$)");
  static const RE2 time(R"((?i)^(ns|us|µs|ms|s|nanoseconds?|seconds?)$)");
  return containsPattern(unit, rate) ? -1 : containsPattern(unit, time) ? 1 : 0;
}

std::optional<Divisor> findHardcodedDivisor(const Expression& outer,
                                            const VendorConfig& vendorConfig) {
  static const RE2 waves(R"(^(SQ_WAVES|warps_launched|sm__warps_launched\.sum)$)");
  static const RE2 cycles(
      R"(^(GRBM_GUI_ACTIVE|\$GRBM_GUI_ACTIVE_PER_XCD|cycles|gpc__cycles_elapsed\.max)$)");
  const Expression& expression = *unwrapPerLaunchExpression(outer);
  if (expression.op == Op::Multiply) {
    for (const std::size_t side : {0, 1}) {
      if (expression.operands[side].op == Op::Number)
        return findHardcodedDivisor(expression.operands[1 - side], vendorConfig);
    }
  }
  if (expression.op != Op::Divide) return std::nullopt;
  const Expression& divisor = *unwrapPerLaunchExpression(expression.operands[1]);
  if (containsPattern(divisor.text, waves)) return Divisor::Waves;
  if (containsPattern(divisor.text, cycles)) return Divisor::Cycles;
  return computeTimeExponent(divisor, vendorConfig) == 1 ? std::optional(Divisor::Time)
                                                         : std::nullopt;
}

bool isDivisorImpliedByName(const std::string& name, Divisor divisor) {
  static const RE2 waves(R"((?i)(per|/) ?(wave|warp)|\blife)");
  static const RE2 cycles(R"((?i)(per|/) ?cycle|\bipc\b|occupancy|utili[sz]ation|\brate\b)");
  static const RE2 time(
      R"((?i)(per|/) ?s|\bbw\b|bandwidth|throughput|ops\b|\brate\b|clock|frequency)");
  return containsPattern(name, divisor == Divisor::Waves    ? waves
                               : divisor == Divisor::Cycles ? cycles
                                                            : time);
}

bool readsName(const Expression& expression, std::string_view name) {
  const std::vector<MetricId> names = collectReferencedNames(expression);
  return std::find(names.begin(), names.end(), internMetricName(name)) != names.end();
}

/// Gives every name an arbitrary value, so that two formulas can be compared by their results.
class ArbitraryScope : public Scope {
 public:
  Value lookup(MetricId name) override {
    return 1 +
           static_cast<double>(std::hash<std::string_view>()(getMetricName(name)) % 1000003) / 1000;
  }
};

/// Whether all aggregates in it are of the given kinds.
bool aggregatesOnlyBy(const Expression& expression, Op one, Op other) {
  if (isAggregate(expression.op)) return expression.op == one || expression.op == other;
  return std::all_of(
      expression.operands.begin(), expression.operands.end(),
      [&](const Expression& operand) { return aggregatesOnlyBy(operand, one, other); });
}

class RowLinter {
 public:
  RowLinter(const LintContext& context, std::string name, std::string unit, YamlLocation location)
      : context_(context),
        vendorConfig_(*context.vendors.back()),
        name_(std::move(name)),
        unit_(std::move(unit)),
        location_(std::move(location)) {}

  void lintSchemaRow(const RowDef& row) const {
    static const RE2 divided(R"(/|\bper\b|%)");
    for (const Formula* formula : {&row.value, &row.peak, &row.weight})
      lintNames(context_, *formula, name_);
    const std::optional<Divisor> divisor =
        findHardcodedDivisor(row.value.expression, vendorConfig_);
    const bool counted = row.kind == RowKind::Count;
    if (divisor && row.kind != RowKind::Percent &&
        (counted || !isDivisorImpliedByName(name_, *divisor))) {
      reportHardcodedDivisor();
    } else if (counted && containsPattern(unit_, divided)) {
      report("unit_mismatch",
             i18n("the unit of a count names no divisor: the normalization adds it"));
    } else {
      checkTime(row.value.expression);
    }
  }

  void lintPanelRow(const TableDef& table, const PanelRowDef& row) const {
    static const RE2 perMode(R"((?i)\$normUnit|(per|/) ?cycle)");
    const Formula* main = nullptr;
    for (const Formula& cell : row.cells) {
      lintNames(context_, cell, name_);
      if (main == nullptr && !cell.expression.operands.empty()) main = &cell;
    }
    if (main == nullptr) return;
    checkColumns(table, row);
    const bool followsMode = readsName(main->expression, "$denom");
    const std::optional<Divisor> divisor = findHardcodedDivisor(main->expression, vendorConfig_);
    const bool unitFollowsMode = unit_.find("$normUnit") != std::string::npos;
    if (!followsMode && divisor && !isDivisorImpliedByName(name_, *divisor) &&
        (divisor == Divisor::Waves || containsPattern(unit_, perMode))) {
      reportHardcodedDivisor();
    } else if (!unit_.empty() && followsMode != unitFollowsMode) {
      report("unit_mismatch", i18n("only one of the formula ($denom) and the unit ($normUnit) "
                                   "follows the normalization"));
    } else if (!unit_.empty() && !followsMode) {
      checkTime(main->expression);
    }
  }

 private:
  void checkTime(const Expression& expression) const {
    if (computeTimeExponent(expression, vendorConfig_) != computeUnitTimeExponent(unit_)) {
      report("unit_mismatch", i18n("the formula and the unit '{0}' disagree on whether this is a "
                                   "time, a rate or neither",
                                   unit_));
    }
  }

  void checkColumns(const TableDef& table, const PanelRowDef& row) const {
    ArbitraryScope scope;
    std::optional<Value> first;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const std::string& key = table.keys[i];
      if ((key != "avg" && key != "min" && key != "max") || !row.cells[i].isSpecified()) continue;
      const Expression& expression = row.cells[i].expression;
      const Op expected = key == "avg" ? Op::AvgOver : key == "min" ? Op::MinOver : Op::MaxOver;
      const Value value = evaluate(expression, scope);  // For one launch, all aggregates agree.
      if (!first) first = value;
      const bool same = value.isNumber() ? std::abs(value.getNumber() - first->getNumber()) <=
                                               1e-9 * std::abs(value.getNumber())
                                         : !first->isNumber();
      if (!same || !aggregatesOnlyBy(expression, expected, key == "avg" ? Op::SumOver : expected)) {
        context_.report(
            row.cells[i].location, name_, "columns_disagree",
            i18n("the '{0}' column does not aggregate the same formula as the others", key));
      }
    }
  }

  void reportHardcodedDivisor() const {
    report("typed_divisor",
           i18n("a divisor is typed into this count, so it will not follow the normalization"));
  }
  void report(const std::string& code, const std::string& text) const {
    context_.report(location_, name_, code, text);
  }

  const LintContext& context_;
  const VendorConfig& vendorConfig_;
  std::string name_;
  std::string unit_;
  YamlLocation location_;
};

}  // namespace

void lintTable(const LintContext& context, const TableDef& table) {
  for (const RowDef& row : table.rows)
    RowLinter(context, row.name, row.unit, row.location).lintSchemaRow(row);
  for (const PanelRowDef& row : table.panelRows)
    RowLinter(context, row.name, row.unit, row.location).lintPanelRow(table, row);
}

}  // namespace stallscope
