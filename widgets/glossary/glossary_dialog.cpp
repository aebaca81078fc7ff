#include "widgets/glossary/glossary_dialog.h"

#include <QLineEdit>

#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

GlossaryDialog::GlossaryDialog(std::vector<GlossaryEntry> entries, const QString& firstEntryId,
                               QWidget* parent)
    : QDialog(parent),
      entries_(std::move(entries)),
      text_(setWidgetNames(new RichTextView, "glossary", tr("Glossary"))) {
  setWindowTitle(tr("Glossary"));
  setAttribute(Qt::WA_DeleteOnClose);
  resize(convertLinesToPixels(36), convertLinesToPixels(34));
  std::stable_partition(entries_.begin(), entries_.end(), [&](const GlossaryEntry& entry) {
    return toQString(entry.id) == firstEntryId;
  });
  QLineEdit* search = makeSearchField(tr("Search the glossary"));
  setLayout(makeColumnLayout({search, text_}, kGap, makeUniformMargins(kPadding)));
  connect(search, &QLineEdit::textChanged, this, &GlossaryDialog::listEntries);
  listEntries({});
}

void GlossaryDialog::listEntries(const QString& query) {
  RichText page;
  bool hasMatch = false;
  for (const GlossaryEntry& entry : entries_) {
    if (!toQString(entry.term + "\n" + entry.text).contains(query, Qt::CaseInsensitive)) continue;
    page.addHeading(toQString(entry.term));
    page.addParagraph(toQString(entry.text));
    hasMatch = true;
  }
  if (!hasMatch) page.addMutedText(tr("No term matches."));
  text_->setPage(page);
}

}  // namespace stallscope
