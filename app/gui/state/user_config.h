#pragma once

#include <QObject>
#include <QString>
#include <QStringList>
#include <map>
#include <string>

#include "app/gui/work/file_watcher.h"
#include "core/config/config.h"

namespace stallscope {

/// The built-in YAML merged with the user's, reloaded whenever a user file changes.
class UserConfig : public QObject {
  Q_OBJECT

 public:
  UserConfig();
  /// `paths` are applied after the default config directory.
  void setOptions(const QStringList& paths, const std::map<std::string, double>& limits);
  /// The last configuration that loaded without errors.
  const ConfigPtr& getCurrent() const { return config_; }
  /// A threshold, with the user's preference applied.
  double getLimit(const std::string& name) const;

 signals:
  void changed();
  void failed(const QString& message);
  /// The configuration loaded successfully after an error.
  void recovered();

 private:
  void reload();

  ConfigOptions options_;
  ConfigPtr config_;
  bool hasError_ = false;
  FileWatcher watcher_;
};

}  // namespace stallscope
