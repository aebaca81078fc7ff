#include "core/read/amd/workload_files.h"

#include <algorithm>
#include <map>

#include "core/base/paths.h"
#include "core/base/strings.h"
#include "core/read/amd/run_files.h"
#include "core/read/io/byte_source.h"

namespace stallscope {
namespace {

using PathsByStem = std::map<std::string, std::string, decltype(&isNaturallyLess)>;

constexpr std::string_view kAgentSuffix = "agent_info";
/// Dispatch table suffixes of rocprofv3 and `rocpd convert`, the most detailed first.
constexpr std::string_view kDispatchSuffixes[] = {"counter_collection", "counter_collection_trace",
                                                  "kernel_trace"};

/// "pmc_perf" for "PMC_perf.csv.gz". Empty unless the file is a CSV.
std::string getCsvStem(const std::filesystem::path& file) {
  const std::string name = toLowerCase(toUtf8Path(file.filename()));
  std::string_view stem = name;
  if (!dropSuffix(stem, ".gz")) dropSuffix(stem, ".zst");
  return dropSuffix(stem, ".csv") ? std::string(stem) : "";
}

PathsByStem listCsvFiles(const std::filesystem::path& directory) {
  PathsByStem files(isNaturallyLess);
  std::error_code error;
  std::filesystem::directory_iterator entry(directory.empty() ? "." : directory, error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    const std::string stem = getCsvStem(entry->path());
    std::error_code ignored;
    if (stem.empty() || !entry->is_regular_file(ignored)) continue;
    // An uncompressed file takes precedence over its compressed copy.
    const std::string path = toUtf8Path(directory / entry->path().filename());
    std::string& existing = files[stem];
    if (existing.empty() || path.size() < existing.size()) existing = path;
  }
  return files;
}

std::string findPathByStem(const PathsByStem& files, const std::string& stem) {
  const auto found = files.find(stem);
  return found != files.end() ? found->second : "";
}

bool isLevelStem(std::string_view stem) {
  return stem.starts_with("sq") && contains(stem, "level");
}

bool isPassStem(std::string_view stem, std::string_view prefix) {
  return dropPrefix(stem, prefix) && !stem.empty();
}

bool isPassDirectory(const std::filesystem::path& directory) {
  const std::string name = toLowerCase(toUtf8Path(directory.filename()));
  std::string_view number = name;
  return (dropPrefix(number, "pass_") || dropPrefix(number, "pmc_")) && !number.empty() &&
         std::all_of(number.begin(), number.end(), isAsciiDigit);
}

std::vector<std::string> listPassCandidateDirectories(const std::filesystem::path& directory) {
  std::vector<std::string> directories;
  std::error_code error;
  std::filesystem::directory_iterator entry(directory.empty() ? "." : directory, error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    if (std::error_code ignored; entry->is_directory(ignored))
      directories.push_back(toUtf8Path(directory / entry->path().filename()));
  }
  std::sort(directories.begin(), directories.end(), isNaturallyLess);
  return directories;
}

void addPassCounterFiles(const std::filesystem::path& directory, WorkloadFiles& workload) {
  const std::size_t initialCount = workload.counters.size();
  for (const auto& [stem, path] : listCsvFiles(directory)) {
    if (!contains(stem, kDispatchSuffixes[0])) continue;
    workload.counters.push_back(path);
    if (workload.agents.empty()) workload.agents = findSiblingDeviceFiles(path).agents;
  }
  for (const std::string_view suffix : {"results.db", "results.json"}) {
    if (workload.counters.size() == initialCount) {
      for (std::string& path : listFilesWithSuffix(directory, suffix))
        workload.counters.push_back(std::move(path));
    }
  }
}

/// rocprofv3 runs the program once per counter group, and may add a subdirectory for the host.
WorkloadFiles findPassDirectoryFiles(const std::filesystem::path& directory) {
  WorkloadFiles workload;
  for (const std::string& pass : listPassCandidateDirectories(directory)) {
    if (!isPassDirectory(makePathFromUtf8(pass))) continue;
    addPassCounterFiles(makePathFromUtf8(pass), workload);
    for (const std::string& host : listPassCandidateDirectories(makePathFromUtf8(pass)))
      addPassCounterFiles(makePathFromUtf8(host), workload);
  }
  return workload;
}

WorkloadFiles selectDeviceFiles(const PathsByStem& files) {
  return {.sysinfo = findPathByStem(files, "sysinfo"),
          .roofline = findPathByStem(files, "roofline")};
}

}  // namespace

WorkloadFiles findWorkloadFiles(const std::filesystem::path& directory) {
  const PathsByStem files = listCsvFiles(directory);
  WorkloadFiles workload = selectDeviceFiles(files);
  workload.timestamps = findPathByStem(files, "timestamps");
  const auto collectMatching = [&](auto matches) {
    for (const auto& [stem, path] : files) {
      if (matches(stem)) workload.counters.push_back(path);
    }
  };
  const auto collectPasses = [&](std::string_view prefix) {
    for (const bool level : {false, true}) {
      collectMatching([&](std::string_view stem) {
        return isPassStem(stem, prefix) && contains(stem, "level") == level;
      });
    }
  };
  collectMatching([](std::string_view stem) { return stem == "pmc_perf"; });
  if (workload.counters.empty()) collectPasses("pmc_perf_");
  const bool mayHaveResults =
      workload.counters.empty() && std::any_of(files.begin(), files.end(), [](const auto& file) {
        return isPassStem(file.first, "results_");
      });
  if (workload.sysinfo.empty() && (mayHaveResults || !workload.counters.empty())) {
    // The directories of MPI ranks may share the device files in their parent directory.
    const WorkloadFiles parentFiles = selectDeviceFiles(listCsvFiles(directory / ".."));
    workload.sysinfo = parentFiles.sysinfo;
    if (workload.roofline.empty()) workload.roofline = parentFiles.roofline;
  }
  // results_1.csv is a generic name, so it counts as a pass only if a sysinfo.csv exists.
  if (mayHaveResults && !workload.sysinfo.empty()) collectPasses("results_");
  if (workload.counters.empty()) return findPassDirectoryFiles(directory);
  collectMatching(isLevelStem);
  return workload;
}

WorkloadFiles findSiblingDeviceFiles(const std::string& counterFile) {
  const std::filesystem::path path = makePathFromUtf8(counterFile);
  const PathsByStem files = listCsvFiles(path.parent_path());
  WorkloadFiles workload = selectDeviceFiles(files);
  const std::string stem = getCsvStem(path);
  for (const std::string_view suffix : kDispatchSuffixes) {
    if (std::string_view run = stem; dropSuffix(run, suffix))
      workload.agents = findPathByStem(files, std::string(run) + std::string(kAgentSuffix));
  }
  // Fallback: any agent file in the directory describes the same machine.
  for (const auto& [other, otherPath] : files) {
    if (workload.agents.empty() && workload.sysinfo.empty() && other.ends_with(kAgentSuffix)) {
      workload.agents = otherPath;
    }
  }
  return workload;
}

bool isWorkloadFileName(const std::filesystem::path& file) {
  const std::string stem = getCsvStem(file);
  for (const auto* existing :
       {"sysinfo", "roofline", "timestamps", "pmc_perf", "pmc_dispatch_info", "pmc_kernel_top"}) {
    if (stem == existing) return true;
  }
  return isPassStem(stem, "pmc_perf_") || isPassStem(stem, "results_") || isLevelStem(stem);
}

std::string findCounterFileForAgent(const std::string& path) {
  const std::filesystem::path file = makePathFromUtf8(path);
  const std::string stem = getCsvStem(file);
  std::string_view run = stem;
  if (!dropSuffix(run, kAgentSuffix)) return {};
  const PathsByStem files = listCsvFiles(file.parent_path());
  for (const std::string_view suffix : kDispatchSuffixes) {
    if (std::string found = findPathByStem(files, std::string(run) + std::string(suffix));
        !found.empty())
      return found;
  }
  return {};
}

}  // namespace stallscope
