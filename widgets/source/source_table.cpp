#include "widgets/source/source_table.h"

#include <QFontMetrics>
#include <QFontMetricsF>
#include <QHeaderView>
#include <QString>
#include <algorithm>
#include <utility>
#include "widgets/common/bar_delegate.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

namespace stallscope {

SourceTable::SourceTable(QAbstractItemModel* model) : code_(new CodeDelegate(this)) {
  applyListStyle(this, 1.3);
  setModel(model);
  setFont(getUiFont(0.9));
  setAutoScroll(false);
  setItemDelegate(new BarDelegate(this));
  setItemDelegateForColumn(getCodeColumn(), code_);
  horizontalHeader()->setMinimumSectionSize(1);
  horizontalHeader()->setSectionsClickable(false);
}

void SourceTable::fitColumns(qsizetype maxCodeLength) {
  const auto measureWidth = [&](const QString& text) {
    return fontMetrics().horizontalAdvance(text) + 14;
  };
  // The last location has the most characters, but an offset's characters may be narrow.
  const QString lastLocation = model()->index(model()->rowCount() - 1, 0).data().toString();
  setColumnWidth(0, measureWidth(QString(lastLocation.size(), '0')) + 2);
  for (int column = 1; column < getCodeColumn(); ++column) {
    const QString title = model()->headerData(column, Qt::Horizontal).toString();
    setColumnWidth(column, std::max(horizontalHeader()->fontMetrics().horizontalAdvance(title) + 12,
                                    measureWidth("100.0% ")));
  }
  horizontalHeader()->setStretchLastSection(false);
  const qreal characterWidth = QFontMetricsF(getCodeFont()).horizontalAdvance('m');
  setColumnWidth(getCodeColumn(), qRound(characterWidth * static_cast<qreal>(maxCodeLength + 2)));
  horizontalHeader()->setStretchLastSection(true);
  wrapCurrentLine();
}

void SourceTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QTableView::currentChanged(current, previous);
  wrapCurrentLine();
}

void SourceTable::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  wrapCurrentLine();
}

void SourceTable::wrapCurrentLine() {
  constexpr int kMaxWrappedLines = 4;
  const int defaultHeight = verticalHeader()->defaultSectionSize();
  const int row = currentIndex().row();
  if (const int previousRow = std::exchange(wrappedRow_, row);
      previousRow != row && previousRow >= 0 && previousRow < model()->rowCount())
    setRowHeight(previousRow, defaultHeight);
  const int lineCount =
      code_->wrapRow(model()->index(row, getCodeColumn()),
                     viewport()->width() - horizontalHeader()->sectionPosition(getCodeColumn()));
  if (row >= 0)
    setRowHeight(row, defaultHeight + (std::min(lineCount, kMaxWrappedLines) - 1) *
                                          QFontMetrics(getCodeFont()).height());
}

}  // namespace stallscope
