#include "core/read/amd/dispatches.h"

#include <optional>
#include <span>
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/name_index.h"
#include "core/base/paths.h"
#include "core/read/amd/multiplexing.h"

namespace stallscope {
namespace {

/// The kernel descriptor suffix may differ between passes.
std::string_view stripKernelDescriptorSuffix(std::string_view kernel) {
  for (const auto* suffix : {" [clone .kd]", " (.kd)", ".kd"}) dropSuffix(kernel, suffix);
  return kernel;
}

class PassJoiner {
 public:
  explicit PassJoiner(const std::vector<CounterFile>& files) : files_(files) {}

  void addFile(std::uint32_t index) {
    const CounterFile& file = files_[index];
    const std::vector<std::uint32_t> kernels = internKernelNames(file);
    for (std::uint32_t i = 0; i < file.dispatches.size(); ++i) {
      const DispatchRows& rows = file.dispatches[i];
      DispatchKey key = rows.key;
      key.kernel = kernels[key.kernel];
      DispatchGroup& group = groupByKey_[key];
      Dispatch& dispatch =
          dispatches[rows.table->isRocprofv3() ? findOrAddProcessDispatch(group, index, rows)
                                               : findOrAddDispatch(group, index, rows)];
      // The level passes of Omniperf 1.x ran with timing off, so their timestamps are invalid.
      if (!dispatch.times.isPresent() && (file.level.empty() || dispatch.parts.empty())) {
        dispatch.times = rows.times;
      }
      dispatch.parts.push_back({index, i});
    }
  }

  /// timestamps.csv comes from a separate run, which may number dispatches from 1, not 0.
  void addTimestamps(const CounterFile& file) {
    if (file.dispatches.empty() || groupByKey_.empty()) return;
    const std::vector<std::uint32_t> kernels = internKernelNames(file);
    const bool shifted = groupByKey_.begin()->first.id == 0 &&
                         file.dispatches.front().key.id == 1 &&
                         groupByKey_.rbegin()->first.id + 1 == file.dispatches.back().key.id;
    for (const DispatchRows& rows : file.dispatches) {
      DispatchKey key = rows.key;
      key.kernel = kernels[key.kernel];
      key.id -= shifted ? 1 : 0;
      const auto found = groupByKey_.find(key);
      if (found == groupByKey_.end() || found->second.dispatches.size() != 1) continue;
      DispatchTimes& times = dispatches[found->second.dispatches[0]].times;
      if (!times.isPresent()) times = rows.times;
    }
  }

  std::vector<Dispatch> dispatches;

 private:
  /// Dispatches with the same key: ids restart in each process or concatenated run.
  struct DispatchGroup {
    std::vector<std::size_t> dispatches;
    std::uint32_t file = 0;
    std::size_t countInFile = 0;
  };

  std::vector<std::uint32_t> internKernelNames(const CounterFile& file) {
    std::vector<std::uint32_t> indexes;
    indexes.reserve(file.kernels.size());
    for (const std::string& name : file.kernels) {
      indexes.push_back(kernelIndex_.add(stripKernelDescriptorSuffix(name), kernels_));
    }
    return indexes;
  }

  /// In rocprofv3's output, a different process with different counters is another pass of the same
  /// dispatch. With the same counters, it is a separate dispatch.
  std::size_t findOrAddProcessDispatch(DispatchGroup& group, std::uint32_t file,
                                       const DispatchRows& rows) {
    constexpr std::size_t kMaxProcesses = 1024;
    constexpr std::size_t kMaxPassesCompared = 64;
    std::optional<std::size_t> otherPass;
    for (const std::size_t index :
         std::span(group.dispatches).last(std::min(group.dispatches.size(), kMaxProcesses))) {
      const std::span<const Dispatch::Part> parts = dispatches[index].parts;
      bool isPass = true;
      for (const Dispatch::Part part : parts.last(std::min(parts.size(), kMaxPassesCompared))) {
        const DispatchRows& existing = files_[part.file].dispatches[part.rowsIndex];
        const bool sameRun = part.file == file && existing.process == rows.process;
        if (sameRun && existing.gpu == rows.gpu && rows.table->isLongFormat()) return index;
        isPass =
            isPass && existing.gpu == rows.gpu && existing.counterSetHash != rows.counterSetHash;
      }
      if (isPass && !otherPass) otherPass = index;
    }
    if (otherPass) return *otherPass;
    group.dispatches.push_back(dispatches.size());
    dispatches.emplace_back();
    return group.dispatches.back();
  }

  std::size_t findOrAddDispatch(DispatchGroup& group, std::uint32_t file,
                                const DispatchRows& rows) {
    constexpr std::size_t kMaxGpusCompared = 256;
    if (group.file != file) group.countInFile = 0;
    group.file = file;
    // A long table holds a dispatch once for each pass.
    for (std::size_t i = 0;
         rows.table->isLongFormat() && i < std::min(group.countInFile, kMaxGpusCompared); ++i) {
      const Dispatch::Part last = dispatches[group.dispatches[i]].parts.back();
      if (files_[last.file].dispatches[last.rowsIndex].gpu == rows.gpu) return group.dispatches[i];
    }
    if (group.countInFile == group.dispatches.size()) {
      group.dispatches.push_back(dispatches.size());
      dispatches.emplace_back();
    }
    return group.dispatches[group.countInFile++];
  }

  const std::vector<CounterFile>& files_;
  std::map<DispatchKey, DispatchGroup> groupByKey_;
  NameIndex kernelIndex_;
  std::vector<std::string> kernels_;
};

void subtractTimestamps(std::vector<Dispatch>& dispatches, std::vector<Notice>& notices) {
  std::uint64_t first = UINT64_MAX;
  bool rounded = false;
  for (const Dispatch& dispatch : dispatches) {
    if (dispatch.times.start > 0U) first = std::min(first, dispatch.times.start.value_or(0));
    if (dispatch.times.start == 0U && dispatch.times.end > 0U) first = 0;
    rounded |= dispatch.times.rounded;
  }
  for (Dispatch& dispatch : dispatches) {
    const auto& [start, end, isRounded] = dispatch.times;
    if (isRounded || (start && end && *end < *start)) {
      dispatch.startNs = dispatch.endNs = dispatch.durationNs = Value::makeUndefined();
    } else if (start && end && *start >= first) {  // Two zeros mean that timing was off.
      dispatch.startNs = static_cast<double>(*start - first);
      dispatch.endNs = static_cast<double>(*end - first);
      dispatch.durationNs = static_cast<double>(*end - *start);
    }
  }
  if (rounded) {
    notices.push_back(
        {"rounded_timestamps",
         i18nLater("The timestamps were rounded, as a spreadsheet does on saving, so "
                   "durations and rates are undefined. Use the profiler's own file.")});
  }
}

bool areFromSamePass(const CounterFile& a, const CounterFile& b) {
  return a.dispatches[0].table->isRocprofv3() &&
         a.dispatches[0].counterSetHash == b.dispatches[0].counterSetHash;
}

void reportMissingCounters(const std::vector<CounterFile>& files,
                           const std::vector<Dispatch>& dispatches, std::vector<Notice>& notices) {
  std::vector<std::size_t> expected;
  for (const CounterFile& file : files) {
    std::size_t maxCount = file.longFormatCounters.size();
    for (const DispatchRows& rows : file.dispatches) {
      if (!rows.table->isLongFormat()) maxCount = std::max(maxCount, rows.counterCount);
    }
    expected.push_back(maxCount);
  }
  std::vector<std::size_t> incompleteCounts(files.size());
  std::vector<std::size_t> counts;
  for (const Dispatch& dispatch : dispatches) {
    counts.assign(files.size(), 0);
    for (const auto [file, rows] : dispatch.parts) {
      counts[file] += files[file].dispatches[rows].counterCount;
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
      // Each process of a pass has its own file, so a dispatch need only occur in one of them.
      const bool isInOtherFile =
          counts[i] == 0 &&
          std::any_of(dispatch.parts.begin(), dispatch.parts.end(), [&](Dispatch::Part part) {
            return areFromSamePass(files[i], files[part.file]);
          });
      incompleteCounts[i] += counts[i] < expected[i] && !isInOtherFile ? 1 : 0;
    }
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (incompleteCounts[i] == 0) continue;
    notices.push_back(
        {"missing_dispatch",
         i18nLater("{0} lacks counters for {1} of {2} dispatches, because a pass missed them or "
                   "counters were multiplexed. Those counters are not collected there.",
                   toValidUtf8(getBaseName(files[i].bytes->getName())), incompleteCounts[i],
                   dispatches.size())});
  }
}

}  // namespace

bool lacksTimestamps(const std::vector<CounterFile>& files) {
  const std::vector<DispatchRows>& first = files.front().dispatches;
  return std::any_of(first.begin(), first.end(),
                     [](const DispatchRows& rows) { return !rows.times.isPresent(); });
}

std::vector<Dispatch> joinPasses(const std::vector<CounterFile>& files,
                                 const CounterFile* timestamps, std::vector<Notice>& notices) {
  PassJoiner joiner(files);
  for (std::uint32_t i = 0; i < files.size(); ++i) joiner.addFile(i);
  if (timestamps != nullptr) joiner.addTimestamps(*timestamps);
  std::vector<Dispatch> dispatches = std::move(joiner.dispatches);
  const auto getDispatchId = [&](const Dispatch& dispatch) {
    return files[dispatch.parts[0].file].dispatches[dispatch.parts[0].rowsIndex].key.id;
  };
  const auto compareById = [&](const Dispatch& a, const Dispatch& b) {
    return getDispatchId(a) < getDispatchId(b);
  };
  // Sort by id if dispatches that are missing from the first pass were appended.
  const bool firstPassMissedSome = !dispatches.empty() && (dispatches.back().parts[0].file > 0 ||
                                                           !files[0].longFormatCounters.empty());
  if (firstPassMissedSome) std::stable_sort(dispatches.begin(), dispatches.end(), compareById);
  subtractTimestamps(dispatches, notices);
  imputeMultiplexedCounters(files, dispatches, notices);
  reportMissingCounters(files, dispatches, notices);
  return dispatches;
}

}  // namespace stallscope
