#include "core/read/expand_inputs.h"

#include <algorithm>
#include <set>

#include <unistd.h>
#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/base/strings.h"
#include "core/read/amd/run_files.h"
#include "core/read/amd/workload_files.h"
#include "core/read/io/database.h"
#include "core/read/io/decompress.h"
#include "core/read/io/limits.h"
#include "core/read/readers.h"

namespace stallscope {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxDirectoryDepth = 8;

/// Inspects only the first megabytes, since a directory may contain large files of other types.
bool isLikelyReportFile(const fs::path& file, bool withRuns = false) {
  const std::string name = toUtf8Path(file);
  // A corrupt report must produce an error instead of being skipped silently.
  if (name.ends_with(".ncu-rep") || name.ends_with(".ncu-repz")) return true;
  try {
    std::vector<Notice> ignored;
    const BytesPtr fileBytes = openBytes(name);
    // The tool that wrote a database cannot be identified without opening it.
    if (isDatabase(fileBytes->copy({0, kMiB / 16})))
      return name.ends_with(".db") || (withRuns && name.ends_with(".sqlite"));
    for (const std::uint64_t size : {kMiB / 16, 4 * kMiB}) {
      const BytesPtr head = makeMemorySource(fileBytes->copy({0, size}), name);
      try {
        const Reader* reader = detectFormat(decompressSource(head, {}, ignored), {}).reader;
        if (reader != nullptr) return withRuns || reader->read != nullptr;
      } catch (const InputError&) {
        continue;  // A zstd block may be longer than the head.
      }
      if (size >= fileBytes->size()) break;
    }
  } catch (const InputError&) {
    return name.ends_with(".csv");
  }
  return false;
}

bool isWorkloadDirectory(const fs::path& directory) {
  return !findWorkloadFiles(directory).counters.empty();
}

/// Whether `file` has a report extension, or that of one of `reports`, regardless of content.
bool hasReportExtension(const fs::path& file, const std::vector<std::string>& reports) {
  const fs::path suffix = file.extension();
  return suffix == ".csv" || suffix == ".ncu-rep" || suffix == ".ncu-repz" ||
         std::any_of(reports.begin(), reports.end(), [&](const std::string& report) {
           return !suffix.empty() && makePathFromUtf8(report).extension() == suffix;
         });
}

/// Finds the reports in one directory tree.
class DirectorySearch {
 public:
  bool withRuns = false;
  std::vector<std::string> reportPaths;
  std::vector<std::string> cubinPaths;
  std::vector<Notice> skipped;

  void search(const fs::path& directory, int depth) {
    std::error_code error;
    // A symlink may form a cycle, or point to a directory already visited by another path.
    const fs::path resolved = fs::canonical(directory, error);
    if (!error && !visited_.insert(resolved).second) return;
    if (isWorkloadDirectory(directory)) {
      reportPaths.push_back(toUtf8Path(directory));
      for (std::string& samples : listFilesWithSuffix(directory, "ps_file_results.json"))
        reportPaths.push_back(std::move(samples));
      return;
    }
    if (std::string trace = findThreadTraceFile(directory); !trace.empty()) {
      reportPaths.push_back(std::move(trace));
      return;
    }
    std::vector<std::string> entries;
    for (fs::directory_iterator entry(directory, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
      if (!toUtf8Path(entry->path().filename()).starts_with('.'))
        entries.push_back(toUtf8Path(entry->path()));
    }
    if (error && depth == 0)
      throw InputError(toUtf8Path(directory), "", i18n("cannot be read: {0}", error.message()));
    if (error) skip(directory, i18n("cannot be read: {0}", error.message()));
    std::sort(entries.begin(), entries.end(), isNaturallyLess);
    std::vector<fs::path> emptyFiles;
    for (const std::string& entry : entries) visit(makePathFromUtf8(entry), depth, emptyFiles);
    for (const fs::path& file : emptyFiles) {
      if (hasReportExtension(file, reportPaths)) skip(file, i18n("the file is empty"));
    }
  }

 private:
  void visit(const fs::path& path, int depth, std::vector<fs::path>& emptyFiles) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) {
      skip(path, i18n("cannot be read: {0}", error.message()));
    } else if (fs::is_directory(status) && depth == kMaxDirectoryDepth) {
      skip(path, i18n("lies more than {0} folders deep", kMaxDirectoryDepth));
    } else if (fs::is_directory(status)) {
      search(path, depth + 1);
    } else if (!fs::is_regular_file(status) || hasPreferredSibling(path)) {
      return;
    } else if (access(path.c_str(), R_OK) != 0) {
      skip(path, i18n("cannot be read: {0}", std::generic_category().message(errno)));
    } else if (fs::file_size(path, error) == 0) {
      emptyFiles.push_back(path);
    } else if (path.extension() == ".cubin") {
      cubinPaths.push_back(toUtf8Path(path));
    } else if (isLikelyReportFile(path, withRuns)) {
      reportPaths.push_back(toUtf8Path(path));
    }
  }

  void skip(const fs::path& path, const std::string& cause) {
    skipped.push_back({"skipped_input", toUtf8Path(path) + ": " + cause});
  }

  std::set<fs::path> visited_;
};

/// Returns the input for `path`: the directory of the workload that contains it, the counter file
/// for an agent file, or else `path` itself.
std::string resolveInputPath(const std::string& path) {
  const fs::path file = makePathFromUtf8(path);
  std::error_code error;
  if (path == "-" || path.ends_with(".ncu-rep") || !fs::is_regular_file(file, error)) return path;
  if (std::string counters = findCounterFileForAgent(path); !counters.empty()) return counters;
  fs::path directory = file.parent_path();
  if (std::string trace = findThreadTraceFile(directory);
      !trace.empty() && !isLikelyReportFile(file, true))
    return trace;
  if (directory.filename() == "perfmon") directory = directory.parent_path();
  if (!isWorkloadDirectory(directory) ||
      (!isWorkloadFileName(file) && isLikelyReportFile(file, true)))
    return path;
  return directory.empty() ? "." : toUtf8Path(directory);
}

}  // namespace

std::vector<std::string> expandInputs(const std::vector<std::string>& paths,
                                      std::vector<Notice>* skipped, bool withRuns) {
  std::vector<std::string> inputs;
  std::set<fs::path> workloads;
  for (const std::string& path : paths) {
    std::error_code error;
    std::vector<std::string> resolvedInputs;
    if (path != "-" && fs::is_directory(makePathFromUtf8(path), error)) {
      DirectorySearch directory;
      directory.withRuns = withRuns;
      directory.search(makePathFromUtf8(path), 0);
      // Beside a report, cubins are build artifacts.
      if (directory.reportPaths.empty()) directory.reportPaths = std::move(directory.cubinPaths);
      if (directory.reportPaths.empty()) {
        throw InputError(path, "",
                         i18n("the folder holds no report") +
                             (directory.skipped.empty()
                                  ? ""
                                  : " (" + directory.skipped.front().text.toString() + ")"));
      }
      resolvedInputs = std::move(directory.reportPaths);
      if (skipped != nullptr)
        skipped->insert(skipped->end(), directory.skipped.begin(), directory.skipped.end());
    } else {
      resolvedInputs.push_back(resolveInputPath(path));
    }
    for (std::string& input : resolvedInputs) {
      // Several files of one workload are one input. A report that is named twice opens twice.
      const fs::path resolved = fs::weakly_canonical(makePathFromUtf8(input), error);
      const bool isSharedInput = fs::is_directory(resolved, error) ||
                                 contains(input, "counter_collection") ||
                                 resolved.filename() == "code.json";
      if (!isSharedInput || workloads.insert(resolved).second) inputs.push_back(std::move(input));
    }
  }
  return inputs;
}

}  // namespace stallscope
