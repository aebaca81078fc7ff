#pragma once

#include <QAbstractTableModel>

#include "widgets/code/code_view_data.h"
#include "widgets/source/text_lines.h"

namespace stallscope {

/// The lines of one file. Without its text, those that have instructions.
class LineModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column : std::uint8_t { kNumber, kCaused, kWaits, kCode, kColumnCount };

  using QAbstractTableModel::QAbstractTableModel;

  void setFile(const CodeHeat& heat, int file, const std::vector<TextLine>& text);
  int findRowForLine(int line) const;
  /// -1 if the line has no instructions.
  int getHottestInstruction(int row) const { return rows_[row].heat.hottestRow; }
  qsizetype computeMaxCodeLength() const;

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& /*parent*/ = {}) const override { return kColumnCount; }
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  struct Line {
    int number = 0;
    TextLine text;
    LineHeat heat;
  };

  std::vector<Line> rows_;
  double maxPercent_ = 0;
};

}  // namespace stallscope
