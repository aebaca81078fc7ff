#pragma once

#include <QShowEvent>
#include <QStackedWidget>
#include <QString>
#include <QWidget>

#include "app/gui/state/session.h"
#include "app/gui/work/result_slot.h"
#include "widgets/common/missing_view.h"

namespace stallscope {

/// A tab that fetches the data for its view only while visible. Its child ResultSlots are cancelled
/// when the session changes while it is hidden.
class TabPage : public QStackedWidget {
  Q_OBJECT

 public:
  explicit TabPage(Session& session);
  /// Focuses the page's search field. Returns false if it has none.
  virtual bool focusSearch() { return false; }
  /// Builds the view before its first use. Returns false if it already exists.
  bool prepareView();
  /// Whether the view displays the current selection.
  bool isPresented() const { return presented_; }

 signals:
  void presented();

 protected:
  /// Called before the page is first shown.
  virtual QWidget* buildView() = 0;
  /// Requires a selected launch. Calls presentView(), immediately or when the result is ready.
  virtual void refresh() = 0;

  Session& getSession() const { return session_; }
  void selectLaunch(std::size_t launch, bool wholeKernel = false);
  /// Marks the page as stale, and refreshes it if it is visible.
  void invalidate();
  void presentView();
  /// Displays errors of `job` instead of the view.
  void watchJobFailures(BackgroundJob& job);
  /// As watchJobFailures(). After the progress delay, a message also replaces the stale view.
  void watchJobProgress(BackgroundJob& job);
  void showEvent(QShowEvent* event) override;

  static QString getReadingLaunchesMessage() { return tr("Reading all launches…"); }

 private:
  void showMessage(const QString& message, const QString& title = {});
  void showFailure(const QString& message);
  void refreshIfStale();

  Session& session_;
  MissingView* message_;
  QWidget* view_ = nullptr;
  bool stale_ = true;
  bool presented_ = false;
};

}  // namespace stallscope
