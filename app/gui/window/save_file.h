#pragma once

#include <QCoreApplication>
#include <QString>
#include <QWidget>
#include "app/gui/state/session.h"

namespace stallscope {

/// The dialogs for saving a file.
class SaveFile {
  Q_DECLARE_TR_FUNCTIONS(stallscope::SaveFile)

 public:
  /// `name` is the default file name; its suffix selects the file type. Returns an empty string if
  /// the user cancels or selects an input file of `session`.
  static QString promptForPath(QWidget* parent, const QString& name, const Session& session);
  static void showSaveError(QWidget* parent, const QString& cause);
};

}  // namespace stallscope
