#include "app/gui/work/worker_pool.h"

#include <QThreadPool>
#include <QtConcurrentRun>
#include <memory>
#include <mutex>
#include <utility>

namespace stallscope {
namespace {

/// Locked on both sides of each handoff, since ThreadSanitizer cannot see Qt's internal locks.
std::mutex workerHandoffMutex;

void synchronizeWorkerHandoff() { const std::lock_guard lock(workerHandoffMutex); }

/// Separate from Qt's global pool, which also paints. Its threads mostly block on I/O or on core's
/// workers, so there are more threads than cores: a long read must not delay a user action.
class GuiThreadPool : public QThreadPool {
 public:
  GuiThreadPool() { setMaxThreadCount(16); }
};

QThreadPool& getGuiThreadPool() {
  static GuiThreadPool pool;
  return pool;
}

}  // namespace

QFuture<void> runInPool(std::function<void()> work) {
  const std::lock_guard lock(workerHandoffMutex);
  return QtConcurrent::run(&getGuiThreadPool(),
                           [owned = new std::function<void()>(std::move(work))] {
                             synchronizeWorkerHandoff();
                             (*std::unique_ptr<std::function<void()>>(owned))();
                             synchronizeWorkerHandoff();
                           });
}

void waitForPool() {
  getGuiThreadPool().waitForDone();
  synchronizeWorkerHandoff();
}

}  // namespace stallscope
