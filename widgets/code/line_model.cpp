#include "widgets/code/line_model.h"

#include <algorithm>

#include "widgets/common/theme.h"
#include "widgets/source/source_model.h"

namespace stallscope {

void LineModel::setFile(const CodeHeat& heat, int file, const std::vector<TextLine>& text) {
  beginResetModel();
  rows_.clear();
  maxPercent_ = 0;
  for (const TextLine& line : text) rows_.push_back({static_cast<int>(rows_.size()) + 1, line});
  for (const auto& [position, line] : heat.lines) {
    maxPercent_ = std::max({maxPercent_, line.caused, line.waits});
    if (position.first != file || position.second < 1) continue;
    if (position.second > std::ssize(text)) {
      rows_.push_back({position.second, {}, line});
    } else {
      rows_[position.second - 1].heat = line;
    }
  }
  endResetModel();
}

int LineModel::findRowForLine(int line) const {
  const auto found = std::partition_point(rows_.begin(), rows_.end(),
                                          [&](const Line& each) { return each.number < line; });
  return found != rows_.end() && found->number == line ? static_cast<int>(found - rows_.begin())
                                                       : -1;
}

qsizetype LineModel::computeMaxCodeLength() const {
  qsizetype maxLength = 0;
  for (const Line& line : rows_) maxLength = std::max(maxLength, line.text.code.size());
  return maxLength;
}

int LineModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant LineModel::data(const QModelIndex& index, int role) const {
  const Line& line = rows_[index.row()];
  switch (index.column()) {
    case kCaused:
      return getPercentCellData(role, line.heat.caused, maxPercent_, getTheme().vermilion);
    case kWaits:
      return getPercentCellData(role, line.heat.waits, maxPercent_, getTheme().orange);
    case kCode:
      if (role == SourceModel::kInCommentRole) return line.text.inComment;
      return role == Qt::DisplayRole ? line.text.code : QVariant();
    default:
      if (role == Qt::ForegroundRole)
        return line.heat.hottestRow < 0 ? getTheme().faint : getTheme().muted;
      return role == Qt::DisplayRole ? QString::number(line.number) : QVariant();
  }
}

QVariant LineModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
  return QStringList{"", tr("Caused"), tr("Waits"), tr("Source")}.value(section);
}

}  // namespace stallscope
