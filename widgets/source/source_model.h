#pragma once

#include <QAbstractTableModel>
#include <QString>
#include <QVariant>
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/base/value.h"
#include "core/expr/column.h"
#include "core/profile/lines/source_lines.h"
#include "widgets/common/layout.h"

namespace stallscope {

/// The lines of one source file with their samples. Without the file's text it lists the sampled
/// lines alone, and without a line table the sampled instructions.
class SourceModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column : std::uint8_t { kLocation, kSamples, kSectors, kWavefronts, kCode, kColumnCount };
  /// Whether a line of code starts inside a block comment.
  static constexpr int kInCommentRole = Qt::UserRole + 30;

  using QAbstractTableModel::QAbstractTableModel;
  /// `source` must outlive the next call. `text` may be null.
  void setFile(const SourceLines* source, const std::string& file, const std::string* text);
  /// Shows `instructionByLine` in the rows that have no code.
  void setInstructions(const std::map<int, QString>& instructionByLine);
  /// The bars show the samples of this reason; of all reasons if it is empty or unknown.
  void setReason(const std::string& reason);
  /// Empty while the bars show all reasons.
  QString getReasonLabel() const;

  int findRowForLocation(const CodeLocation& location) const;
  LineSamples getLineSamples(int row) const;
  bool hasValues(Column column) const;
  qsizetype computeMaxCodeLength() const;

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& /*parent*/ = {}) const override { return kColumnCount; }
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  struct Row {
    CodeLocation location;
    QString code;
    bool inComment = false;
    const LineSamples* samples = nullptr;
  };
  void addTextRows(const std::string& file, const std::string& text);
  Value getColumnValue(const LineSamples& line, int column) const;

  const SourceLines* source_ = nullptr;
  std::vector<Row> rows_;
  int reason_ = -1;
  std::array<double, kColumnCount> totals_{};
};

}  // namespace stallscope
