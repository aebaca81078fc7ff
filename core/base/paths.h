#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace stallscope {

std::filesystem::path makePathFromUtf8(std::string_view path);

std::string toUtf8Path(const std::filesystem::path& path);
/// The last component of a path with either kind of slash.
std::string_view getBaseName(std::string_view path);

}  // namespace stallscope
