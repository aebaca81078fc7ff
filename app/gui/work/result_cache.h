#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "core/base/lru_cache.h"
#include "core/config/config.h"
#include "core/model/report.h"

namespace stallscope {

/// All inputs of a result. Reports and configurations are immutable, so a pointer identifies one.
struct ResultKey {
  std::string kind;  ///< Each kind has one type of result.
  std::vector<ReportPtr> reports;
  ConfigPtr config;
  std::vector<std::size_t> numbers;  ///< Launches and options.

  auto operator<=>(const ResultKey&) const = default;
};

/// A result's cache key, and a function that computes it on any thread.
template <typename Result>
struct Query {
  ResultKey key;
  std::function<std::shared_ptr<const Result>(const std::stop_token&)> compute;
  /// Estimates the result's size in bytes, in addition to ResultCache::kMinCostBytes.
  std::function<std::size_t(const Result&)> bytes;
};

/// An LRU cache of the results of all pages, limited to `capacityBytes`. Accessed only from the GUI
/// thread.
class ResultCache {
 public:
  static constexpr std::size_t kMinCostBytes = std::size_t{1} << 20;

  explicit ResultCache(std::size_t capacityBytes = 128 * kMinCostBytes)
      : capacityBytes_(capacityBytes), entries_(capacityBytes) {}

  /// Returns null on a cache miss.
  std::shared_ptr<const void> find(const ResultKey& key);
  void add(const ResultKey& key, std::shared_ptr<const void> result, std::size_t bytes);
  /// Evicts results that depend on a report not in `reports`.
  void retainOnlyReports(const std::vector<ReportPtr>& reports);
  bool empty() const { return entries_.empty(); }
  void clear() {
    entries_.eraseIf([](const ResultKey&) { return true; });
  }

  /// Returns `query`; on a cache hit, its `compute` just returns the cached result.
  template <typename Result>
  Query<Result> bindCachedResult(Query<Result> query) {
    if (auto cached = std::static_pointer_cast<const Result>(find(query.key)))
      query.compute = [cached](const std::stop_token&) { return cached; };
    return query;
  }

 private:
  std::size_t capacityBytes_;
  LruCache<ResultKey, std::shared_ptr<const void>> entries_;
};

}  // namespace stallscope
