#include "core/read/amd/run_files.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/strings.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

constexpr std::string_view kCounterFileSuffix = "counter_collection.csv";
constexpr std::string_view kConvertedFileSuffix = "counter_collection_trace.csv";
constexpr std::string_view kDatabaseFileSuffix = "results.db";
constexpr std::string_view kJsonFileSuffix = "results.json";
constexpr std::string_view kKernelTraceFileSuffix = "kernel_trace.csv";
constexpr std::string_view kSampleFileSuffixes[] = {"pc_sampling_stochastic.csv",
                                                    "pc_sampling_host_trap.csv"};

std::string stripCompressionSuffix(const std::filesystem::path& file) {
  const std::string path = toUtf8Path(file);
  std::string_view plain = path;
  if (!dropSuffix(plain, ".gz")) dropSuffix(plain, ".zst");
  return std::string(plain);
}

/// Returns the first existing path `run` + suffix, compressed or not; or empty.
std::string findRunFile(std::string_view run, std::initializer_list<std::string_view> suffixes) {
  for (const std::string_view suffix : suffixes) {
    for (const char* compressionSuffix : {"", ".gz", ".zst"}) {
      std::string path = std::string(run) + std::string(suffix) + compressionSuffix;
      if (std::error_code ignoredError;
          std::filesystem::is_regular_file(makePathFromUtf8(path), ignoredError))
        return path;
    }
  }
  return {};
}

}  // namespace

std::filesystem::path getThreadTraceDirectory(const std::string& path) {
  const std::filesystem::path file = makePathFromUtf8(path);
  const std::string name = toUtf8Path(file.filename());
  std::string_view directory = std::string_view(name).substr(0, name.find('.'));
  if (dropPrefix(directory, "stats_")) return file.parent_path() / makePathFromUtf8(directory);
  // Any other file may be unrelated to the files in its directory.
  return directory == "code" ? file.parent_path() : file;
}

std::optional<std::size_t> parseTraceDispatchId(const std::string& path) {
  constexpr std::string_view kMarker = "_dispatch_";
  std::error_code ignored;
  const std::string name = toUtf8Path(
      std::filesystem::weakly_canonical(getThreadTraceDirectory(path) / ".", ignored).filename());
  const std::size_t markerOffset = name.rfind(kMarker);
  if (markerOffset == std::string::npos) return {};
  return parseUnsignedInteger(std::string_view(name).substr(markerOffset + kMarker.size()));
}

std::string findThreadTraceFile(const std::filesystem::path& directory) {
  const std::string prefix = directory.empty() ? "" : toUtf8Path(directory / "");
  const bool isTrace =
      contains(prefix, "ui_output") || !findRunFile(prefix, {"occupancy.json"}).empty();
  return isTrace ? findRunFile(prefix, {"code.json"}) : "";
}

std::string findSampleDispatchFile(const std::string& path) {
  const std::size_t suffixOffset = path.rfind("pc_sampling_");
  if (suffixOffset == std::string::npos) return {};
  return findRunFile(path.substr(0, suffixOffset),
                     {kKernelTraceFileSuffix, kCounterFileSuffix, kDatabaseFileSuffix});
}

std::string findKernelTraceSibling(const std::string& path, std::string_view suffix) {
  const std::string plain = stripCompressionSuffix(makePathFromUtf8(path));
  std::string_view run = plain;
  return dropSuffix(run, kKernelTraceFileSuffix) ? findRunFile(run, {suffix}) : "";
}

std::vector<std::string> listFilesWithSuffix(const std::filesystem::path& directory,
                                             std::string_view suffix) {
  std::vector<std::string> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(directory, error);
       !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    if (stripCompressionSuffix(entry->path()).ends_with(suffix))
      files.push_back(toUtf8Path(entry->path()));
  }
  std::sort(files.begin(), files.end(), isNaturallyLess);
  return files;
}

bool hasPreferredSibling(const std::filesystem::path& file) {
  if (toUtf8Path(file.filename()).starts_with("stats_"))
    return !findThreadTraceFile(getThreadTraceDirectory(toUtf8Path(file))).empty();
  const std::string path = stripCompressionSuffix(file);
  std::string_view run = path;
  const auto hasSibling = [&run](std::initializer_list<std::string_view> suffixes) {
    return !findRunFile(run, suffixes).empty();
  };
  if (dropSuffix(run, kKernelTraceFileSuffix))
    return hasSibling({kCounterFileSuffix, kConvertedFileSuffix, kDatabaseFileSuffix});
  if (dropSuffix(run, kDatabaseFileSuffix))
    return hasSibling({kCounterFileSuffix, kConvertedFileSuffix});
  // Of PC samples, only the JSON has the addresses and the hardware ids.
  if (dropSuffix(run, kSampleFileSuffixes[0]) || dropSuffix(run, kSampleFileSuffixes[1]))
    return hasSibling({kJsonFileSuffix});
  return dropSuffix(run, kJsonFileSuffix) &&
         !hasSibling({kSampleFileSuffixes[0], kSampleFileSuffixes[1]}) &&
         hasSibling({kCounterFileSuffix, kConvertedFileSuffix});
}

}  // namespace stallscope
