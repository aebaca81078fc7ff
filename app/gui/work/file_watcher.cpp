#include "app/gui/work/file_watcher.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <utility>

namespace stallscope {

std::size_t computePathsFingerprint(const std::vector<std::string>& paths) {
  std::size_t hash = 0;
  const auto hashFile = [&hash](const QFileInfo& file) {
    hash += qHashMulti(1, file.filePath(), file.size(), file.lastModified().toMSecsSinceEpoch());
  };
  for (const std::string& path : paths) {
    const QFileInfo file(QString::fromStdString(path));
    if (file.isFile()) hashFile(file);
    if (!file.isDir()) continue;
    QDirIterator yamlFiles(file.filePath(), {"*.yaml", "*.yml"}, QDir::Files,
                           QDirIterator::Subdirectories);
    while (yamlFiles.hasNext()) hashFile(yamlFiles.nextFileInfo());
  }
  return hash;
}

FileWatcher::FileWatcher() {
  connect(&timer_, &QTimer::timeout, this, &FileWatcher::poll);
  timer_.start(400);
}

void FileWatcher::watch(const std::string& key, std::vector<std::string> paths,
                        std::size_t fingerprint) {
  watched_[key] = {std::move(paths), fingerprint, fingerprint};
}

void FileWatcher::unwatch(const std::string& key) { watched_.erase(key); }

void FileWatcher::poll() {
  std::vector<std::string> keys;
  for (auto& [key, watched] : watched_) {
    const std::size_t fingerprint = computePathsFingerprint(watched.paths);
    const bool isStable = std::exchange(watched.polledFingerprint, fingerprint) == fingerprint;
    if (isStable && std::exchange(watched.reportedFingerprint, fingerprint) != fingerprint)
      keys.push_back(key);
  }
  for (const std::string& key : keys) emit changed(key);
}

}  // namespace stallscope
