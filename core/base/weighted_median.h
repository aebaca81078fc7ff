#pragma once

#include <algorithm>
#include <span>

namespace stallscope {

/// The item at which, in the order of `isBefore`, the sum of `getWeight` reaches half of its total.
/// Reorders `items`, which must not be empty, and takes linear time.
template <typename Item, typename Compare, typename GetWeight>
Item findWeightedMedian(std::span<Item> items, Compare isBefore, GetWeight getWeight) {
  const auto sumWeights = [&](std::span<Item> range) {
    double sum = 0;
    for (const Item& item : range) sum += getWeight(item);
    return sum;
  };
  for (double remaining = sumWeights(items) / 2; items.size() > 1;) {
    const std::size_t half = items.size() / 2;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), isBefore);
    const double leadingWeight = sumWeights(items.first(half));
    if (leadingWeight >= remaining) {
      items = items.first(half);
    } else {
      remaining -= leadingWeight;
      items = items.subspan(half);
    }
  }
  return items.front();
}

}  // namespace stallscope
