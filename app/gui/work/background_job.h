#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QString>
#include <QTimer>
#include <functional>
#include <memory>
#include <stop_token>

namespace stallscope {

/// Runs work in the thread pool and delivers its results on the GUI thread. Starting new work
/// cancels the previous work and discards its results. Work may outlive the job, so it must own its
/// inputs.
class BackgroundJob : public QObject {
  Q_OBJECT

 public:
  /// Queues a callback for the GUI thread.
  using Post = std::function<void(std::function<void()>)>;
  using Work = std::function<void(const std::stop_token&, const Post&)>;

  explicit BackgroundJob(QObject* parent = nullptr);
  ~BackgroundJob() override;

  void start(Work work);
  /// Calls `done` with the result of `compute`.
  template <typename Compute, typename Done>
  void run(Compute compute, Done done) {
    start([compute = std::move(compute), done = std::move(done)](const std::stop_token& stop,
                                                                 const Post& post) {
      post([done, result = compute(stop)] { done(result); });
    });
  }
  /// Requests a stop and returns without waiting for the work to finish.
  void cancel();
  bool isBusy() const { return current_ != nullptr; }

  static bool isAnyBusy();
  /// Cancels every job, and waits until no work is running.
  static void stopAll();

 signals:
  void failed(const QString& message);
  /// The work has run longer than the progress delay, so progress should be displayed.
  void progressDelayElapsed();
  void finished();

 private:
  struct Run;
  Q_INVOKABLE void collect();

  std::shared_ptr<Run> current_;
  QFutureWatcher<void> watcher_;
  QTimer progressDelayTimer_;
};

}  // namespace stallscope
