#pragma once

#include <QDialog>
#include <QString>
#include <QWidget>
#include <vector>

#include "core/analysis/launch/analysis.h"
#include "core/presentation/content/glossary.h"
#include "widgets/common/rich_text.h"

namespace stallscope {

class GlossaryDialog : public QDialog {
  Q_OBJECT

 public:
  /// The entry whose id is `firstEntryId`, if any, is listed first.
  GlossaryDialog(std::vector<GlossaryEntry> entries, const QString& firstEntryId, QWidget* parent);

 private:
  void listEntries(const QString& query);

  std::vector<GlossaryEntry> entries_;
  RichTextView* text_;
};

}  // namespace stallscope
