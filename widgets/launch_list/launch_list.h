#pragma once

#include <QAction>
#include <QEvent>
#include <QFrame>
#include <QLineEdit>
#include <QList>
#include <QObject>
#include <QTableView>
#include <string>
#include <vector>

#include <QComboBox>
#include <QItemSelection>
#include <QLabel>
#include "widgets/launch_list/launch_list_model.h"

namespace stallscope {

/// The launches of every open report: sorted, filtered and grouped by kernel.
class LaunchList : public QFrame {
  Q_OBJECT

 public:
  LaunchList();

  LaunchListModel& getModel() { return *model_; }
  void setReports(std::vector<ListedReport> reports);
  /// Shows a selection that was made elsewhere. Emits no signal.
  void showSelection(const LaunchSelection& selection);
  void focusFilter();
  /// Selects the launch or kernel `rowDelta` rows further down.
  void moveSelection(int rowDelta);
  void setContextActions(const QList<QAction*>& actions);
  /// The state of the controls above the list.
  struct ViewState {
    QString filter;
    int order = 0;
    int grouping = 0;
  };
  ViewState getViewState() const;
  void setViewState(const ViewState& state);

 signals:
  void launchesSelected(const stallscope::LaunchSelection& selection);
  /// The model needs setOrigins().
  void originsRequested();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void emitSelection();
  std::vector<MarkedLaunches> collectLaunches(const QItemSelection& rows) const;
  void highlightSelection();
  void requestOrigins();
  void setRowExpanded(int row, bool expanded);

  LaunchListModel* model_;
  QLineEdit* filter_;
  QComboBox* order_;
  QComboBox* grouping_;
  QLabel* noMatchLabel_;
  QTableView* view_;
  LaunchSelection selection_;
  bool ignoreSignals_ = false;
};

}  // namespace stallscope
