#pragma once

#include <QLineEdit>
#include <QSplitter>
#include <optional>

#include "widgets/code/instruction_details.h"
#include "widgets/code/instruction_table.h"
#include "widgets/code/lane_picture.h"
#include "widgets/code/line_pane.h"
#include "widgets/code/loop_list.h"
#include "widgets/common/missing_view.h"
#include "widgets/common/notice_strip.h"

namespace stallscope {

struct CodeViewOptions {
  bool rolledUp = false;
  bool needsBlockSize = false;  ///< The input lacks the block size.
  std::optional<CodeLocation> firstFinding;
};

/// Loops, source and instructions, side by side and linked.
class CodeView : public QWidget {
  Q_OBJECT

 public:
  CodeView();

  /// Keeps the selection if the kernel is unchanged. Otherwise selects the first finding, or the
  /// hottest instruction.
  void setCode(const CodeViewData& code, const CodeViewOptions& options);
  void showLocation(const CodeLocation& location);
  void focusSearch();
  /// The selected source line; its file is empty if there is none.
  CodeLocation getCurrentLine() const;
  LinePane& getLinePane() { return *lines_; }

 signals:
  /// The id of the reason whose samples to show; empty for all.
  void reasonSelected(const std::string& reason);
  void blockSizeEntered(const stallscope::Extent& block);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QLayout* buildToolbar();
  void addShortcut(const QList<QKeySequence>& keys, const std::function<void()>& handler);
  void fillToolbar(const CodeViewOptions& options);
  /// Selects the instruction of `location` and its line, which may be a call site of the
  /// instruction. Returns false if the code has no such location.
  bool selectLocation(const CodeLocation& location);
  void arrangePanes();
  void showInstruction(int instructionIndex);
  /// Like showInstruction(), and pushes the current instruction onto the navigation history.
  void jumpToInstruction(int instructionIndex);
  void showInstructionDetails(int instructionIndex);
  void followLink();
  void stepThroughHottest(int step);
  void searchInstructions(int first, int step);
  void submitBlockSize();

  CodeViewData code_;
  NoticeStrip* notices_;
  MissingView* noCode_;
  LoopList* loops_;
  LinePane* lines_;
  InstructionTable* instructions_;
  InstructionDetails* details_;
  LanePicture* lanes_;
  QComboBox* reasons_;
  QLineEdit* block_;
  QLineEdit* search_;
  QLabel* noMatch_;
  QToolButton* maxLiveRegisters_;
  QToolButton* nextHot_;
  QFrame* loopsCard_;
  QFrame* linesCard_;
  QSplitter* outline_ = nullptr;
  QSplitter* panes_ = nullptr;
  QSplitter* verticalSplitter_ = nullptr;
  QWidget* content_;
  std::vector<int> navigationHistory_;
  bool hasSourceText_ = false;  ///< For any file of this kernel so far.
};

}  // namespace stallscope
