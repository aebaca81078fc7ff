#include "core/read/runs/host_ranges.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/base/i18n.h"
#include "core/read/io/limits.h"
#include "core/read/runs/ensure_sorted.h"

namespace stallscope {
namespace {

/// Bounds the work for each call if many threads have open ranges.
constexpr std::size_t kMaxOpenRanges = 16 * kMaxRangeDepth;

/// Sweeps over the ranges of one kind in time order, one process or thread after the other.
class RangeSweep {
 public:
  RangeSweep(std::vector<HostRange>& ranges, RangeKind kind, std::vector<RunRange>& tree)
      : kind_(kind), tree_(tree) {
    ensureSorted(ranges, [&](const HostRange& a, const HostRange& b) {
      return std::pair(getSortKey(a), b.end) < std::pair(getSortKey(b), a.end);
    });
    pending_ = ranges;
  }

  /// Calls must be visited in ascending order of this key.
  template <typename Record>
  std::tuple<std::uint32_t, std::uint64_t, std::int64_t> getSortKey(const Record& record) const {
    return {record.process, kind_ == RangeKind::Operator ? record.thread : 0, record.start};
  }

  /// Returns the tree index of the innermost range around `call`, or -1.
  int findInnermostRange(const HostCall& call) {
    const bool hasChanged = updateOpenRanges(call);
    if (std::exchange(previousThread_, call.thread) == call.thread && !hasChanged)
      return innermost_;
    const auto outermost = std::ranges::find(open_, call.thread, &HostRange::thread);
    innermost_ = -1;
    for (const HostRange* range : open_) {
      if (range->thread == call.thread || range->appliesToAllThreads || outermost == open_.end() ||
          enclosesStrictly(*range, **outermost))
        innermost_ = internChild(innermost_, range->name);
    }
    return innermost_;
  }

  bool exceedsPathLimit() const { return indexByParentAndName_.size() > kMaxRangePaths; }
  std::size_t getTooDeepCount() const { return tooDeepCount_; }

 private:
  static bool enclosesStrictly(const TimeSpan& outer, const TimeSpan& inner) {
    return outer.start <= inner.start && outer.end >= inner.end &&
           (outer.start < inner.start || outer.end > inner.end);
  }

  /// Returns whether a range was opened or closed.
  bool updateOpenRanges(const HostCall& call) {
    const auto isClosed = [&](const HostRange* range) {
      return range->end <= call.start || range->process != call.process ||
             (kind_ == RangeKind::Operator && range->thread != call.thread);
    };
    bool hasChanged = std::erase_if(open_, isClosed) > 0;
    for (; !pending_.empty() && getSortKey(pending_.front()) <= getSortKey(call);
         pending_ = pending_.subspan(1)) {
      const HostRange& range = pending_.front();
      if (isClosed(&range)) continue;
      if (open_.size() == kMaxOpenRanges ||
          std::cmp_equal(std::ranges::count(open_, range.thread, &HostRange::thread),
                         kMaxRangeDepth)) {
        ++tooDeepCount_;
        continue;
      }
      open_.push_back(&range);
      hasChanged = true;
    }
    return hasChanged;
  }

  int internChild(int parent, std::uint32_t name) {
    const auto [entry, isNew] = indexByParentAndName_.try_emplace(
        static_cast<std::uint64_t>(parent + 1) << 32 | name, static_cast<int>(tree_.size()));
    if (isNew) tree_.push_back({name, parent, kind_});
    return entry->second;
  }

  RangeKind kind_;
  std::vector<RunRange>& tree_;
  std::span<const HostRange> pending_;
  std::vector<const HostRange*> open_;
  std::unordered_map<std::uint64_t, int> indexByParentAndName_;
  std::uint64_t previousThread_ = kNoThread;
  int innermost_ = -1;
  std::size_t tooDeepCount_ = 0;
};

}  // namespace

std::vector<InnermostRanges> HostRanges::assignCalls(std::vector<std::uint32_t> launchIndexes,
                                                     TraceTables& tables,
                                                     std::vector<Notice>& notices) {
  std::vector<InnermostRanges> result(tables.calls.size(), {-1, -1});
  std::size_t tooDeepCount = 0;
  for (const RangeKind kind : {RangeKind::Marked, RangeKind::Operator}) {
    const auto slot = static_cast<std::size_t>(kind);
    std::vector<HostRange> ranges = std::move(rangesByKind_[slot]);
    if (ranges.empty()) continue;
    const std::size_t previousTreeSize = tables.ranges.size();
    RangeSweep sweep(ranges, kind, tables.ranges);
    ensureSorted(launchIndexes, [&](std::uint32_t a, std::uint32_t b) {
      return sweep.getSortKey(tables.calls[a]) < sweep.getSortKey(tables.calls[b]);
    });
    for (const std::uint32_t index : launchIndexes) {
      result[index][slot] = sweep.findInnermostRange(tables.calls[index]);
      if (sweep.exceedsPathLimit()) break;
    }
    tooDeepCount += sweep.getTooDeepCount();
    if (!sweep.exceedsPathLimit()) continue;
    tables.ranges.resize(previousTreeSize);
    for (InnermostRanges& innermost : result) innermost[slot] = -1;
    notices.push_back({"too_many_ranges",
                       i18nLater("Ranges were left out, since they combine in more than {0} ways.",
                                 kMaxRangePaths)});
  }
  if (tooDeepCount > 0) {
    notices.push_back(
        {"ranges_too_deep", i18nLater("Ranges nested deeper than {0} levels were merged into the "
                                      "enclosing range: {1}.",
                                      kMaxRangeDepth, tooDeepCount)});
  }
  return result;
}

}  // namespace stallscope
