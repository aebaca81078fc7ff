#include "core/model/metric_store.h"

namespace stallscope {
namespace {

template <typename Entries>
auto* findMetricEntry(Entries& entries, MetricId id) {
  for (auto& entry : entries) {
    if (entry.first == id) return &entry.second;
  }
  return static_cast<decltype(&entries[0].second)>(nullptr);
}

}  // namespace

std::size_t MetricLayout::add(MetricId id) {
  if (const std::size_t slot = findSlot(id); slot != kNoSlot) return slot;
  if (id >= slotsPlusOne_.size()) slotsPlusOne_.resize(std::size_t{id} + 1);
  ids_.push_back(id);
  names_.push_back(getMetricName(id));
  slotsPlusOne_[id] = static_cast<std::uint32_t>(ids_.size());
  return ids_.size() - 1;
}

MetricStore::MetricStore() {
  static const auto empty = std::make_shared<const MetricLayout>();
  layout_ = empty;
}

MetricStore::MetricStore(std::shared_ptr<const MetricLayout> layout, std::vector<Value> values)
    : layout_(std::move(layout)), values_(std::move(values)) {
  values_.resize(layout_->size());
}

std::string_view MetricStore::getText(MetricId id) const {
  const std::string* text = findMetricEntry(texts_, id);
  return text != nullptr ? std::string_view(*text) : std::string_view();
}

std::span<const MetricInstance> MetricStore::getInstances(MetricId id) const {
  const auto* instances = findMetricEntry(instanced_, id);
  return instances != nullptr ? std::span(*instances) : std::span<const MetricInstance>();
}

void MetricStore::set(std::string_view name, Value value) {
  const MetricId id = internMetricName(name);
  if (layout_->findSlot(id) == MetricLayout::kNoSlot) {
    auto extendedLayout = std::make_shared<MetricLayout>(*layout_);
    extendedLayout->add(id);
    layout_ = std::move(extendedLayout);
    values_.resize(layout_->size());
  }
  values_[layout_->findSlot(id)] = value;
}

void MetricStore::setText(MetricId id, std::string text) {
  if (std::string* existing = findMetricEntry(texts_, id)) {
    *existing = std::move(text);
  } else {
    texts_.emplace_back(id, std::move(text));
  }
}

void MetricStore::setInstances(MetricId id, std::vector<MetricInstance> instances) {
  if (auto* existing = findMetricEntry(instanced_, id)) {
    *existing = std::move(instances);
  } else {
    instanced_.emplace_back(id, std::move(instances));
  }
}

}  // namespace stallscope
