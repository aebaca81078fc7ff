#pragma once

#include <QFrame>
#include <QString>
#include <QStringList>
#include <QWidget>

#include "widgets/common/rich_text.h"

namespace stallscope {

/// The start page, shown while no report is open.
class WelcomeView : public QWidget {
  Q_OBJECT

 public:
  WelcomeView();
  void setRecentFiles(const QStringList& paths);

 signals:
  void openRequested();
  void directoryRequested();
  void demoRequested();
  void recentFileSelected(const QString& path);

 private:
  QFrame* buildDropArea();
  static QFrame* buildCommands();

  RichTextView* recent_;
};

}  // namespace stallscope
