#include "app/gui/work/history_queue.h"

#include <exception>
#include <iostream>
#include <mutex>
#include <stop_token>
#include <utility>

#include "core/base/error_message.h"

namespace stallscope {

struct HistoryQueue::Worker {
  struct Result {
    std::vector<RecordedStep> steps;
    std::vector<std::string> errors;
  };

  explicit Worker(const std::string& path) : history(path) {}

  Result runTask(const Task& task) {
    const std::lock_guard lock(mutex);
    std::string errorMessage;
    try {
      task(history);
    } catch (const std::exception& error) {
      errorMessage = formatErrorMessage(error);
    }
    Result result{history.getSteps(), history.takeWarnings()};
    if (!errorMessage.empty()) result.errors.push_back(errorMessage);
    return result;
  }

  std::mutex mutex;
  History history;
};

HistoryQueue::HistoryQueue(const std::string& path) : worker_(std::make_shared<Worker>(path)) {
  connect(&job_, &BackgroundJob::failed, this, &HistoryQueue::failed);
  connect(&job_, &BackgroundJob::finished, this, &HistoryQueue::startNextTask);
}

HistoryQueue::~HistoryQueue() {
  entries_.push_back({[](History& history) { history.flush(); }, {}});
  for (const Entry& entry : entries_) {
    const Worker::Result result = worker_->runTask(entry.task);
    for (const std::string& error : result.errors) std::cerr << "stallscope: " << error << '\n';
  }
}

void HistoryQueue::enqueue(Task task, std::function<void()> done) {
  entries_.push_back({std::move(task), std::move(done)});
  startNextTask();
}

void HistoryQueue::enqueueOptional(Task task) {
  optionalEntries_.push_back({std::move(task), {}});
  startNextTask();
}

void HistoryQueue::startNextTask() {
  std::deque<Entry>& entries = entries_.empty() ? optionalEntries_ : entries_;
  if (job_.isBusy() || entries.empty()) return;
  Entry entry = std::move(entries.front());
  entries.pop_front();
  // The stop token is ignored, so that quitting completes the task.
  job_.run([worker = worker_,
            task = std::move(entry.task)](const std::stop_token&) { return worker->runTask(task); },
           [this, done = std::move(entry.done)](const Worker::Result& result) {
             for (const std::string& error : result.errors)
               emit failed(QString::fromStdString(error));
             emit stepsRead(result.steps);
             if (done) done();
           });
}

}  // namespace stallscope
