#include "core/source/line_diff.h"

#include <git2.h>
#include <algorithm>
#include <stdexcept>

namespace stallscope {
namespace {

std::string joinTerminatedLines(std::span<const std::string> lines) {
  std::string text;
  for (const std::string& line : lines) text.append(line).push_back('\n');
  return text;
}

}  // namespace

std::vector<DiffLine> diffLines(std::span<const std::string> oldLines,
                                std::span<const std::string> newLines,
                                std::uint32_t contextLineCount) {
  [[maybe_unused]] static const int initializationCount = git_libgit2_init();
  const std::string oldText = joinTerminatedLines(oldLines);
  const std::string newText = joinTerminatedLines(newLines);
  git_diff_options options;
  git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
  options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_MINIMAL;
  options.context_lines = contextLineCount;

  std::vector<DiffLine> lines;
  const auto appendLine = [](const git_diff_delta*, const git_diff_hunk*, const git_diff_line* line,
                             void* payload) {
    static_cast<std::vector<DiffLine>*>(payload)->push_back(
        {std::max(line->old_lineno - 1, -1), std::max(line->new_lineno - 1, -1)});
    return 0;
  };
  if (git_diff_buffers(oldText.data(), oldText.size(), nullptr, newText.data(), newText.size(),
                       nullptr, &options, nullptr, nullptr, nullptr, appendLine, &lines) != 0)
    throw std::runtime_error(git_error_last()->message);
  return lines;
}

}  // namespace stallscope
