#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include <vector>

#include "app/gui/state/session.h"
#include "widgets/metrics/grid_view.h"

namespace stallscope {

/// Lists the stored measurements, adds them to the series, and deletes them. It deletes itself when
/// it is closed.
class HistoryDialog : public QDialog {
  Q_OBJECT

 public:
  HistoryDialog(Session& session, QWidget* parent);

 private:
  void refreshListing();
  void showListing(const HistoryListing& listing);
  void addCurrentRowToSeries();
  void confirmDeleteAll();

  Session& session_;
  std::vector<MeasurementRecord> records_;
  QLabel* summary_;
  GridView* grid_;
  QPushButton* addToSeries_;
};

}  // namespace stallscope
