#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/base/notice.h"
#include "core/model/metric_store.h"

namespace stallscope {

/// Finds the counters that read 0 because their hardware block did not count, as on RDNA outside
/// the stable power state. A dispatch always runs waves, so some counters cannot be 0.
class StuckCounterFilter {
 public:
  StuckCounterFilter() = default;
  explicit StuckCounterFilter(const MetricLayout& layout);

  /// Sets the stuck counters among `values`, which is indexed by slot, to not collected. Appends a
  /// notice unless `notices` is null.
  void clearStuckCounters(std::span<Value> values, bool isRdna, std::vector<Notice>* notices) const;

 private:
  using Slots = std::vector<std::size_t>;

  bool areWaveCountersStuck(std::span<const Value> values, bool isRdna) const;

  std::map<std::string, Slots> slotsByBlock_;  ///< A derived counter is a block of its own.
  Slots waveSentinels_;                        ///< Positive in every dispatch.
  Slots workgroupManagerSentinels_;            ///< Likewise, for the SPI block.
  Slots ungatedSlots_;                         ///< These count in every power state.
  Slots gatedSlots_;                           ///< All other counters.
};

}  // namespace stallscope
