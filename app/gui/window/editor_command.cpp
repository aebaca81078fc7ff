#include "app/gui/window/editor_command.h"

#include <QFileInfo>
#include <QProcess>

namespace stallscope {

QStringList buildEditorArguments(const QString& command, const QString& file, int line) {
  QStringList arguments = QProcess::splitCommand(command);
  if (arguments.isEmpty()) return {};
  if (!command.contains("{file}")) arguments << "{file}";
  const QString path = QFileInfo(file).absoluteFilePath();  // Cannot be parsed as an option.
  for (qsizetype index = 1; index < arguments.size(); ++index) {
    arguments[index].replace("{line}", QString::number(line)).replace("{file}", path);
  }
  return arguments;
}

}  // namespace stallscope
