#pragma once

#include <algorithm>

namespace stallscope {

/// Stable sort that skips already sorted input, the common case for traces.
template <typename Items, typename Before>
void ensureSorted(Items& items, Before compare) {
  if (!std::is_sorted(items.begin(), items.end(), compare))
    std::stable_sort(items.begin(), items.end(), compare);
}

}  // namespace stallscope
