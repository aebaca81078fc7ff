#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QString>
#include <QWidget>
#include <cstdint>
#include <memory>

#include "core/analysis/tables/raw_metrics.h"
#include "core/analysis/tables/table.h"
#include "core/model/launch.h"
#include "widgets/common/controls.h"
#include "widgets/common/missing_view.h"
#include "widgets/common/notice_strip.h"
#include "widgets/metrics/grid_model.h"
#include "widgets/metrics/grid_view.h"
#include "widgets/metrics/table_stack.h"

namespace stallscope {

enum class MetricScope : std::uint8_t { Selection, Kernel, Gpu };

/// The metric tables, and the raw metrics of one launch.
class MetricsView : public QWidget {
  Q_OBJECT

 public:
  MetricsView();

  void setModes(Normalization normalization, Averaging averaging, Vendor vendor);
  MetricScope getScope() const;
  void setRawMetrics(std::size_t launch, std::vector<RawMetric> metrics);
  /// Shows `message` instead of the tables.
  void setPending(const QString& message);
  void setTables(std::shared_ptr<const Tables> tables, std::size_t launchCount);
  /// Adds the differences from `baseline` to the tables; null removes them.
  void setBaselineTables(std::shared_ptr<const Tables> baseline);
  void focusSearch();

 signals:
  void modesSelected(stallscope::Normalization normalization, stallscope::Averaging averaging);
  void scopeSelected();

 private:
  void listTables();
  void showTable();
  /// Shows the tables of the panel of `current` that match the search.
  void showPanel(const Table& current);
  void exportCsv();
  const Table* findCurrentTable() const;
  bool matches(const Table& table, const TableRow& row) const;
  bool hasMatchingRow(const Table& table) const;
  MetricGrid buildTableGrid(const Table& table) const;
  MetricGrid buildRawMetricGrid() const;

  std::size_t launch_ = 0;
  std::vector<RawMetric> raw_;
  std::shared_ptr<const Tables> tables_;
  std::shared_ptr<const Tables> baseline_;
  std::size_t launchCount_ = 0;
  QString selectedTableId_;  ///< The id of the table that the user last selected.
  QString pending_;
  QLineEdit* search_;
  QComboBox* scope_;
  QComboBox* normalization_;
  QComboBox* averaging_;
  NoticeStrip* notices_;
  QListWidget* list_;
  ElidedLabel* title_;
  ElidedLabel* legend_;
  TableStack* panel_;
  GridView* grid_;  ///< The raw metrics.
  MissingView* empty_;
};

}  // namespace stallscope
