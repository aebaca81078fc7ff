#pragma once

#include <QAbstractItemModel>
#include <QModelIndex>
#include <QResizeEvent>
#include <QTableView>
#include "widgets/source/code_delegate.h"

namespace stallscope {

/// Source lines: a number, columns of shares, and the code. The current line wraps, so that all of
/// it can be read however narrow the pane is.
class SourceTable : public QTableView {
 public:
  /// The code is the model's last column.
  explicit SourceTable(QAbstractItemModel* model);

  /// Call it after the model has changed, and its columns were shown or hidden.
  void fitColumns(qsizetype maxCodeLength);

 protected:
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  int getCodeColumn() const { return model()->columnCount() - 1; }
  void wrapCurrentLine();

  int wrappedRow_ = -1;
  CodeDelegate* code_;
};

}  // namespace stallscope
