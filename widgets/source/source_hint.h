#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/source/source_lookup.h"
#include "widgets/common/text.h"

namespace stallscope {

/// Warnings about the origin or validity of a source file's text. Empty if there are none.
class SourceHint {
  Q_DECLARE_TR_FUNCTIONS(stallscope::SourceHint)

 public:
  static QString formatHint(const SourceText& found) {
    if (!found.text && found.warning.empty())
      return tr("The report has line numbers, but not the text of this file.");
    const QString origin =
        tr("This is %1, outside your source folders. Exports leave its text out.")
            .arg(toQString(found.path));
    return joinNonEmptyTexts(
        {toQString(found.warning), found.text && found.isOutsideRoots ? origin : ""}, " ");
  }
};

}  // namespace stallscope
