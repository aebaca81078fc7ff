#pragma once

#include <QFrame>
#include <QLabel>
#include <QString>

namespace stallscope {

/// A shell command with a button that copies it.
class CommandBox : public QFrame {
  Q_OBJECT

 public:
  explicit CommandBox(const QString& command = {});
  void setCommand(const QString& command);

 private:
  QString command_;
  QLabel* label_;
};

}  // namespace stallscope
