#include "app/gui/window/save_file.h"

#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>

namespace stallscope {

void SaveFile::showSaveError(QWidget* parent, const QString& cause) {
  auto* box =
      new QMessageBox(QMessageBox::Warning, tr("Not saved"), cause, QMessageBox::Ok, parent);
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

QString SaveFile::promptForPath(QWidget* parent, const QString& name, const Session& session) {
  const QString suffix = QFileInfo(name).suffix();
  QFileDialog dialog(parent, tr("Save As"), {},
                     tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(suffix);
  dialog.selectFile(name);
  QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
  if (path.isEmpty() || !session.isInput(path)) return path;
  showSaveError(parent, tr("%1 is an input, and inputs are never written to.").arg(path));
  return {};
}

}  // namespace stallscope
