#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "core/base/errors.h"

namespace stallscope {

namespace {

/// One call of parallelFor(). The calling thread takes part, so it finishes even if the pool is
/// busy.
class Batch {
 public:
  Batch(std::size_t count, const std::function<void(std::size_t)>& work, std::stop_token stop)
      : count_(count), work_(work), stop_(std::move(stop)), failedIndex_(count) {}

  void drain() {
    for (std::size_t index = nextIndex_++; index < count_ && !stop_.stop_requested();
         index = nextIndex_++) {
      try {
        work_(index);
      } catch (...) {
        nextIndex_ = count_;
        const std::lock_guard lock(mutex_);
        if (index < failedIndex_) {
          failedIndex_ = index;
          exception_ = std::current_exception();
        }
      }
    }
  }

  void rethrow() const {
    throwIfStopped(stop_);
    if (exception_) std::rethrow_exception(exception_);
  }

  std::size_t activeWorkerCount = 0;  ///< Guarded by the pool's mutex.

 private:
  std::size_t count_;
  const std::function<void(std::size_t)>& work_;
  std::stop_token stop_;
  std::atomic<std::size_t> nextIndex_ = 0;
  std::mutex mutex_;
  std::exception_ptr exception_;
  std::size_t failedIndex_;
};

/// Nested parallelFor() calls run serially.
thread_local bool insideBatch = false;

/// A custom thread pool, because ThreadSanitizer cannot instrument Debian's oneTBB.
class Pool {
 public:
  Pool() {
    for (std::size_t i = 1; i < getWorkerCount(); ++i)
      std::thread([this] { runWorkerLoop(); }).detach();
  }

  void run(Batch& batch) {
    std::unique_lock lock(mutex_);
    pendingBatches_.push_back(&batch);
    lock.unlock();
    batchQueued_.notify_all();
    insideBatch = true;
    batch.drain();
    insideBatch = false;
    lock.lock();
    std::erase(pendingBatches_, &batch);
    workersFinished_.wait(lock, [&] { return batch.activeWorkerCount == 0; });
  }

 private:
  void runWorkerLoop() {
    insideBatch = true;
    std::unique_lock lock(mutex_);
    while (true) {
      batchQueued_.wait(lock, [this] { return !pendingBatches_.empty(); });
      Batch& batch = *pendingBatches_.back();  // LIFO: the user is waiting for the newest batch.
      ++batch.activeWorkerCount;
      lock.unlock();
      batch.drain();
      lock.lock();
      std::erase(pendingBatches_, &batch);
      if (--batch.activeWorkerCount == 0) workersFinished_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable batchQueued_;
  std::condition_variable workersFinished_;
  std::vector<Batch*> pendingBatches_;
};

}  // namespace

std::size_t getWorkerCount() {
  // Login nodes have hundreds of cores that other people share.
  static const std::size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, 16U);
  return count;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work,
                 const std::stop_token& stop) {
  Batch batch(count, work, stop);
  if (count < 2 || insideBatch) {
    batch.drain();
  } else {
    static Pool& pool = *new Pool();  // Never destroyed: its threads wait until the process ends.
    pool.run(batch);
  }
  batch.rethrow();
}

}  // namespace stallscope
