#pragma once

#include "widgets/code/code_view_data.h"
#include "widgets/common/rich_text.h"

namespace stallscope {

/// What an instruction does, what it waits for, and what waits for it.
class InstructionDetails : public RichTextView {
  Q_OBJECT

 public:
  InstructionDetails();

  void showInstruction(const CodeViewData& code, int instructionRow);

 signals:
  void instructionRequested(int instructionRow);

 private:
  void addDependencyLinks(RichText& page, const CodeViewData& code, int instructionRow,
                          const std::vector<CauseLink>& links, const QString& prefix);
  static QString formatInstructionLocation(const CodeListing& listing,
                                           const CodeRow& instructionRow);
  static QString formatTopReasons(const CodeListing& listing, int instructionRow, bool asCause);
  static QString formatExecutionCounts(const CodeRow& instructionRow);
};

}  // namespace stallscope
