#include "widgets/source/source_model.h"

#include <QStringList>
#include <algorithm>

#include "widgets/common/bar_delegate.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/source/text_lines.h"

namespace stallscope {

void SourceModel::setFile(const SourceLines* source, const std::string& file,
                          const std::string* text) {
  beginResetModel();
  if (source != source_) reason_ = -1;
  source_ = source;
  rows_.clear();
  totals_ = {};
  if (source != nullptr) {
    if (text != nullptr) addTextRows(file, *text);
    const auto textRowCount = static_cast<int>(rows_.size());
    for (const LineSamples& line : source->lines) {
      totals_[kSectors] += line.excessGlobalSectors.getNumberOr(0);
      totals_[kWavefronts] += line.excessSharedWavefronts.getNumberOr(0);
      if (line.location.file != file) continue;
      if (line.location.line >= 1 && line.location.line <= textRowCount) {
        rows_[line.location.line - 1].samples = &line;
      } else {
        rows_.push_back({line.location, toQString(line.location.instruction), false, &line});
      }
    }
    std::sort(rows_.begin() + textRowCount, rows_.end(), [](const Row& a, const Row& b) {
      return std::tie(a.location.line, a.location.offset) <
             std::tie(b.location.line, b.location.offset);
    });
  }
  endResetModel();
}

void SourceModel::addTextRows(const std::string& file, const std::string& text) {
  for (const TextLine& line : splitTextLines(text)) {
    rows_.push_back(
        {{file, static_cast<int>(rows_.size()) + 1, {}}, line.code, line.inComment, nullptr});
  }
}

void SourceModel::setInstructions(const std::map<int, QString>& instructionByLine) {
  for (Row& row : rows_) {
    if (const auto found = instructionByLine.find(row.location.line);
        found != instructionByLine.end() && row.code.isEmpty())
      row.code = found->second;
  }
  if (!rows_.empty()) emit dataChanged(index(0, kCode), index(rowCount() - 1, kCode));
}

void SourceModel::setReason(const std::string& reason) {
  reason_ = -1;
  for (std::size_t index = 0; source_ != nullptr && index < source_->reasons.size(); ++index) {
    if (source_->reasons[index].id == reason) reason_ = static_cast<int>(index);
  }
  if (!rows_.empty()) emit dataChanged(index(0, kSamples), index(rowCount() - 1, kSamples));
}

QString SourceModel::getReasonLabel() const {
  return reason_ < 0 ? "" : toQString(source_->reasons[reason_].label);
}

int SourceModel::findRowForLocation(const CodeLocation& location) const {
  const auto found = std::find_if(rows_.begin(), rows_.end(), [&](const Row& row) {
    return row.location == location ||
           (row.samples != nullptr && row.samples->location == location);
  });
  return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

LineSamples SourceModel::getLineSamples(int row) const {
  return rows_[row].samples != nullptr ? *rows_[row].samples
                                       : LineSamples{.location = rows_[row].location};
}

bool SourceModel::hasValues(Column column) const {
  return std::any_of(rows_.begin(), rows_.end(), [&](const Row& row) {
    return row.samples != nullptr && getColumnValue(*row.samples, column) > 0;
  });
}

qsizetype SourceModel::computeMaxCodeLength() const {
  qsizetype maxLength = 0;
  for (const Row& row : rows_) maxLength = std::max(maxLength, row.code.size());
  return maxLength;
}

Value SourceModel::getColumnValue(const LineSamples& line, int column) const {
  if (column == kSectors) return line.excessGlobalSectors;
  if (column == kWavefronts) return line.excessSharedWavefronts;
  if (reason_ < 0) return line.samples;
  return reason_ < std::ssize(line.reasonSamples) ? line.reasonSamples[reason_] : 0;
}

int SourceModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant SourceModel::data(const QModelIndex& index, int role) const {
  const Row& row = rows_[index.row()];
  const int column = index.column();
  if (column == kCode) {
    if (role == kInCommentRole) return row.inComment;
    return role == Qt::DisplayRole ? row.code : QVariant();
  }
  if (column == kLocation) {
    if (role == Qt::ForegroundRole) return getTheme().muted;
    if (role != Qt::DisplayRole) return {};
    if (row.location.line > 0) return QString::number(row.location.line);
    return row.location.offset ? "0x" + QString::number(*row.location.offset, 16) : "?";
  }
  const Value amount = row.samples != nullptr ? getColumnValue(*row.samples, column) : 0;
  if (!(amount > 0)) return {};
  const double samples = reason_ < 0 ? source_->totalSamples : source_->reasons[reason_].samples;
  const double total = column == kSamples ? samples : totals_.at(column);
  const Value share = amount / total * 100;
  switch (role) {
    case Qt::DisplayRole:
      return toPercentText(share);
    case kBarPercentRole:
      return toBarPercent(share);
    case kBarColorRole:
      return column == kSamples ? getTheme().orange : getTheme().purple;
    case Qt::ToolTipRole:
      return makePlainToolTip(headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString() +
                              "\n" + tr("%1 of %2").arg(toNumberText(amount), toNumberText(total)));
    default:
      return {};
  }
}

QVariant SourceModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::DisplayRole) {
    return QStringList{"", tr("Samples"), tr("+Sectors"), tr("+Wavefronts"), ""}.value(section);
  }
  if (role != Qt::ToolTipRole) return {};
  return QStringList{"", tr("Samples"), tr("Global sectors above the ideal"),
                     tr("Shared wavefronts above the ideal"), ""}
      .value(section);
}

}  // namespace stallscope
