#pragma once

#include <QTableWidget>

#include "widgets/code/code_view_data.h"

namespace stallscope {

/// The functions and their loops, each with its share of the samples.
class LoopList : public QTableWidget {
  Q_OBJECT

 public:
  LoopList();

  void setCode(const CodeViewData& code);
  /// Selects the innermost entry that contains `instructionIndex`. Emits no signal.
  void selectEnclosingEntry(int instructionIndex);
  /// The height at which all entries are visible.
  int computeContentHeight() const;

 signals:
  /// The hottest instruction of the entry.
  void instructionSelected(int instructionIndex);

 private:
  QString formatEntryLabel(const OutlineEntry& entry) const;

  CodeViewData code_;
  bool ignoreSignals_ = false;
};

}  // namespace stallscope
