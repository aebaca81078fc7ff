#pragma once

#include <QString>
#include <QStringList>

namespace stallscope {

/// Returns the program and its arguments. `command` is split before {file} and {line} are
/// substituted, and no shell is involved, so `file` is always a single argument.
QStringList buildEditorArguments(const QString& command, const QString& file, int line);

}  // namespace stallscope
