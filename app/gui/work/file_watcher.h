#pragma once

#include <QObject>
#include <QTimer>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace stallscope {

/// Hashes file sizes and modification times; 0 if none of `paths` exists. A directory covers its
/// YAML files recursively.
std::size_t computePathsFingerprint(const std::vector<std::string>& paths);

/// Emits changed() when files have changed and then been stable for one polling interval. It polls,
/// since profiles are often on network file systems, which send no change events.
class FileWatcher : public QObject {
  Q_OBJECT

 public:
  FileWatcher();
  /// `fingerprint` is that of `paths` when they were read. They need not exist yet.
  void watch(const std::string& key, std::vector<std::string> paths, std::size_t fingerprint);
  void unwatch(const std::string& key);

 signals:
  void changed(const std::string& key);

 private:
  struct WatchEntry {
    std::vector<std::string> paths;
    std::size_t reportedFingerprint = 0;
    std::size_t polledFingerprint = 0;
  };
  void poll();

  std::map<std::string, WatchEntry> watched_;
  QTimer timer_;
};

}  // namespace stallscope
