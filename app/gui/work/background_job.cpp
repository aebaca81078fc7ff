#include "app/gui/work/background_job.h"

#include <QDeadlineTimer>
#include <deque>
#include <exception>
#include <mutex>
#include <set>
#include <utility>

#include "app/gui/work/worker_pool.h"
#include "core/base/error_message.h"

namespace stallscope {
namespace {

/// Accessed only from the GUI thread.
std::set<BackgroundJob*>& getBusyJobs() {
  static std::set<BackgroundJob*> jobs;
  return jobs;
}

void scheduleJobCollect(BackgroundJob* job) {
  QMetaObject::invokeMethod(job, "collect", Qt::QueuedConnection);
}

}  // namespace

/// State shared by both threads, guarded by a std::mutex so that ThreadSanitizer sees the locking.
struct BackgroundJob::Run {
  std::stop_source stop;
  std::mutex mutex;
  BackgroundJob* job = nullptr;  ///< Null once cancelled.
  std::deque<std::function<void()>> callbacks;
  bool ended = false;

  void post(std::function<void()> callback) {
    const std::lock_guard lock(mutex);
    if (job == nullptr) return;
    if (callbacks.empty()) scheduleJobCollect(job);
    callbacks.push_back(std::move(callback));
  }
};

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
  progressDelayTimer_.setInterval(150);
  progressDelayTimer_.setSingleShot(true);
  connect(&progressDelayTimer_, &QTimer::timeout, this, &BackgroundJob::progressDelayElapsed);
  connect(&watcher_, &QFutureWatcherBase::finished, this, &BackgroundJob::collect);
}

BackgroundJob::~BackgroundJob() { cancel(); }

bool BackgroundJob::isAnyBusy() { return !getBusyJobs().empty(); }

void BackgroundJob::stopAll() {
  while (isAnyBusy()) (*getBusyJobs().begin())->cancel();
  waitForPool();
}

void BackgroundJob::start(Work work) {
  cancel();
  current_ = std::make_shared<Run>();
  current_->job = this;
  getBusyJobs().insert(this);
  progressDelayTimer_.start();
  watcher_.setFuture(runInPool([this, run = current_, work = std::move(work)] {
    try {
      work(run->stop.get_token(),
           [&](std::function<void()> callback) { run->post(std::move(callback)); });
    } catch (const std::exception& error) {
      run->post(
          [this, text = formatErrorMessage(error)] { emit failed(QString::fromStdString(text)); });
    }
    const std::lock_guard lock(run->mutex);
    run->ended = true;
  }));
}

void BackgroundJob::cancel() {
  const std::shared_ptr<Run> run = std::exchange(current_, nullptr);
  if (!run) return;
  getBusyJobs().erase(this);
  progressDelayTimer_.stop();
  run->stop.request_stop();
  const std::lock_guard lock(run->mutex);
  run->job = nullptr;
}

void BackgroundJob::collect() {
  const QDeadlineTimer timeSlice(20);
  // A callback may cancel or restart this job.
  for (const std::shared_ptr<Run> run = current_; run && run == current_;) {
    if (timeSlice.hasExpired()) {  // Yield to the event loop for painting.
      QTimer::singleShot(0, this, &BackgroundJob::collect);
      return;
    }
    std::unique_lock lock(run->mutex);
    if (run->callbacks.empty()) {
      if (!run->ended) return;
      lock.unlock();
      cancel();
      emit finished();
      return;
    }
    const std::function<void()> callback = std::move(run->callbacks.front());
    run->callbacks.pop_front();
    lock.unlock();
    try {
      callback();
    } catch (const std::exception& error) {
      emit failed(QString::fromStdString(formatErrorMessage(error)));
    }
  }
}

}  // namespace stallscope
