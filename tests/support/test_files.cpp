#include "tests/support/test_files.h"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

namespace stallscope {

std::string getDataPath(std::string_view relative) {
  const char* overridePath = std::getenv("STALLSCOPE_DATA");
  return fmt::format("{}/{}", overridePath != nullptr ? overridePath : STALLSCOPE_DATA, relative);
}

bool hasRealData() { return std::filesystem::exists(getDataPath("expected/nvidia.json")); }

std::string getRepositoryPath(std::string_view relative) {
  return fmt::format("{}/{}", STALLSCOPE_SOURCE, relative);
}

std::string readFileContent(const std::string& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

TemporaryDirectory::TemporaryDirectory() {
  std::random_device random;
  do {
    const std::string name = fmt::format("stallscope-test-{:x}", random());
    root_ = (std::filesystem::temp_directory_path() / name).string();
  } while (!std::filesystem::create_directory(root_));
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

std::string TemporaryDirectory::getPath(std::string_view name) const {
  return name.empty() ? root_ : fmt::format("{}/{}", root_, name);
}

std::string TemporaryDirectory::writeFile(std::string_view name, std::string_view content) const {
  std::string target = getPath(name);
  std::filesystem::create_directories(std::filesystem::path(target).parent_path());
  std::ofstream(target, std::ios::binary) << content;
  return target;
}

}  // namespace stallscope
