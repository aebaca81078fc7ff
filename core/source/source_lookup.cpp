#include "core/source/source_lookup.h"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"

namespace stallscope {
namespace {

constexpr std::uint64_t kMaxSourceMiB = 16;
constexpr std::ptrdiff_t kMaxSourceLines = 200'000;

bool isReadableFile(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error);
}

/// Searches `root` recursively, as it may be above the compiler's directory. Returns an empty
/// string if `name` is ambiguous.
std::string findUniqueFileByName(std::string_view name, const std::string& root,
                                 const std::stop_token& stop) {
  namespace fs = std::filesystem;
  constexpr int kMaxEntries = 20'000;
  std::string found;
  std::error_code error;
  int entryCount = 0;
  for (fs::recursive_directory_iterator
           entry(root, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    const std::string entryName = entry->path().filename().string();
    if (entryName.starts_with('.')) entry.disable_recursion_pending();
    if (++entryCount > kMaxEntries || stop.stop_requested()) return {};
    if (entryName != name || !isReadableFile(entry->path())) continue;
    if (!found.empty()) return {};
    found = entry->path().string();
  }
  return found;
}

/// Symlinks are resolved, so that one that points outside `roots` is detected.
bool isBelowAnyRoot(const std::string& path, const std::vector<std::string>& roots) {
  std::error_code error;
  const std::filesystem::path file = std::filesystem::canonical(path, error);
  return std::any_of(roots.begin(), roots.end(), [&](const std::string& root) {
    const std::filesystem::path directory = std::filesystem::canonical(root, error);
    return !error &&
           std::mismatch(directory.begin(), directory.end(), file.begin(), file.end()).first ==
               directory.end();
  });
}

std::string formatStaleSourceWarning(const SourceFile& recordedFile, std::uint64_t size,
                                     std::int64_t modified) {
  if (recordedFile.size != 0 && recordedFile.size != size) {
    return i18n("{0} was edited since the build, so samples may map to the wrong lines.",
                getBaseName(recordedFile.path));
  }
  // A copy or a checkout also updates the mtime, so the file may be unchanged.
  if (recordedFile.modified != 0 && modified > 0 &&
      static_cast<std::uint64_t>(modified) > recordedFile.modified) {
    return i18n(
        "{0} is newer than the build. If it was edited, samples may map to the wrong lines.",
        getBaseName(recordedFile.path));
  }
  return {};
}

void readSourceFile(const SourceFile& recordedFile, SourceText& found) {
  struct stat status{};
  std::ifstream stream(found.path, std::ios::binary);
  if (!stream || stat(found.path.c_str(), &status) != 0) {
    found.warning =
        i18n("{0} cannot be read: {1}", found.path, std::generic_category().message(errno));
    return;
  }
  const auto size = static_cast<std::uint64_t>(status.st_size);
  if (size > kMaxSourceMiB << 20) {
    found.warning = i18n("{0} is not shown: it exceeds the limit of {1} MiB for a source file.",
                         getBaseName(recordedFile.path), kMaxSourceMiB);
    return;
  }
  std::string text(size, '\0');
  text.resize(static_cast<std::size_t>(stream.read(text.data(), status.st_size).gcount()));
  found.text = std::make_shared<const std::string>(std::move(text));
  found.warning = formatStaleSourceWarning(recordedFile, size, status.st_mtime);
}

}  // namespace

std::string locateSource(const std::string& path, const std::vector<std::string>& roots,
                         const std::stop_token& stop) {
  std::string suffix = path;
  std::replace(suffix.begin(), suffix.end(), '\\', '/');
  while (!suffix.empty()) {
    // A path from a report must not escape the user's source root.
    const bool confined = suffix.front() != '/' &&
                          ("/" + suffix + "/").find("/../") == std::string::npos &&
                          suffix.find(':') == std::string::npos;
    for (const std::string& root : roots) {
      const std::filesystem::path candidate = std::filesystem::path(root) / suffix;
      if (confined && isReadableFile(candidate)) return candidate.string();
    }
    const std::size_t slash = suffix.find('/');
    suffix.erase(0, slash == std::string::npos ? suffix.size() : slash + 1);
  }
  for (const std::string& root : roots) {
    std::string found = findUniqueFileByName(getBaseName(path), root, stop);
    if (!found.empty()) return found;
  }
  return std::filesystem::path(path).is_absolute() && isReadableFile(path) ? path : "";
}

SourceText findSource(const SourceFile& file, const std::vector<std::string>& roots,
                      SourceScope scope, const std::stop_token& stop) {
  SourceText found{.text = file.text};
  if (!found.text) {
    found.path = locateSource(file.path, roots, stop);
    if (found.path.empty() && !roots.empty()) {
      return {.warning = roots.size() == 1
                             ? i18n("The source folder {1} lacks {0}, or has several of that name.",
                                    getBaseName(file.path), getBaseName(roots.front()))
                             : i18n("The source folders lack {0}, or have several of that name.",
                                    getBaseName(file.path))};
    }
    if (found.path.empty()) return {};
    found.isOutsideRoots = !isBelowAnyRoot(found.path, roots);
    if (found.isOutsideRoots && scope == SourceScope::SourceRoots) return {};
    readSourceFile(file, found);
  }
  if (found.text && std::count(found.text->begin(), found.text->end(), '\n') > kMaxSourceLines) {
    found.text.reset();
    found.warning = i18n("{0} is not shown: it exceeds the limit of {1} lines for a source file.",
                         getBaseName(file.path), formatCount(kMaxSourceLines));
  }
  return found;
}

}  // namespace stallscope
