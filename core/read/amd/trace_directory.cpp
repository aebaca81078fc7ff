#include "core/read/amd/trace_directory.h"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "core/base/paths.h"
#include "core/base/strings.h"
#include "core/read/io/messages.h"
#include "core/read/text/json.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

struct WaveEvent {
  std::uint64_t cycle = 0;
  std::uint64_t slot = 0;  ///< Of all SIMDs of the CU.
  bool isStart = false;
  std::uint64_t kernel = 0;
};

struct WaveEvents {
  /// By shader engine and CU.
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::vector<WaveEvent>> eventsByUnit;
  std::map<std::uint64_t, std::string> kernels;
};

/// A corrupt file produces only a notice, since the instructions are usable without it.
bool readOptionalJson(const std::filesystem::path& file, const JsonPattern& pattern, ReadJob& job) {
  std::error_code ignoredError;
  if (!std::filesystem::is_regular_file(file, ignoredError)) return false;
  const std::string path = toUtf8Path(file);
  if (std::count(job.report.files.begin(), job.report.files.end(), path) == 0)
    job.report.files.push_back(path);
  try {
    readJson(*openBytes(path), pattern, job.getOptions().stop);
  } catch (const InputError& error) {
    job.report.notices.push_back({"skipped_input", error.what()});
    return false;
  }
  return true;
}

WaveEvents readWaveEvents(const std::filesystem::path& file, ReadJob& job) {
  enum Cell : std::uint8_t { Time, Cu, Simd, Slot, Starts, Kernel, CellCount };
  WaveEvents events;
  std::optional<std::uint64_t> engine;
  std::array<std::uint64_t, CellCount> cells{};
  std::size_t filledCount = 0;
  std::size_t count = 0;
  JsonPattern root;
  root["dispatches"].addWildcard().onValue = [&](const JsonValue& name) {
    events.kernels[parseUnsignedInteger(name.key).value_or(name.index)] = name.text;
  };
  root.addWildcard().onBegin = [&](const JsonValue& list) {
    engine = parseUnsignedInteger(list.key);
  };
  JsonPattern& row = root.addWildcard().addWildcard();
  row.addWildcard().onValue = [&](const JsonValue& cell) {
    if (const auto number = cell.toInteger();
        number && cell.index == filledCount && filledCount < CellCount)
      cells[filledCount++] = *number;
  };
  row.onEnd = [&] {
    if (std::exchange(filledCount, 0) < CellCount || !engine) return;
    events.eventsByUnit[{*engine, cells[Cu]}].push_back(
        {cells[Time], cells[Simd] << 32 | cells[Slot], cells[Starts] != 0, cells[Kernel]});
    checkRecordCount(toUtf8Path(file), ++count);
    checkRecordCount(toUtf8Path(file), events.eventsByUnit.size(), kMaxTracedUnits);
  };
  return readOptionalJson(file, root, job) ? events : WaveEvents();
}

/// Counts only the waves of `kernelIds`, or all waves if `kernelIds` is empty.
std::vector<ResidencyStep> computeResidencySteps(std::vector<WaveEvent>& events,
                                                 const std::set<std::uint64_t>& kernelIds) {
  std::stable_sort(events.begin(), events.end(),
                   [](const WaveEvent& a, const WaveEvent& b) { return a.cycle < b.cycle; });
  std::vector<ResidencyStep> steps;
  std::set<std::uint64_t> occupiedSlots;
  for (const WaveEvent& event : events) {
    const bool changes = event.isStart ? (kernelIds.empty() || kernelIds.contains(event.kernel)) &&
                                             occupiedSlots.insert(event.slot).second
                                       : occupiedSlots.erase(event.slot) > 0;
    if (changes)
      steps.push_back({static_cast<double>(event.cycle), static_cast<int>(occupiedSlots.size())});
  }
  return steps;
}

/// The paths that snapshots.json lists, each with the name of its copy.
std::map<std::string, std::string> readSnapshotNames(const std::filesystem::path& file,
                                                     ReadJob& job) {
  constexpr std::size_t kMaxPathLength = 4096;
  std::map<std::string, std::string> copies;
  std::vector<std::string> directories;
  const auto makeChildPath = [&directories](std::string_view name) {
    const std::string parent = directories.empty() ? "" : directories.back();
    return (parent + (parent.empty() || parent.ends_with('/') ? "" : "/") + std::string(name))
        .substr(0, kMaxPathLength);
  };
  JsonPattern tree;
  tree.enableRecursion();
  tree.onBegin = [&](const JsonValue& directory) {
    directories.push_back(makeChildPath(directory.key));
  };
  tree.onEnd = [&] { directories.pop_back(); };
  tree.onValue = [&](const JsonValue& copy) {
    copies[makeChildPath(copy.key)] = copy.text;
    checkRecordCount(toUtf8Path(file), copies.size(), kMaxColumns);
  };
  return readOptionalJson(file, tree, job) ? copies : std::map<std::string, std::string>();
}

}  // namespace

void addTracedUnits(const std::filesystem::path& directory, const std::string& symbol,
                    Launch& launch, ReadJob& job) {
  WaveEvents events = readWaveEvents(directory / "occupancy.json", job);
  std::set<std::uint64_t> kernelIds;
  for (const auto& [index, name] : events.kernels) {
    if (name == symbol || name == launch.kernel) kernelIds.insert(index);
  }
  auto residency = std::make_shared<Residency>();
  std::set<std::uint64_t> engines;
  for (auto& [unit, list] : events.eventsByUnit) {
    std::vector<ResidencyStep> steps = computeResidencySteps(list, kernelIds);
    if (steps.empty()) continue;
    const auto index = static_cast<std::uint32_t>(residency->size());
    double& busy = launch.perUnit[HardwareUnit::Sm][index];
    for (std::size_t i = 1; i < steps.size(); ++i)
      busy += steps[i - 1].waveCount > 0 ? steps[i].cycle - steps[i - 1].cycle : 0;
    (*residency)[index] = std::move(steps);
    engines.insert(unit.first);
  }
  if (residency->empty()) return;
  launch.notices.push_back(
      {"traced_units", i18nLater("Shader engines in the trace: {0}, with {1} CUs that ran waves. "
                                 "The rest of the chip was not measured.",
                                 engines.size(), residency->size())});
  launch.residency = std::move(residency);
}

void addSourceSnapshots(const std::filesystem::path& directory, Launch& launch, ReadJob& job) {
  const std::map<std::string, std::string> copies =
      readSnapshotNames(directory / "snapshots.json", job);
  if (copies.empty()) return;
  auto program = std::make_shared<Program>(*launch.program);
  std::uint64_t remainingBytes = kMaxSnapshotBytes;
  for (SourceFile& file : program->files) {
    const auto copy = copies.find(toUtf8Path(makePathFromUtf8(file.path).lexically_normal()));
    // Exports include this text, so only the profiler's snapshot files may be read (no path
    // traversal).
    if (copy == copies.end() || !copy->second.starts_with("source_") ||
        getBaseName(copy->second) != copy->second)
      continue;
    const std::filesystem::path path = directory / makePathFromUtf8(copy->second);
    std::error_code ignoredError;
    if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(path, ignoredError)))
      continue;
    const BytesPtr bytes = openBytes(toUtf8Path(path));
    if (bytes->size() > remainingBytes) continue;
    remainingBytes -= bytes->size();
    job.report.files.push_back(toUtf8Path(path));
    file.text = std::make_shared<const std::string>(bytes->copy({0, bytes->size()}));
  }
  launch.program = std::move(program);
}

}  // namespace stallscope
