#pragma once

#include <QObject>
#include <QString>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/gui/work/background_job.h"
#include "core/history/history.h"

namespace stallscope {

/// Runs tasks on the History in the background, one at a time and in order.
class HistoryQueue : public QObject {
  Q_OBJECT

 public:
  /// A task may outlive its sender, so it must own its inputs.
  using Task = std::function<void(History&)>;

  explicit HistoryQueue(const std::string& path);
  /// Runs the remaining tasks, except the optional ones.
  ~HistoryQueue() override;

  /// Calls `done` on the GUI thread afterwards, also if `task` throws.
  void enqueue(Task task, std::function<void()> done = {});
  /// Runs `task` only when no other is waiting.
  void enqueueOptional(Task task);

 signals:
  /// The current series after a task. Emitted before its `done` is called.
  void stepsRead(const std::vector<stallscope::RecordedStep>& steps);
  void failed(const QString& message);

 private:
  struct Worker;
  struct Entry {
    Task task;
    std::function<void()> done;
  };
  void startNextTask();

  std::shared_ptr<Worker> worker_;
  std::deque<Entry> entries_;
  std::deque<Entry> optionalEntries_;
  BackgroundJob job_;
};

}  // namespace stallscope
