#include "core/model/metric_name.h"

#include <deque>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

namespace stallscope {
namespace {

struct NamePool {
  std::mutex mutex;
  std::deque<std::string> names;  // A deque never moves the strings that the keys view.
  std::unordered_map<std::string_view, MetricId> ids;
};

NamePool& getNamePool() {
  static NamePool pool;
  return pool;
}

}  // namespace

MetricId internMetricName(std::string_view name) {
  // A thread-local cache, because even a shared lock causes contention.
  thread_local std::unordered_map<std::string_view, MetricId> cache;
  if (const auto found = cache.find(name); found != cache.end()) return found->second;
  NamePool& pool = getNamePool();
  const std::scoped_lock lock(pool.mutex);
  auto found = pool.ids.find(name);
  if (found == pool.ids.end()) {
    const auto id = static_cast<MetricId>(pool.names.size());
    found = pool.ids.emplace(pool.names.emplace_back(name), id).first;
  }
  return cache.insert(*found).first->second;
}

std::string_view getMetricName(MetricId id) {
  thread_local std::vector<std::string_view> cache;
  if (id >= cache.size()) {
    NamePool& pool = getNamePool();
    const std::scoped_lock lock(pool.mutex);
    cache.insert(cache.end(), pool.names.begin() + static_cast<std::ptrdiff_t>(cache.size()),
                 pool.names.end());
  }
  return cache.at(id);
}

}  // namespace stallscope
