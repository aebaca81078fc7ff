#include "widgets/code/instruction_model.h"

#include "core/base/i18n.h"
#include "core/presentation/wording/access_wording.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

/// "524k": the exact count is in the details.
QString formatCompactCount(Value count) {
  double number = count.getNumberOr(0);
  qsizetype prefix = 0;
  for (; number >= 999.5 && prefix < 4; ++prefix) number /= 1000;
  return toQString(formatFixed(number, prefix > 0 && number < 9.95 ? 1 : 0)) +
         QStringList{"", "k", "M", "G", "T"}.at(prefix);
}

}  // namespace

void InstructionModel::setCode(CodeViewData code) {
  beginResetModel();
  code_ = std::move(code);
  current_ = -1;
  columnMaxima_ = {};
  const auto updateMaximum = [this](Column column, Value value) {
    columnMaxima_[column] = std::max(columnMaxima_[column], value.getNumberOr(0));
  };
  for (std::size_t index = 0; index < code_.listing->rows.size(); ++index) {
    const CodeRow& row = code_.listing->rows[index];

    updateMaximum(kOffset, static_cast<double>(row.offset) + 1);
    updateMaximum(kCaused, code_.heat->rows[index].caused);
    updateMaximum(kWaits, code_.heat->rows[index].waits);
    updateMaximum(kText, static_cast<double>(formatTextWithCallee(*code_.listing, row).size()));
    updateMaximum(kExcess, computeRowExcess(row));
    updateMaximum(kExecuted, row.executed);
    updateMaximum(kThreads, row.activeThreads);
    updateMaximum(kLive, row.liveRegisters);
  }
  for (const Access& access : code_.listing->accesses) {
    if (access.pattern != AccessPattern::Unknown || access.measured.isNumber())
      updateMaximum(kAccess, 1);
  }
  endResetModel();
}

int InstructionModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(code_.listing->rows.size());
}

bool InstructionModel::isOnCurrentLine(int row) const {
  if (current_ < 0) return false;
  const SourcePosition position = code_.heat->positions[row];
  const SourcePosition current = code_.heat->positions[current_];
  return position.file >= 0 && position.file == current.file && position.line == current.line;
}

bool InstructionModel::isRepeatedCount(int row, Column column) const {
  if (row == 0 || (column != kExecuted && column != kThreads)) return false;
  const CodeRow& current = code_.listing->rows[row];
  const CodeRow& previous = code_.listing->rows[row - 1];
  const auto count = column == kExecuted ? &CodeRow::executed : &CodeRow::activeThreads;
  return current.loop == previous.loop &&
         formatCompactCount(current.*count) == formatCompactCount(previous.*count);
}

QVariant InstructionModel::getNumberData(int role, Column column, Value value, const QString& text,
                                         const QColor& color) const {
  if (!(value > 0)) return {};
  if (role == Qt::DisplayRole) return text;
  if (role == kBarPercentRole) return toBarPercent(100 * value / columnMaxima_[column]);
  return role == kBarColorRole ? color : QVariant();
}

QVariant InstructionModel::getExcessData(int role, const CodeRow& row) const {
  const Value global = row.globalSectors / row.globalSectorsIdeal;
  const Value ratio = global > 1 ? global : row.sharedWavefronts / row.sharedWavefrontsIdeal;
  if (!(ratio >= 1.05)) return {};
  return getNumberData(role, kExcess, computeRowExcess(row), toRoundedNumberText(ratio) + "×",
                       getTheme().purple);
}

QVariant InstructionModel::data(const QModelIndex& index, int role) const {
  const CodeRow& row = code_.listing->rows[index.row()];
  const HeatPercentages& shares = code_.heat->rows[index.row()];
  const auto column = static_cast<Column>(index.column());
  if (role == Qt::BackgroundRole)
    return isOnCurrentLine(index.row()) ? getTheme().track : QVariant();
  if (isRepeatedCount(index.row(), column)) {
    if (role == kBarPercentRole) return {};
    if (role == Qt::ForegroundRole) return applyOpacity(getTheme().muted, 0.5);
  }
  if (role == Qt::ForegroundRole) {
    const bool isMuted = column == kOffset || column > kExcess || row.executed <= 0;
    return isMuted ? getTheme().muted : getTheme().text;
  }
  if (role == Qt::ToolTipRole && column == kText) {
    return makePlainToolTip(joinNonEmptyTexts(
        {toQString(formatTextWithCallee(*code_.listing, row)),
         row.opcode != nullptr ? toQString(translateText(row.opcode->description)) : ""},
        "\n"));
  }
  if (role != Qt::DisplayRole && role != kBarPercentRole && role != kBarColorRole) return {};
  const double largestShare = std::max(columnMaxima_[kCaused], columnMaxima_[kWaits]);
  switch (column) {
    case kCaused:
      return getPercentCellData(role, shares.caused, largestShare, getTheme().vermilion);
    case kWaits:
      return getPercentCellData(role, shares.waits, largestShare, getTheme().orange);
    case kExcess:
      return getExcessData(role, row);
    case kExecuted:
      return getNumberData(role, column, row.executed, formatCompactCount(row.executed),
                           getTheme().faint);
    case kThreads:
      return getNumberData(role, column, row.activeThreads, formatCompactCount(row.activeThreads),
                           getTheme().faint);
    case kLive:
      return getNumberData(
          role, column, row.liveRegisters, formatCompactCount(row.liveRegisters),
          row.liveRegisters >= columnMaxima_[kLive] ? getTheme().accent : getTheme().faint);
    default:
      break;
  }
  if (role != Qt::DisplayRole || column == kBranches) return {};
  if (column == kAccess)
    return row.access < 0 ? QString()
                          : toQString(formatAccessSummary(code_.listing->accesses[row.access]));
  if (column == kOffset) return code_.listing->hasOffsets ? toOffsetText(row.offset) : QString();
  return toQString(formatTextWithCallee(*code_.listing, row));
}

QVariant InstructionModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::DisplayRole) {
    return QStringList{"",
                       "",
                       tr("Caused"),
                       tr("Waits"),
                       tr("Instruction"),
                       tr("Excess"),
                       tr("Executed"),
                       tr("Threads"),
                       tr("Live"),
                       tr("Access")}
        .value(section);
  }
  if (role != Qt::ToolTipRole) return {};
  return QStringList{tr("Branches"),
                     tr("Bytes from the start of the function"),
                     tr("The share of the samples that is put down to this instruction"),
                     tr("The share of the samples that was taken at this instruction"),
                     "",
                     tr("Sectors or wavefronts, as a multiple of the ideal. The bar is their "
                        "number above the ideal."),
                     tr("Executions by warps or waves"),
                     tr("Active threads of a warp, on average"),
                     tr("Registers whose value is still needed"),
                     tr("How the threads address memory, and what one request costs")}
      .value(section);
}

}  // namespace stallscope
