#include "core/history/provenance.h"

#include <git2.h>
#include <algorithm>
#include <chrono>
#include <filesystem>
#include <format>
#include <memory>
#include <optional>
#include <system_error>

#include "core/base/paths.h"

namespace stallscope {

std::string readReportDate(const Report& report) {
  std::optional<std::filesystem::file_time_type> latest;
  for (const std::string& file : report.files) {
    std::error_code error;
    const auto modified = std::filesystem::last_write_time(makePathFromUtf8(file), error);
    if (!error) latest = std::max(modified, latest.value_or(modified));
  }
  const auto time = latest.value_or(std::chrono::file_clock::now());
  return std::format(
      "{:%FT%TZ}", std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(time)));
}

std::string readReportCommit(const Report& report) {
  [[maybe_unused]] static const int initializationCount = git_libgit2_init();
  if (report.files.empty()) return {};
  const std::string directory = toUtf8Path(makePathFromUtf8(report.files.front()).parent_path());
  git_repository* opened = nullptr;
  if (git_repository_open_ext(&opened, directory.c_str(), 0, nullptr) != 0) return {};
  const std::unique_ptr<git_repository, decltype(&git_repository_free)> repository(
      opened, git_repository_free);
  git_oid head{};
  return git_reference_name_to_id(&head, repository.get(), "HEAD") == 0 ? git_oid_tostr_s(&head)
                                                                        : "";
}

}  // namespace stallscope
