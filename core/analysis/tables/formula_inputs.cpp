#include "core/analysis/tables/formula_inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "core/base/parallel.h"
#include "core/expr/statistics.h"
#include "core/metrics/launch_scope.h"
#include "core/metrics/providers.h"
#include "core/vendor/amd/channels.h"

namespace stallscope {
namespace {

MetricId toAllChannelsName(MetricId name) {
  const std::string_view text = getMetricName(name);
  return text.ends_with("[i]")
             ? internMetricName(std::string(text.substr(0, text.size() - 3)) + "[*]")
             : name;
}

}  // namespace

MetricId getInvocationsMetricId() { return internMetricName("launch.invocations"); }

MetricId toChannelMetricId(MetricId name, std::size_t channel) {
  const std::string_view text = getMetricName(name);
  return text.ends_with("[i]")
             ? internMetricName(fmt::format("{}[{}]", text.substr(0, text.size() - 3), channel))
             : name;
}

FormulaInputs::FormulaInputs(const Report& report, const std::vector<std::size_t>& launches,
                             const Config& config, const std::vector<MetricId>& names,
                             const std::stop_token& stop)
    : vendorConfig_(config.getVendorConfig(report.vendor)),
      first_(report.loadLaunch(launches.at(0), LaunchParts::Counters, stop)) {
  const bool oneDevice = std::all_of(launches.begin(), launches.end(), [&](std::size_t index) {
    return report.launches[index].device == report.launches[launches[0]].device;
  });
  std::vector<Value> invocations;
  invocations.reserve(launches.size());
  for (const std::size_t index : launches)
    invocations.emplace_back(static_cast<double>(report.launches[index].invocationCount));
  if (computeMax(invocations) > 1) storeColumn(getInvocationsMetricId(), std::move(invocations));
  LaunchScope firstScope(first_, config);
  std::vector<MetricId> leaves;
  bool allRaw = true;
  for (const MetricId leaf : collectLeafMetrics(names)) {
    const std::string_view name = getMetricName(leaf);
    if (name == "kernel.duration") {
      std::vector<Value> durations(launches.size());
      for (std::size_t i = 0; i < launches.size(); ++i)
        durations[i] = report.launches[launches[i]].durationNs;
      storeColumn(leaf, std::move(durations));
    } else if (oneDevice && name.starts_with("gpu.")) {
      columns_[leaf] = firstScope.lookup(leaf);
    } else if (const std::string_view text = first_.metrics.getText(leaf); !text.empty()) {
      columns_[leaf] = Column::makeText(std::string(text));
    } else if (const auto& channels = expandChannelWildcard(toAllChannelsName(leaf));
               !channels.empty()) {
      std::copy_if(channels.begin(), channels.end(), std::back_inserter(leaves),
                   [&](MetricId channel) {
                     return first_.metrics.getLayout()->findSlot(channel) != MetricLayout::kNoSlot;
                   });
    } else {
      allRaw = allRaw && findDerivedFamily(leaf) == nullptr;
      leaves.push_back(leaf);
    }
  }
  std::sort(leaves.begin(), leaves.end());
  leaves.erase(std::unique(leaves.begin(), leaves.end()), leaves.end());
  if (allRaw) {
    readRawMetrics(report, launches, leaves, stop);
  } else {
    readThroughScopes(report, launches, config, leaves, stop);
  }
  columns_[internMetricName("in_table")] = Value(1);
  for (const MetricId name : names) {
    if (stop.stop_requested()) throw Cancelled();
    computeColumn(name);
  }
}

Column FormulaInputs::operator[](MetricId name) const {
  const auto found = columns_.find(name);
  return found != columns_.end() ? found->second : Column();
}

Value FormulaInputs::computeMean(MetricId name) const {
  return computeArithmeticMean((*this)[name].getValues());
}

void FormulaInputs::readRawMetrics(const Report& report, const std::vector<std::size_t>& launches,
                                   const std::vector<MetricId>& leaves,
                                   const std::stop_token& stop) {
  MetricColumns read = report.loader->loadColumns(launches, leaves, stop);
  for (std::size_t i = 0; i < leaves.size(); ++i) storeColumn(leaves[i], std::move(read[i]));
}

void FormulaInputs::readThroughScopes(const Report& report,
                                      const std::vector<std::size_t>& launches,
                                      const Config& config, const std::vector<MetricId>& leaves,
                                      const std::stop_token& stop) {
  const LaunchParts parts = getRequiredLaunchParts(leaves, vendorConfig_);
  MetricColumns read(leaves.size(), std::vector<Value>(launches.size()));
  parallelFor(
      launches.size(),
      [&](std::size_t row) {
        const Launch launch = report.loadLaunch(launches[row], parts, stop);
        LaunchScope scope(report, launch, config);
        for (std::size_t i = 0; i < leaves.size(); ++i) read[i][row] = scope.lookup(leaves[i]);
      },
      stop);
  for (std::size_t i = 0; i < leaves.size(); ++i) storeColumn(leaves[i], std::move(read[i]));
}

void FormulaInputs::storeColumn(MetricId name, std::vector<Value> values) {
  if (std::all_of(values.begin(), values.end(), [](Value value) { return value.isNotCollected(); }))
    return;
  // A device constant is a scalar, as rocprof-compute's formulas expect.
  const bool isDeviceConstant = getMetricName(name).starts_with('$') &&
                                std::all_of(values.begin(), values.end(), [&](Value value) {
                                  return value.getNumber() == values[0].getNumber();
                                });
  columns_[name] = isDeviceConstant ? Column(values[0]) : Column(std::move(values));
}

const Column& FormulaInputs::computeColumn(MetricId name) {
  if (const auto cached = columns_.find(name); cached != columns_.end()) return cached->second;
  Column result;
  if (const QuantityDef* quantity = vendorConfig_.findQuantity(name)) {
    result = evaluateColumns(quantity->value.expression,
                             [this](MetricId input) { return computeColumn(input); });
  }
  for (const MetricId channel : expandChannelWildcard(name)) {
    if (columns_.contains(channel)) result = combineColumns(Op::Total, result, columns_[channel]);
  }
  return columns_[name] = std::move(result);
}

}  // namespace stallscope
