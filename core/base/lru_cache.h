#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <utility>

namespace stallscope {

/// A least-recently-used cache, bounded by a total cost of `budget`. The newest entry is never
/// evicted, whatever its cost. Not thread-safe.
template <typename Key, typename Item>
class LruCache {
 public:
  explicit LruCache(std::size_t budget) : budget_(budget) {}

  /// Marks the entry as the newest. Null on a cache miss.
  Item* find(const Key& key) {
    const auto found = indexByKey_.find(key);
    if (found == indexByKey_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return &found->second->item;
  }

  /// Adds or replaces the entry of `key`.
  void insert(const Key& key, Item item, std::size_t cost) {
    if (const auto found = indexByKey_.find(key); found != indexByKey_.end()) erase(found->second);
    entries_.push_front({key, std::move(item), cost});
    indexByKey_[key] = entries_.begin();
    totalCost_ += cost;
    while (totalCost_ > budget_ && entries_.size() > 1) erase(std::prev(entries_.end()));
  }

  template <typename KeyPredicate>
  void eraseIf(KeyPredicate matchesKey) {
    for (auto entry = entries_.begin(); entry != entries_.end();)
      entry = matchesKey(entry->key) ? erase(entry) : std::next(entry);
  }

  bool empty() const { return entries_.empty(); }

 private:
  struct Entry {
    Key key;
    Item item;
    std::size_t cost = 0;
  };
  using Iterator = std::list<Entry>::iterator;

  Iterator erase(Iterator entry) {
    totalCost_ -= entry->cost;
    indexByKey_.erase(entry->key);
    return entries_.erase(entry);
  }

  std::size_t budget_;
  std::size_t totalCost_ = 0;
  std::list<Entry> entries_;  ///< Newest first.
  std::map<Key, Iterator> indexByKey_;
};

}  // namespace stallscope
