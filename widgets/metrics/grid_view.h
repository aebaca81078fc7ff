#pragma once

#include <QKeyEvent>
#include <QResizeEvent>
#include <QString>
#include <QTableView>
#include <vector>

#include <optional>
#include "widgets/common/bar_delegate.h"
#include "widgets/metrics/grid_model.h"

namespace stallscope {

/// A sortable table that copies its selected rows to the clipboard.
class GridView : public QTableView {
 public:
  GridView();
  void setGrid(MetricGrid grid);
  /// Sets the name column, which takes the remaining width. The default is 0.
  void setNameColumn(int column) { nameColumn_ = column; }
  /// The cells of `column` are names, such as of kernels, that must stay distinct when elided.
  void setDistinctNameColumn(int column) { distinctColumn_ = column; }
  void setCurrentGridRow(std::size_t row);
  /// The grid index of the current row, if there is one.
  std::optional<std::size_t> getCurrentGridRow() const;
  /// The height that fits all rows, up to `maxRowCount`.
  int computeHeightForRows(int maxRowCount) const;
  /// The selected rows, or all if none is selected, as tab-separated text.
  QString formatClipboardText() const;

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitColumns();

  GridModel* model_;
  BarDelegate* delegate_;
  std::vector<int> widths_;
  int nameColumn_ = 0;
  int distinctColumn_ = -1;
};

}  // namespace stallscope
