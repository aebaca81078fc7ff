#pragma once

#include <QTableView>
#include <vector>

#include "widgets/code/heat_scroll_bar.h"
#include "widgets/code/instruction_model.h"

namespace stallscope {

/// The instructions, with arrows for branches and from the current one to what it waits for.
class InstructionTable : public QTableView {
  Q_OBJECT

 public:
  InstructionTable();

  void setCode(const CodeViewData& code);
  /// Makes `row` the current row, and centers it unless it is visible.
  void showInstruction(int row);
  void centerOnRow(int row);
  int getCurrentRow() const { return currentIndex().row(); }
  /// One line for each selected row.
  QString formatSelectedRows() const;

 signals:
  void instructionSelected(int row);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

 private:
  struct Branch {
    int from = 0;
    int to = 0;
    int track = 0;  ///< From the instructions outwards.
  };

  void layOutBranches();
  void fitColumns();
  void paintArrow(QPainter& painter, int from, int to, double verticalX, double tipX,
                  const QPen& pen) const;

  InstructionModel* model_;
  HeatScrollBar* scrollBar_;
  std::vector<Branch> branches_;
  int trackCount_ = 0;
  std::vector<CauseLink> waits_;  ///< From and to the current row.
};

}  // namespace stallscope
