#include "core/analysis/tables/table_inputs.h"

#include <algorithm>
#include <string>
#include <string_view>

#include "core/vendor/nvidia/metric_units.h"

namespace stallscope {

namespace {

constexpr std::size_t kMaxInputsShown = 24;

}  // namespace

std::vector<MetricId> getDivisorNames() {
  return {QuantityId("warps_launched").getMetricId(), QuantityId("cycles").getMetricId(),
          QuantityId("duration").getMetricId()};
}

Column getNormalizationDivisor(const FormulaInputs& columns, Normalization mode) {
  if (mode == Normalization::PerKernel) return Value(1);
  const Column divisor = columns[getDivisorNames().at(static_cast<std::size_t>(mode))];
  return mode == Normalization::PerSecond ? combineColumns(Op::Divide, divisor, Value(1e9))
                                          : divisor;
}

void appendFormulaInputNames(const Formula& formula, std::vector<MetricId>& names) {
  for (const MetricId name : collectReferencedNames(formula.expression)) names.push_back(name);
}

std::vector<Counter> computeMeanInputs(const FormulaInputs& columns,
                                       const std::vector<MetricId>& names) {
  std::vector<Counter> inputs;
  for (const MetricId leaf : columns.collectLeafMetrics(names)) {
    const std::string_view name = getMetricName(leaf);
    if (inputs.size() < kMaxInputsShown)
      inputs.push_back(
          {std::string(name), columns.computeMean(leaf), std::string(inferMetricUnit(name))});
  }
  // An uncollected alias of a collected counter is omitted; a name listed in `names` is not.
  const auto isUnused = [&](const Counter& input) {
    return input.value.isNotCollected() &&
           std::find(names.begin(), names.end(), internMetricName(input.name)) == names.end();
  };
  const bool complete = std::none_of(names.begin(), names.end(), [&](MetricId name) {
    return columns.computeMean(name).isNotCollected();
  });
  if (complete) std::erase_if(inputs, isUnused);
  return inputs;
}

}  // namespace stallscope
