#include "app/gui/pages/tab_page.h"

#include <exception>
#include <utility>

#include "core/base/error_message.h"
#include "widgets/common/text.h"

namespace stallscope {

TabPage::TabPage(Session& session) : session_(session), message_(new MissingView) {
  setContentsMargins(0, 10, 0, 0);
  addWidget(message_);
  connect(&session, &Session::changed, this, &TabPage::invalidate);
}

bool TabPage::prepareView() {
  if (view_ != nullptr) return false;
  view_ = buildView();
  addWidget(view_);
  view_->ensurePolished();
  return true;
}

void TabPage::selectLaunch(std::size_t launch, bool wholeKernel) {
  session_.select({session_.getSelection().getReport()->path, launch, wholeKernel, {}});
}

void TabPage::invalidate() {
  stale_ = true;
  presented_ = false;
  if (!isVisible() || !session_.getSelection()) {
    for (BackgroundJob* job : findChildren<BackgroundJob*>(Qt::FindDirectChildrenOnly))
      job->cancel();
  }
  if (isVisible()) refreshIfStale();
}

void TabPage::presentView() {
  setCurrentWidget(view_);
  presented_ = true;
  emit presented();
}

void TabPage::watchJobFailures(BackgroundJob& job) {
  connect(&job, &BackgroundJob::failed, this, &TabPage::showFailure);
}

void TabPage::watchJobProgress(BackgroundJob& job) {
  watchJobFailures(job);
  connect(&job, &BackgroundJob::progressDelayElapsed, this, [this] {
    if (!presented_) showMessage(tr("Analysing…"));
  });
}

void TabPage::showEvent(QShowEvent* /*event*/) { refreshIfStale(); }

void TabPage::showMessage(const QString& message, const QString& title) {
  message_->showExplanation(message, title);
  setCurrentWidget(message_);
}

void TabPage::showFailure(const QString& message) {
  showMessage(message, tr("This cannot be shown"));
}

void TabPage::refreshIfStale() {
  if (!std::exchange(stale_, false)) return;
  if (!session_.getSelection()) {
    showFailure(tr("No launch is selected."));
    return;
  }
  prepareView();
  if (currentWidget() == message_) showMessage({});
  try {
    refresh();
  } catch (const std::exception& error) {
    showFailure(toQString(formatErrorMessage(error)));
  }
}

}  // namespace stallscope
