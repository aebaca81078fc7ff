#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace stallscope {

/// How many threads parallelFor() uses at most.
std::size_t getWorkerCount();

/// Calls `work` for 0 to count - 1, on this thread and those of the one pool, and waits. Rethrows
/// the exception of the lowest index that failed, and throws Cancelled once `stop` is triggered.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work,
                 const std::stop_token& stop = {});

}  // namespace stallscope
