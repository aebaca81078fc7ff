#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/value.h"
#include "core/model/metric_name.h"

namespace stallscope {

/// Maps metrics to slots. The launches of a report share one layout.
class MetricLayout {
 public:
  static constexpr std::size_t kNoSlot = static_cast<std::size_t>(-1);

  /// The slot of `id`, which is appended if it is new.
  std::size_t add(MetricId id);
  std::size_t findSlot(MetricId id) const {
    return id < slotsPlusOne_.size() ? std::size_t{slotsPlusOne_[id]} - 1 : kNoSlot;
  }
  std::size_t size() const { return ids_.size(); }
  std::span<const MetricId> getIds() const { return ids_; }
  /// The names of ids(), without the lock that getMetricName() takes.
  std::span<const std::string_view> getNames() const { return names_; }

 private:
  std::vector<MetricId> ids_;
  std::vector<std::string_view> names_;
  std::vector<std::uint32_t> slotsPlusOne_;
};

/// One value of a metric that has several: keyed by time or index (`key`), or by opcode (`label`).
struct MetricInstance {
  std::uint64_t key = 0;
  std::string label;
  double value = 0;
};

/// The metrics of one launch, in base units (ns, bytes, cycles, Hz).
class MetricStore {
 public:
  MetricStore();
  /// `values` has one entry for each slot of `layout`.
  MetricStore(std::shared_ptr<const MetricLayout> layout, std::vector<Value> values);

  Value getValue(MetricId id) const {
    const std::size_t slot = layout_->findSlot(id);
    return slot < values_.size() ? values_[slot] : Value::makeNotCollected();
  }
  Value getValue(std::string_view name) const { return getValue(internMetricName(name)); }
  /// Empty if the metric is absent or not a text.
  std::string_view getText(MetricId id) const;
  std::string_view getText(std::string_view name) const { return getText(internMetricName(name)); }
  std::span<const MetricInstance> getInstances(MetricId id) const;

  const std::shared_ptr<const MetricLayout>& getLayout() const { return layout_; }
  std::span<const Value> getValues() const { return values_; }
  const std::vector<std::pair<MetricId, std::string>>& getTexts() const { return texts_; }
  const std::vector<std::pair<MetricId, std::vector<MetricInstance>>>& getInstancedMetrics() const {
    return instanced_;
  }

  /// A name outside the layout copies the layout: readers fill slots through the constructor.
  void set(std::string_view name, Value value);
  void setText(MetricId id, std::string text);
  void setInstances(MetricId id, std::vector<MetricInstance> instances);

 private:
  std::shared_ptr<const MetricLayout> layout_;
  std::vector<Value> values_;
  std::vector<std::pair<MetricId, std::string>> texts_;
  std::vector<std::pair<MetricId, std::vector<MetricInstance>>> instanced_;
};

}  // namespace stallscope
