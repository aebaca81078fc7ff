#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>

#include "core/base/lru_cache.h"

namespace stallscope {

/// Thread-safe LRU cache, bounded by a total cost of `budget`. An evicted value stays valid while a
/// caller holds it. The newest value is never evicted, whatever its cost.
template <typename Key, typename Item>
class BoundedCache {
 public:
  using Pointer = std::shared_ptr<const Item>;

  BoundedCache(std::size_t budget, std::function<std::size_t(const Item&)> computeCost)
      : computeCost_(std::move(computeCost)), slots_(budget) {}

  /// Calls `makeItem`, which returns a Pointer, on a cache miss. Concurrent calls with the same
  /// `key` block until the first finishes.
  template <typename Make>
  Pointer get(const Key& key, Make makeItem) {
    const std::shared_ptr<Slot> slot = findOrCreateSlot(key);
    const std::lock_guard slotLock(slot->mutex);
    if (!slot->item) {
      slot->item = makeItem();
      const std::size_t cost = kSlotOverhead + computeCost_(*slot->item);
      const std::lock_guard lock(mutex_);
      slots_.insert(key, slot, cost);
    }
    return slot->item;
  }

 private:
  struct Slot {
    std::mutex mutex;
    Pointer item;
  };
  static constexpr std::size_t kSlotOverhead = 256;

  std::shared_ptr<Slot> findOrCreateSlot(const Key& key) {
    const std::lock_guard lock(mutex_);
    if (const std::shared_ptr<Slot>* found = slots_.find(key)) return *found;
    auto slot = std::make_shared<Slot>();
    slots_.insert(key, slot, 0);
    return slot;
  }

  std::function<std::size_t(const Item&)> computeCost_;
  std::mutex mutex_;
  LruCache<Key, std::shared_ptr<Slot>> slots_;
};

/// A unique id, to separate the keys of a cache that all reports share.
inline std::uint64_t allocateCacheOwnerId() {
  static std::atomic<std::uint64_t> next = 0;
  return next++;
}

}  // namespace stallscope
