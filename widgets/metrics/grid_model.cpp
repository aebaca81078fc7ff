#include "widgets/metrics/grid_model.h"

#include <algorithm>
#include <numeric>

#include "widgets/common/bar_delegate.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

GridCell GridCell::makeText(const QString& text, bool muted) {
  return {.text = text, .muted = muted};
}

GridCell GridCell::makeNumber(Value number, const QString& text) {
  return {.text = text, .number = number, .muted = !number.isNumber(), .rightAligned = true};
}

MetricGrid toMetricGrid(const TextGrid& grid) {
  MetricGrid result;
  for (const std::string& heading : grid.headings) result.columns << toQString(heading);
  for (const std::vector<std::string>& texts : grid.rows) {
    GridRow& row = result.rows.emplace_back();
    for (const std::string& text : texts)
      row.cells.push_back(
          {.text = toQString(text), .rightAligned = grid.alignment[row.cells.size()] == 'r'});
  }
  return result;
}

void GridModel::setGrid(MetricGrid grid) {
  beginResetModel();
  grid_ = std::move(grid);
  order_.resize(grid_.rows.size());
  std::iota(order_.begin(), order_.end(), 0);
  endResetModel();
}

int GridModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int GridModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(grid_.columns.size());
}

QVariant GridModel::data(const QModelIndex& index, int role) const {
  const GridRow& row = grid_.rows[order_[index.row()]];
  const GridCell& cell = row.cells[index.column()];
  switch (role) {
    case Qt::DisplayRole:
      return cell.text;
    case Qt::ToolTipRole:
      return makePlainToolTip(joinNonEmptyTexts(
          {cell.exactText, row.toolTip.isEmpty() ? cell.text : row.toolTip}, "\n\n"));
    case Qt::EditRole:
      return cell.exactText.isEmpty() ? cell.text : cell.exactText;
    case Qt::ForegroundRole:
      if (cell.textColor.isValid()) return cell.textColor;
      return cell.muted ? getTheme().muted : getTheme().text;
    case Qt::TextAlignmentRole:
      return (Qt::AlignVCenter | (cell.rightAligned ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case kBarPercentRole:
      return toBarPercent(cell.barPercent);
    case kBarColorRole:
      return cell.barColor;
    case kBarNoteRole:
      return cell.note;
    default:
      return {};
  }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || section >= columnCount()) return {};
  if (role == Qt::TextAlignmentRole && rowCount() > 0) return data(index(0, section), role);
  return role == Qt::DisplayRole ? grid_.columns[section] : QVariant();
}

void GridModel::sort(int column, Qt::SortOrder order) {
  beginResetModel();
  std::iota(order_.begin(), order_.end(), 0);
  if (column >= 0 && column < columnCount()) {
    std::stable_sort(order_.begin(), order_.end(), [&](std::size_t first, std::size_t second) {
      const GridCell& a = grid_.rows[first].cells[column];
      const GridCell& b = grid_.rows[second].cells[column];
      if (a.number.isNumber() != b.number.isNumber()) return a.number.isNumber();
      const double difference = a.number.isNumber() ? a.number.getNumber() - b.number.getNumber()
                                                    : a.text.compare(b.text, Qt::CaseInsensitive);
      return order == Qt::AscendingOrder ? difference < 0 : difference > 0;
    });
  }
  endResetModel();
}

}  // namespace stallscope
