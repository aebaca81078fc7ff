#include "widgets/metrics/grid_view.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QFontMetrics>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeySequence>
#include <QRegularExpression>
#include <QStringList>
#include <QVariant>
#include <algorithm>
#include <numeric>

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

namespace stallscope {

GridView::GridView() : model_(new GridModel(this)), delegate_(new BarDelegate(this)) {
  applyListStyle(this, 1.6);
  setModel(model_);
  setItemDelegate(delegate_);
  setSelectionMode(QAbstractItemView::ExtendedSelection);
  horizontalHeader()->setSortIndicatorClearable(true);
  horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
  setSortingEnabled(true);
}

void GridView::setGrid(MetricGrid grid) {
  widths_.clear();
  const QFontMetrics metrics = fontMetrics();
  for (qsizetype column = 0; column < grid.columns.size(); ++column) {
    QString longest;
    bool bars = false;
    for (const GridRow& row : grid.rows) {
      const GridCell& cell = row.cells[column];
      if (cell.text.size() + cell.note.size() >= longest.size()) longest = cell.text + cell.note;
      bars = bars || cell.barPercent.isNumber();
    }
    const int text = std::max(metrics.horizontalAdvance(longest.left(100)),
                              metrics.horizontalAdvance(grid.columns[column]));
    widths_.push_back(std::clamp(text + convertLinesToPixels(1.7),
                                 convertLinesToPixels(bars ? 7 : 2),
                                 convertLinesToPixels(column == nameColumn_       ? 40
                                                      : column == distinctColumn_ ? 21
                                                                                  : 16)));
  }
  if (distinctColumn_ >= 0) {
    QStringList names;
    for (const GridRow& row : grid.rows) names << row.cells[distinctColumn_].text;
    delegate_->setNames(distinctColumn_, names);
  }

  model_->setGrid(std::move(grid));
  model_->sort(horizontalHeader()->sortIndicatorSection(),
               horizontalHeader()->sortIndicatorOrder());
  fitColumns();
}

void GridView::fitColumns() {
  if (widths_.empty()) return;
  const int spareWidth = viewport()->width() - std::accumulate(widths_.begin(), widths_.end(), 0);
  const auto columnCount = static_cast<int>(widths_.size());
  // If the viewport is too narrow, shrink the padding first and then the name column.
  const int widthAdjustment = std::max(spareWidth / columnCount, -convertLinesToPixels(0.2));
  for (int column = 0; column < columnCount; ++column) {
    const int width = widths_[column];
    setColumnWidth(
        column,
        column != nameColumn_
            ? width + widthAdjustment
            : std::max(width + spareWidth - widthAdjustment * (columnCount - 1),
                       std::min(width, std::max(convertLinesToPixels(10),
                                                horizontalHeader()->sectionSizeHint(column)))));
  }
}

std::optional<std::size_t> GridView::getCurrentGridRow() const {
  return currentIndex().isValid() ? std::optional(model_->mapToGridRow(currentIndex().row()))
                                  : std::nullopt;
}

void GridView::setCurrentGridRow(std::size_t row) {
  for (int viewRow = 0; viewRow < model_->rowCount(); ++viewRow) {
    if (model_->mapToGridRow(viewRow) == row) selectRow(viewRow);
  }
}

int GridView::computeHeightForRows(int maxRowCount) const {
  return horizontalHeader()->sizeHint().height() + 2 * frameWidth() +
         std::min(model_->rowCount(), maxRowCount) * verticalHeader()->defaultSectionSize();
}

void GridView::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  fitColumns();
}

QString GridView::formatClipboardText() const {
  QStringList lines;
  for (int row = -1; row < model_->rowCount(); ++row) {
    if (row >= 0 && selectionModel()->hasSelection() && !selectionModel()->isRowSelected(row))
      continue;
    QStringList cells;
    for (int column = 0; column < model_->columnCount(); ++column) {
      const QVariant cell = row < 0 ? model_->headerData(column, Qt::Horizontal, Qt::DisplayRole)
                                    : model_->index(row, column).data(Qt::EditRole);
      const QString text = cell.toString().simplified();
      static const QRegularExpression kFormula(R"(^([=@]|[+-](?![\d.,]+%?$)))");
      cells << (text.contains(kFormula) ? "'" + text : text);  // Prevent formula injection.
    }
    lines << cells.join('\t');
  }
  return lines.join('\n') + '\n';
}

void GridView::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) {
    QGuiApplication::clipboard()->setText(formatClipboardText());
  } else {
    QTableView::keyPressEvent(event);
  }
}

}  // namespace stallscope
