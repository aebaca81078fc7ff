#include "widgets/series/step_annotation_editor.h"

#include <QDateTime>

#include "widgets/common/layout.h"
#include "widgets/common/text.h"

namespace stallscope {

QString formatAnnotationDate(const Annotation& annotation) {
  return QDateTime::fromString(toQString(annotation.date), Qt::ISODate)
      .toLocalTime()
      .toString("yyyy-MM-dd HH:mm");
}

StepAnnotationEditor::StepAnnotationEditor()
    : name_(setWidgetNames(new QLineEdit, "stepName", tr("Name of the step"))),
      note_(setWidgetNames(new QLineEdit, "stepNote", tr("Note: what changed"))),
      provenance_(setWidgetNames(makePlainLabel(TextRole::Muted), "stepProvenance")) {
  for (QLineEdit* field : {name_, note_}) {
    field->setPlaceholderText(field->accessibleName());
    connect(field, &QLineEdit::editingFinished, this, &StepAnnotationEditor::commitEdit);
  }
  setLayout(makeRowLayout({{name_, 1}, {note_, 3}, provenance_}));
}

void StepAnnotationEditor::setAnnotation(const Annotation& annotation, bool isSameStep) {
  if (!isSameStep || !name_->isModified()) name_->setText(toQString(annotation.name));
  if (!isSameStep || !note_->isModified()) note_->setText(toQString(annotation.note));
  provenance_->setText(joinNonEmptyTexts(
      {formatAnnotationDate(annotation), toQString(annotation.getShortCommit())}));
}

void StepAnnotationEditor::commitEdit() {
  if (!name_->isModified() && !note_->isModified()) return;
  name_->setModified(false);
  note_->setModified(false);
  emit edited(name_->text(), note_->text());
}

}  // namespace stallscope
