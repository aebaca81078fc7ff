#pragma once

#include <string>
#include <string_view>

namespace stallscope {

/// Resolves `relative` against the directory of real profiles.
std::string getDataPath(std::string_view relative);
bool hasRealData();
/// A path below the root of the repository.
std::string getRepositoryPath(std::string_view relative);

std::string readFileContent(const std::string& path);

/// A unique temporary directory. The destructor removes it recursively.
class TemporaryDirectory {
 public:
  TemporaryDirectory();
  ~TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;

  std::string getPath(std::string_view name = "") const;
  /// Creates the file `name` and its parent directories, and returns its path.
  std::string writeFile(std::string_view name, std::string_view content) const;

 private:
  std::string root_;
};

}  // namespace stallscope

#define SKIP_WITHOUT_REAL_DATA()  \
  if (!stallscope::hasRealData()) \
  GTEST_SKIP() << "no real profiles at " << stallscope::getDataPath("")
