#pragma once

#include <QSplitter>
#include <QString>
#include <QStringList>
#include <QTabWidget>
#include <QTimer>

#include <functional>
#include "app/gui/pages/bottlenecks_page.h"
#include "app/gui/pages/code_page.h"
#include "app/gui/pages/compare_page.h"
#include "app/gui/pages/overview_page.h"
#include "app/gui/pages/tab_page.h"
#include "app/gui/state/session.h"
#include "widgets/common/controls.h"
#include "widgets/launch_list/launch_list.h"

namespace stallscope {

/// The launch list and the tabs.
class ReportArea : public QSplitter {
  Q_OBJECT

 public:
  explicit ReportArea(Session& session);

  /// The names that --view takes, in the order of the tabs.
  static QStringList getViewNames();
  void showView(const QString& name);
  /// Prevents the reports that are loading from switching the current tab.
  void keepViewWhileLoading() { keepsView_ = true; }
  QString getCurrentView() const;
  /// Switches to the tab of `chart` and scrolls to it.
  void showChart(const QString& chart);
  /// Calls `step` once the current tab displays the selection and is laid out, unless the user
  /// switches tabs first.
  void runWhenPresented(std::function<void()> step);
  /// The selected source line; `file` is empty if there is none.
  CodeLocation getCurrentLine() const;

  LaunchList& getLaunchList() { return *launches_; }
  QTabWidget& getTabs() { return *tabs_; }
  TabPage& getCurrentPage() { return *static_cast<TabPage*>(tabs_->currentWidget()); }
  BottlenecksPage& getBottlenecksPage() { return *bottlenecks_; }
  CodePage& getCodePage() { return *code_; }
  ComparePage& getComparePage() { return *compare_; }
  OverviewPage& getOverviewPage() { return *overview_; }

 private:
  void runPendingCallback();
  void updateReportList();
  void fetchOrigins();
  void showSelection();

  Session& session_;
  LaunchList* launches_;
  ElidedLabel* kernel_;
  ElidedLabel* launchSummary_;
  ElidedLabel* shape_;
  QTabWidget* tabs_;
  BottlenecksPage* bottlenecks_;
  CodePage* code_;
  OverviewPage* overview_;
  ComparePage* compare_;
  std::function<void()> pendingCallback_;
  ResultSlot origins_{session_.getResultCache(), this};
  bool keepsView_ = false;
  QTimer prepareViewsTimer_;
  QTimer listUpdateTimer_;  ///< Coalesces updates of the report list.
};

}  // namespace stallscope
