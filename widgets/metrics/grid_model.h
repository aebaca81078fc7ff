#pragma once

#include <QAbstractTableModel>
#include <QColor>
#include <QString>
#include <QStringList>
#include <QVariant>
#include <vector>

#include "core/base/value.h"
#include "core/presentation/page/page.h"

namespace stallscope {

/// A cell of a table of metrics.
struct GridCell {
  QString text;
  Value number;  ///< The sort key. Text sorts alphabetically, after all numbers.
  Value barPercent;
  QColor barColor;
  QString note;  ///< A muted suffix after the text of a bar.
  bool muted = false;
  bool rightAligned = false;
  QColor textColor;   ///< Overrides `muted`.
  QString exactText;  ///< For the tooltip and the clipboard, if `text` is scaled.

  static GridCell makeText(const QString& text, bool muted = false);
  /// An absent value is muted.
  static GridCell makeNumber(Value number, const QString& text);
};

struct GridRow {
  std::vector<GridCell> cells;
  QString toolTip;
};

struct MetricGrid {
  QStringList columns;
  std::vector<GridRow> rows;
};

/// Converts a TextGrid, which the exports also use.
MetricGrid toMetricGrid(const TextGrid& grid);
class GridModel : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;
  void setGrid(MetricGrid grid);
  /// Maps `row` in the current sort order to its index in the grid.
  std::size_t mapToGridRow(int row) const { return order_[row]; }

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  /// Column -1 restores the original order.
  void sort(int column, Qt::SortOrder order) override;

 private:
  MetricGrid grid_;
  std::vector<std::size_t> order_;
};

}  // namespace stallscope
