#include "app/gui/state/user_config.h"

#include <QFileInfo>
#include <algorithm>
#include <exception>
#include <memory>
#include <utility>

namespace stallscope {

UserConfig::UserConfig() : config_(std::make_shared<const Config>()) {
  connect(&watcher_, &FileWatcher::changed, this, &UserConfig::reload);
}

void UserConfig::setOptions(const QStringList& paths, const std::map<std::string, double>& limits) {
  options_ = {{getDefaultConfigDirectory()}, limits};
  for (const QString& path : paths) options_.userPaths.push_back(path.toStdString());
  watcher_.watch("config", options_.userPaths, computePathsFingerprint(options_.userPaths));
  reload();
}

double UserConfig::getLimit(const std::string& name) const {
  if (const auto configured = options_.limits.find(name); configured != options_.limits.end())
    return configured->second;
  const std::vector<LimitInfo> all = config_->listLimits();
  const auto found = std::find_if(all.begin(), all.end(),
                                  [&](const LimitInfo& info) { return info.name == name; });
  return all.at(found - all.begin()).value;
}

void UserConfig::reload() {
  ConfigOptions options = options_;
  if (!QFileInfo::exists(QString::fromStdString(options.userPaths.front())))
    options.userPaths.erase(options.userPaths.begin());
  try {
    config_ = std::make_shared<const Config>(options);
  } catch (const std::exception& error) {
    hasError_ = true;
    emit failed(QString::fromStdString(error.what()) + "\n" +
                tr("The last good tables and rules stay in use."));
    return;
  }
  if (std::exchange(hasError_, false)) emit recovered();
  emit changed();
}

}  // namespace stallscope
