#pragma once

#include <QComboBox>
#include <QTableView>
#include <QToolButton>

#include "core/source/source_lookup.h"
#include "widgets/code/code_view_data.h"
#include "widgets/common/controls.h"
#include "widgets/source/source_table.h"

class QCheckBox;

namespace stallscope {

class LineModel;

/// The source beside the instructions, with each line's caused and sampled stalls.
class LinePane : public QWidget {
  Q_OBJECT

 public:
  LinePane();

  void setCode(const CodeViewData& code, bool rolledUp);
  /// The response to textRequested().
  void setText(const std::string& file, const SourceText& text);
  /// Selects a line, switching files if necessary. Does not emit instructionSelected().
  void showLine(SourcePosition position);
  /// Scrolls to a line of the file that is shown.
  void scrollToLine(SourcePosition position);

  /// The argument of the last showLine().
  SourcePosition getSelectedPosition() const { return selectedPosition_; }

 signals:
  /// Both pass the index of a line's hottest instruction.
  void instructionSelected(int instructionRow);
  void scrolledToInstruction(int instructionRow);
  void textRequested(const stallscope::SourceFile& file);
  /// The response to textRequested() contained the file's text.
  void textFound();
  void editRequested();
  void sourceDirectoryRequested();
  void rollUpToggled(bool rolledUp);

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { showLine(selectedPosition_); }

 private:
  void showFile(int file);
  void fitColumns();
  void emitScrollPosition();

  CodeViewData code_;
  int file_ = -1;
  SourcePosition selectedPosition_;
  LineModel* model_;
  SourceTable* view_;
  QComboBox* files_;
  QCheckBox* rollUp_;
  QLabel* hint_;
  QToolButton* locate_;
  bool ignoreSignals_ = false;
};

}  // namespace stallscope
