#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <map>
#include <string>

#include "core/read/read_report.h"

namespace stallscope {

/// The values edited in the preferences dialog.
struct Preferences {
  QString theme;     ///< "light", "dark", or empty to follow the system.
  QString language;  ///< "en", "de", "zh_CN", or empty to follow the system.
  QStringList sourceDirectories;
  QString editorCommand;  ///< With {file} and {line}.
  std::map<std::string, double> limits;
  int maxReasons = 5;
  int maxLines = 3;
  DecimalMark decimalMark = DecimalMark::Detect;

  bool operator==(const Preferences&) const = default;
};

/// The state persisted across program runs.
struct Settings {
  Preferences preferences;
  QStringList recentPaths;
  QStringList approvedSourceDirectories;  ///< Exports quote from these if a workspace lists them.
  QByteArray geometry;
  QByteArray splitter;

  static QString getDefaultPath();
  /// Returns the defaults if `path` does not exist. Both throw InputError.
  static Settings read(const QString& path);
  /// Writes the values that differ from `previous`. Other values in the file are preserved, since
  /// another instance may have changed them.
  void writeChanges(const QString& path, const Settings& previous) const;

  void addRecentPath(const QString& path);
};

}  // namespace stallscope
