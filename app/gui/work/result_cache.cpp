#include "app/gui/work/result_cache.h"

#include <algorithm>
#include <set>
#include <utility>

namespace stallscope {

std::shared_ptr<const void> ResultCache::find(const ResultKey& key) {
  const std::shared_ptr<const void>* found = entries_.find(key);
  return found != nullptr ? *found : nullptr;
}

void ResultCache::add(const ResultKey& key, std::shared_ptr<const void> result, std::size_t bytes) {
  // Large results are the most expensive to recompute, so cap the cost to let one fit beside small
  // entries.
  entries_.insert(key, std::move(result), std::min(kMinCostBytes + bytes, capacityBytes_ * 3 / 4));
}

void ResultCache::retainOnlyReports(const std::vector<ReportPtr>& reports) {
  const std::set<ReportPtr> retained(reports.begin(), reports.end());
  entries_.eraseIf([&](const ResultKey& key) {
    return std::ranges::any_of(key.reports,
                               [&](const ReportPtr& report) { return !retained.contains(report); });
  });
}

}  // namespace stallscope
