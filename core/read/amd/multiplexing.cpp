#include "core/read/amd/multiplexing.h"

#include <set>

#include "core/base/i18n.h"

namespace stallscope {
namespace {

/// A real profile multiplexes a few dozen counter sets. The limit bounds time and memory.
constexpr std::size_t kMaxCounterSets = 64;

struct MultiplexSample {
  std::size_t dispatch = 0;
  Dispatch::Part part;
};

/// The dispatches of one kernel, keyed by counter set hash.
using MultiplexSamplesBySet = std::map<std::size_t, std::vector<MultiplexSample>>;
using MultiplexSamplesByKernel =
    std::map<std::pair<DispatchKey, std::int32_t>, MultiplexSamplesBySet>;

std::size_t countTableCounters(const CounterFile& file, const CounterTable& table) {
  if (table.isLongFormat()) return file.longFormatCounters.size();
  return std::count_if(table.columns.begin(), table.columns.end(),
                       [](const CounterTable::Column& column) { return column.isCounter; });
}

/// Empty unless every dispatch lacks at least 25% of the file's counters: a pass that missed some
/// dispatches is not multiplexed.
MultiplexSamplesByKernel collectMultiplexSamples(const CounterFile& file, std::uint32_t index,
                                                 const std::vector<Dispatch>& dispatches) {
  MultiplexSamplesByKernel samples;
  for (std::size_t i = 0; i < dispatches.size(); ++i) {
    std::size_t counterCount = 0;
    for (const Dispatch::Part part : dispatches[i].parts) {
      if (part.file != index) continue;
      const DispatchRows& rows = file.dispatches[part.rowsIndex];
      counterCount += rows.counterCount;
      if (4 * counterCount > 3 * countTableCounters(file, *rows.table)) return {};
      DispatchKey kernel = rows.key;
      kernel.id = 0;
      samples[{kernel, rows.gpu}][rows.counterSetHash].push_back({i, part});
    }
  }
  return samples;
}

const MultiplexSample& findNearestMultiplexSample(const std::vector<MultiplexSample>& samples,
                                                  std::size_t dispatch) {
  const auto after = std::partition_point(
      samples.begin(), samples.end() - 1,
      [&](const MultiplexSample& sample) { return sample.dispatch < dispatch; });
  const bool earlierIsNearer =
      after != samples.begin() && 2 * dispatch <= after->dispatch + (after - 1)->dispatch;
  return earlierIsNearer ? *(after - 1) : *after;
}

/// Returns whether any counters were imputed.
bool imputeCounterSets(const MultiplexSamplesBySet& sets, std::vector<Dispatch>& dispatches) {
  if (sets.size() > kMaxCounterSets) return false;
  std::set<std::size_t> members;
  for (const auto& entry : sets) {
    for (const MultiplexSample& sample : entry.second) members.insert(sample.dispatch);
  }
  bool imputed = false;
  for (const std::size_t member : members) {
    for (const auto& entry : sets) {
      const MultiplexSample& nearest = findNearestMultiplexSample(entry.second, member);
      if (nearest.dispatch == member) continue;
      dispatches[member].parts.push_back(nearest.part);
      imputed = true;
    }
  }
  return imputed;
}

}  // namespace

void imputeMultiplexedCounters(const std::vector<CounterFile>& files,
                               std::vector<Dispatch>& dispatches, std::vector<Notice>& notices) {
  bool imputed = false;
  for (std::uint32_t i = 0; i < files.size(); ++i) {
    for (const auto& kernel : collectMultiplexSamples(files[i], i, dispatches)) {
      imputed |= imputeCounterSets(kernel.second, dispatches);
    }
  }
  if (!imputed) return;
  notices.push_back(
      {"multiplexed",
       i18nLater("The counters were multiplexed. Each dispatch takes those that it lacks "
                 "from the nearest one of the same kernel and size, so the figures hold "
                 "only if those do the same work.")});
}

}  // namespace stallscope
