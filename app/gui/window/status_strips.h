#pragma once

#include <QFrame>
#include <QLabel>
#include <QString>
#include <QStringList>
#include <QWidget>

#include "app/gui/work/report_loader.h"

namespace stallscope {

/// Errors, shown above the views until the user dismisses them.
class MessageStrip : public QFrame {
  Q_OBJECT

 public:
  MessageStrip();
  void add(const QString& message);
  /// Removes the errors about the file `path`, or about files in the directory `path`.
  void removeMessagesForPath(const QString& path);
  void clear();
  const QStringList& getMessages() const { return messages_; }

 private:
  void showMessages();

  QStringList messages_;
  QLabel* text_;
};

/// The file that is being read, with a button to cancel.
class ProgressStrip : public QWidget {
  Q_OBJECT

 public:
  explicit ProgressStrip(ReportLoader& loader);
};

}  // namespace stallscope
