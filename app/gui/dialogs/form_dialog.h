#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLayout>
#include <QString>
#include <QWidget>

namespace stallscope {

/// A dialog with OK and Cancel below its content, which deletes itself when it is closed.
class FormDialog : public QDialog {
 public:
  FormDialog(const QString& title, QWidget* parent);

 protected:
  void setContent(QLayout* content);
  QDialogButtonBox& getButtonBox() { return *buttons_; }

 private:
  QDialogButtonBox* buttons_;
};

}  // namespace stallscope
