#pragma once

#include <QFuture>
#include <functional>

namespace stallscope {

/// Runs `work`, which must not throw, in the GUI's thread pool.
QFuture<void> runInPool(std::function<void()> work);

/// Blocks until all work has finished.
void waitForPool();

}  // namespace stallscope
