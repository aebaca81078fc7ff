#include "core/read/common/metric_collector.h"

#include <deque>
#include <memory>
#include <mutex>

#include "core/base/strings.h"

namespace stallscope {
namespace {

constexpr std::size_t kCachedLayouts = 32;
/// MetricStore searches these lists linearly. Real launches have fewer than 100 entries.
constexpr std::size_t kMaxListedMetrics = 4096;

/// Lets launches that list the same metrics share one layout, across reports too.
std::shared_ptr<const MetricLayout> internMetricLayout(const std::vector<MetricId>& ids) {
  static std::mutex mutex;
  static std::deque<std::pair<std::vector<MetricId>, std::shared_ptr<const MetricLayout>>> recent;
  const std::lock_guard lock(mutex);
  for (const auto& [cachedIds, layout] : recent) {
    if (cachedIds == ids) return layout;
  }
  auto layout = std::make_shared<MetricLayout>();
  for (const MetricId id : ids) layout->add(id);
  if (recent.size() == kCachedLayouts) recent.pop_back();
  recent.emplace_front(ids, layout);
  return layout;
}

}  // namespace

void MetricCollector::addText(MetricId id, std::string_view text) {
  if (texts_.size() < kMaxListedMetrics) texts_.emplace_back(id, toValidUtf8(text));
}

void MetricCollector::addInstances(MetricId id, std::vector<MetricInstance> instances) {
  if (instanced_.size() < kMaxListedMetrics) instanced_.emplace_back(id, std::move(instances));
}

MetricStore MetricCollector::finish(DuplicatePolicy policy) {
  std::shared_ptr<const MetricLayout> layout = internMetricLayout(ids_);
  if (layout->size() != values_.size()) {
    std::vector<Value> merged(layout->size());
    for (std::size_t i = 0; i < ids_.size(); ++i) {
      Value& slot = merged[layout->findSlot(ids_[i])];
      slot = policy == DuplicatePolicy::First ? slot.orElse(values_[i]) : values_[i].orElse(slot);
    }
    values_ = std::move(merged);
  }
  MetricStore store(std::move(layout), std::move(values_));
  for (auto& [id, text] : texts_) store.setText(id, std::move(text));
  for (auto& [id, instances] : instanced_) store.setInstances(id, std::move(instances));
  return store;
}

}  // namespace stallscope
