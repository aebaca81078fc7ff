#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <memory>
#include "core/analysis/tables/table.h"
#include "widgets/metrics/grid_view.h"

namespace stallscope {

/// Any table, or the raw metrics, with a column for each step.
class StepTablesView : public QFrame {
  Q_OBJECT

 public:
  StepTablesView();

  Normalization getNormalization() const;
  void setTables(std::shared_ptr<const Tables> tables, Vendor vendor);

 signals:
  void normalizationSelected();

 private:
  void listRows();

  std::shared_ptr<const Tables> tables_;
  QComboBox* table_;
  QLineEdit* search_;
  QCheckBox* onlyChanged_;
  QComboBox* normalization_;
  GridView* grid_;
  QLabel* noMatchLabel_;
};

}  // namespace stallscope
