#pragma once

#include <QAbstractTableModel>
#include <array>

#include "widgets/code/code_view_data.h"

namespace stallscope {

/// A row for each instruction.
class InstructionModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column : std::uint8_t {
    kBranches,
    kOffset,
    kCaused,
    kWaits,
    kText,
    kExcess,
    kExecuted,
    kThreads,
    kLive,
    kAccess,
    kColumnCount
  };

  using QAbstractTableModel::QAbstractTableModel;

  void setCode(CodeViewData code);
  const CodeViewData& getCode() const { return code_; }
  /// Shades the instructions of the same source line.
  void setCurrentRow(int row) { current_ = row; }
  bool hasValues(Column column) const { return columnMaxima_.at(column) > 0; }
  /// The maximum value of `column`; for kText, the maximum character count.
  double getColumnMaximum(Column column) const { return columnMaxima_.at(column); }

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& /*parent*/ = {}) const override { return kColumnCount; }
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  QVariant getNumberData(int role, Column column, Value value, const QString& text,
                         const QColor& color) const;
  QVariant getExcessData(int role, const CodeRow& row) const;
  bool isOnCurrentLine(int row) const;
  /// Whether the cell equals the one above it, within one loop.
  bool isRepeatedCount(int row, Column column) const;

  CodeViewData code_;
  int current_ = -1;
  std::array<double, kColumnCount> columnMaxima_{};
};

}  // namespace stallscope
