#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <stop_token>
#include <thread>
#include <vector>

#include "core/base/bounded_cache.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"

namespace stallscope {

namespace {

TEST(BoundedCache, EvictsLeastRecentlyUsedOverBudget) {
  BoundedCache<int, std::size_t> cache(25'000, [](std::size_t cost) { return cost; });
  int creationCount = 0;
  const auto getEntry = [&](int key) {
    return cache.get(key, [&] {
      ++creationCount;
      return std::make_shared<const std::size_t>(10'000);
    });
  };
  for (const int key : {1, 2, 1, 3, 1}) getEntry(key);
  EXPECT_EQ(creationCount, 3);
  getEntry(2);
  EXPECT_EQ(creationCount, 4);
}

TEST(Parallel, VisitsEachIndexOnceFromSeveralCallers) {
  std::vector<std::atomic<int>> visits(1000);
  const auto visitAll = [&] {
    parallelFor(100, [&](std::size_t outer) {
      parallelFor(10, [&](std::size_t inner) { ++visits[10 * outer + inner]; });
    });
  };
  std::thread other(visitAll);
  visitAll();
  other.join();
  EXPECT_TRUE(std::all_of(visits.begin(), visits.end(),
                          [](const std::atomic<int>& count) { return count == 2; }));
}

TEST(Parallel, PropagatesExceptionAndCancellation) {
  EXPECT_THROW(parallelFor(50,
                           [](std::size_t index) {
                             if (index == 7) throw std::range_error("seven");
                           }),
               std::range_error);
  std::stop_source stop;
  EXPECT_THROW(
      parallelFor(50, [&](std::size_t) { stop.request_stop(); }, stop.get_token()), Cancelled);
}

}  // namespace

}  // namespace stallscope
