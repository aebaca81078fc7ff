#pragma once

#include <QLineEdit>
#include <QString>
#include <QWidget>

#include "core/history/measurement.h"
#include "widgets/common/controls.h"

namespace stallscope {

/// The date of `annotation` in local time, such as "2026-03-01 14:05".
QString formatAnnotationDate(const Annotation& annotation);

/// Edits the name and the note of a step, and shows its date and commit.
class StepAnnotationEditor : public QWidget {
  Q_OBJECT

 public:
  StepAnnotationEditor();

  /// A field that is being edited keeps its text if `isSameStep`.
  void setAnnotation(const Annotation& annotation, bool isSameStep);

 signals:
  void edited(const QString& name, const QString& note);

 private:
  void commitEdit();

  QLineEdit* name_;
  QLineEdit* note_;
  QLabel* provenance_;
};

}  // namespace stallscope
