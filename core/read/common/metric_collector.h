#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/launch.h"

namespace stallscope {

/// Collects the metrics of one launch in file order.
class MetricCollector {
 public:
  explicit MetricCollector(std::size_t expectedCount = 0) {
    ids_.reserve(expectedCount);
    values_.reserve(expectedCount);
  }

  void add(MetricId id, Value value) {
    ids_.push_back(id);
    values_.push_back(value);
  }
  void addText(MetricId id, std::string_view text);
  void addInstances(MetricId id, std::vector<MetricInstance> instances);
  std::size_t size() const { return ids_.size() + texts_.size(); }

  /// Selects which value is used if a metric occurs more than once.
  enum class DuplicatePolicy : std::uint8_t { First, Last };
  MetricStore finish(DuplicatePolicy policy = DuplicatePolicy::First);

 private:
  std::vector<MetricId> ids_;
  std::vector<Value> values_;
  std::vector<std::pair<MetricId, std::string>> texts_;
  std::vector<std::pair<MetricId, std::vector<MetricInstance>>> instanced_;
};

}  // namespace stallscope
