#include "core/base/paths.h"

namespace stallscope {

std::filesystem::path makePathFromUtf8(std::string_view path) {
  return std::u8string(path.begin(), path.end());
}

std::string toUtf8Path(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string_view getBaseName(std::string_view path) {
  while (path.size() > 1 && (path.back() == '/' || path.back() == '\\')) path.remove_suffix(1);
  return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace stallscope
