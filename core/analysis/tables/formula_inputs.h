#pragma once

#include <stop_token>
#include <unordered_map>

#include "core/config/config.h"
#include "core/config/vendor_config/vendor_config.h"
#include "core/expr/column.h"
#include "core/metrics/providers.h"
#include "core/model/report.h"

namespace stallscope {

/// The inputs of a set of formulas over many launches: one column per name.
class FormulaInputs {
 public:
  /// `names` may be quantities. "X[i]" and "X[*]" stand for every channel of X.
  FormulaInputs(const Report& report, const std::vector<std::size_t>& launches,
                const Config& config, const std::vector<MetricId>& names,
                const std::stop_token& stop);

  /// Not collected if `name` was not passed to the constructor.
  Column operator[](MetricId name) const;
  Value computeMean(MetricId name) const;
  const Launch& getFirstLaunch() const { return first_; }
  /// The raw metrics and derived values that `names` transitively depend on.
  std::vector<MetricId> collectLeafMetrics(const std::vector<MetricId>& names) const {
    return stallscope::collectLeafMetrics(names, vendorConfig_);
  }

 private:
  void readRawMetrics(const Report& report, const std::vector<std::size_t>& launches,
                      const std::vector<MetricId>& leaves, const std::stop_token& stop);
  void readThroughScopes(const Report& report, const std::vector<std::size_t>& launches,
                         const Config& config, const std::vector<MetricId>& leaves,
                         const std::stop_token& stop);
  void storeColumn(MetricId name, std::vector<Value> values);
  const Column& computeColumn(MetricId name);

  const VendorConfig& vendorConfig_;
  Launch first_;
  std::unordered_map<MetricId, Column> columns_;
};

/// "X[i]" as "X[3]"; any other name stays as it is.
MetricId toChannelMetricId(MetricId name, std::size_t channel);

/// The id of the column with each row's invocation count. Only a summary has it.
MetricId getInvocationsMetricId();

}  // namespace stallscope
