#include "core/read/runs/run_builder.h"

#include <algorithm>
#include <memory>
#include <numeric>
#include <tuple>

#include "core/base/format.h"
#include "core/base/strings.h"
#include "core/read/io/messages.h"
#include "core/read/runs/ensure_sorted.h"
#include "core/read/runs/event_repair.h"

namespace stallscope {
namespace {

/// Beyond this, differences and sums of times could overflow.
constexpr std::int64_t kMaxTimestampNs = std::int64_t{1} << 61;
/// A day.
constexpr std::int64_t kMaxEventDurationNs = 86'400'000'000'000;

GpuWork classifyKernelWork(std::string_view name) {
  if (name.starts_with("__amd_rocclr_copy")) return GpuWork::OtherCopy;
  if (name.starts_with("__amd_rocclr_fill")) return GpuWork::Fill;
  return isCommunicationKernel(name) ? GpuWork::Communication : GpuWork::Kernel;
}

bool hasKernels(const Run& run) {
  return std::ranges::any_of(run.events, isKernelWork, &GpuEvent::work);
}

bool hasWholeGraphs(const Run& run) {
  return std::ranges::contains(run.events, GpuWork::Graph, &GpuEvent::work);
}

/// Skips consecutive duplicates; sortAndDeduplicate() removes the others.
void appendProcess(std::vector<std::uint32_t>& processes, std::uint32_t process) {
  if (processes.empty() || processes.back() != process) processes.push_back(process);
}

void sortAndDeduplicate(std::vector<std::uint32_t>& values) {
  ensureSorted(values, std::less());
  values.erase(std::ranges::unique(values).begin(), values.end());
}

void appendWorkNotices(Run& run) {
  if (const std::size_t count = shortenOverlongKernels(run); count > 0) {
    run.notices.push_back(
        {"overlong_kernels",
         i18nLater("Kernels recorded as ending after the next kernel on their stream starts were "
                   "shortened to end there: {0}.",
                   formatCount(count))});
  }
  if (hasWholeGraphs(run)) {
    run.notices.push_back(
        {"whole_graphs",
         i18nLater("CUDA graphs were traced as a whole: they count as busy time, but "
                   "their kernels are not listed. Trace with --cuda-graph-trace=node.")});
  } else if (!hasKernels(run)) {
    run.notices.push_back({"no_kernels", i18nLater("No kernel ran on this GPU.")});
  }
}

std::vector<CommunicationLaunch> collectCommunicationLaunches(const std::vector<Run>& runs) {
  std::vector<CommunicationLaunch> launches;
  for (const Run& run : runs) {
    for (const GpuEvent& event : run.events) {
      if (event.work == GpuWork::Communication) launches.push_back({event, event.name, run.gpu});
    }
  }
  std::ranges::stable_sort(launches, {}, [](const CommunicationLaunch& launch) {
    return std::pair(launch.name, launch.end);
  });
  return launches;
}

}  // namespace

GridShape convertGridToBlocks(GridShape shape) {
  for (std::size_t axis = 0; axis < shape.grid.size(); ++axis) {
    const std::uint64_t threadCount = shape.block[axis];
    shape.grid[axis] = static_cast<std::uint32_t>(
        threadCount == 0 ? 0 : (shape.grid[axis] + threadCount - 1) / threadCount);
  }
  return shape;
}

bool RunBuilder::validateRecord(TimeSpan time) {
  checkRecordCount(file_, ++recordCount_);
  if (time.start <= -kMaxTimestampNs || time.end >= kMaxTimestampNs || time.start > time.end ||
      time.getDuration() > kMaxEventDurationNs) {
    skipRecord();
    return false;
  }
  if (time.start > 0) {
    const TimeSpan previous = timedSpan_.value_or(time);
    timedSpan_ = {std::min(previous.start, time.start), std::max(previous.end, time.end)};
  }
  return true;
}

std::uint32_t RunBuilder::internShape(const GridShape& shape) {
  const auto [entry, isNew] =
      indexByShape_.try_emplace(shape, static_cast<std::uint32_t>(tables_.shapes.size()));
  if (isNew) tables_.shapes.push_back(shape);
  return entry->second;
}

void RunBuilder::addKernel(TimeSpan time, std::uint32_t name, const GridShape& shape,
                           const Source& source) {
  workByName_.resize(tables_.names.size());
  std::optional<GpuWork>& work = workByName_[name];
  if (!work) work = classifyKernelWork(tables_.names[name]);
  GpuEvent event{time, 0, name, internShape(shape)};
  event.work = *work;
  addEvent(event, source);
}

void RunBuilder::addEvent(GpuEvent event, const Source& source) {
  if (!validateRecord(event)) return;
  Gpu& gpu = gpus_[source.gpu];
  if (gpus_.size() > kMaxRunGpus)
    throw InputError(file_, "", i18n("exceeds the limit of {0} GPUs", kMaxRunGpus));
  if (source.stream) {
    const auto nextStream = static_cast<std::uint32_t>(streamByProcessAndId_.size() + 1);
    event.stream =
        streamByProcessAndId_.try_emplace({source.process.value_or(0), *source.stream}, nextStream)
            .first->second;
  }
  gpu.events.push_back(event);
  gpu.calls.push_back({source.correlation.value_or(0), source.process.value_or(0),
                       source.correlation.has_value(), source.process.has_value()});
}

void RunBuilder::addCall(const HostCall& call) {
  if (call.start == 0 && call.end == 0) return skipRecord();
  if (!validateRecord(call)) return;
  tables_.calls.push_back(call);
  appendProcess(callingProcesses_, call.process);
}

void RunBuilder::addRange(TimeSpan time, std::string_view name, std::uint32_t process,
                          std::uint64_t thread, RangeKind kind) {
  checkRecordCount(file_, ++recordCount_);
  const StepKind stepKind = kind == RangeKind::Marked ? classifyStepName(name) : StepKind::None;
  hostRanges_.addRange({time, thread, process, internName(removeRangeCounters(name)),
                        thread == kNoThread || stepKind == StepKind::Profiler},
                       kind);
  if (stepKind < stepKind_) return;
  if (std::exchange(stepKind_, stepKind) != stepKind) steps_.clear();
  steps_.push_back({{time, internName(name)}, process});
}

void RunBuilder::setDevice(std::int32_t gpu, std::string_view name, Value smCount) {
  if (devices_.size() < kMaxRunGpus)
    devices_[gpu] = {toValidUtf8(name), smCount > 0 ? smCount : Value()};
}

RunBuilder::Device RunBuilder::findDevice(std::int32_t gpu) const {
  if (const auto named = devices_.find(gpu); named != devices_.end()) return named->second;
  // On AMD, PyTorch counts the CPUs too in its events, but not in its list of devices.
  const bool allSameName =
      !devices_.empty() && std::ranges::all_of(devices_, [&](const auto& device) {
        return device.second.name == devices_.begin()->second.name;
      });
  return allSameName ? devices_.begin()->second : Device();
}

void RunBuilder::correctGridUnit(GpuEvent& event) {
  const std::string& function = tables_.names[tables_.calls[event.call].name];
  if (function == "hipExtModuleLaunchKernel" || function == "hipHccModuleLaunchKernel")
    event.shape = internShape(convertGridToBlocks(tables_.shapes[event.shape]));
}

std::vector<std::uint32_t> RunBuilder::resolveLaunchCalls() {
  std::vector<HostCall>& calls = tables_.calls;
  ensureSorted(calls, [](const HostCall& a, const HostCall& b) { return a.end < b.end; });
  const auto getCallId = [&](std::uint32_t index) {
    return std::pair(calls[index].correlation, calls[index].process);
  };
  std::vector<std::uint32_t> indexesById(calls.size());
  std::iota(indexesById.begin(), indexesById.end(), 0);
  ensureSorted(indexesById,
               [&](std::uint32_t a, std::uint32_t b) { return getCallId(a) < getCallId(b); });
  std::vector<std::uint32_t> launchIndexes;
  for (auto& [gpuIndex, gpu] : gpus_) {
    const std::vector<CallReference> references = std::move(gpu.calls);
    for (std::size_t i = 0; i < references.size(); ++i) {
      const CallReference& reference = references[i];
      if (reference.hasProcess) appendProcess(gpu.processes, reference.process);
      const auto found = std::ranges::lower_bound(
          indexesById, std::pair(reference.correlation, reference.process), {}, getCallId);
      if (!reference.hasCorrelation || found == indexesById.end() ||
          calls[*found].correlation != reference.correlation ||
          (reference.hasProcess && calls[*found].process != reference.process))
        continue;
      gpu.events[i].call = static_cast<int>(*found);
      launchIndexes.push_back(*found);
      appendProcess(gpu.processes, calls[*found].process);
      if (correctsGridUnits_) correctGridUnit(gpu.events[i]);
    }
  }
  sortAndDeduplicate(launchIndexes);
  return launchIndexes;
}

void RunBuilder::fillRun(Run& run, Gpu& gpu) const {
  Device device = findDevice(run.gpu);
  run.device = std::move(device.name);
  run.smCount = device.smCount;
  const auto ordinal = ordinalByGpu_.find(run.gpu);
  run.deviceOrdinal = ordinal != ordinalByGpu_.end() ? ordinal->second : run.gpu;
  run.events = std::move(gpu.events);
  ensureSorted(run.events, [](const TimeSpan& a, const TimeSpan& b) { return a.start < b.start; });
  run.processes = std::move(gpu.processes);
  sortAndDeduplicate(run.processes);
  run.tracedHostCalls = std::ranges::any_of(
      callingProcesses_, [&](std::uint32_t process) { return run.isUsedByProcess(process); });
  for (const auto& [step, process] : steps_) {
    if (run.isUsedByProcess(process) && (run.steps.empty() || step.start >= run.steps.back().end))
      run.steps.push_back(step);
  }
}

std::vector<Run> RunBuilder::finish(Run runTemplate) {
  const std::vector<InnermostRanges> rangesByCall =
      hostRanges_.assignCalls(resolveLaunchCalls(), tables_, runTemplate.notices);
  sortAndDeduplicate(callingProcesses_);
  std::erase_if(steps_, [](const Step& item) { return item.step.end < item.step.start; });
  ensureSorted(steps_, [](const Step& a, const Step& b) {
    return std::tie(a.step.start, b.step.end) < std::tie(b.step.start, a.step.end);
  });
  const auto tables = std::make_shared<TraceTables>(std::move(tables_));
  runTemplate.tables = tables;
  std::vector<Run> runs;
  for (auto& [gpuIndex, gpu] : gpus_) {
    for (GpuEvent& event : gpu.events) {
      if (event.call >= 0) event.ranges = rangesByCall[event.call];
    }
    Run& run = runs.emplace_back(runTemplate);
    run.gpu = gpuIndex;
    fillRun(run, gpu);
    skippedRecordCount_ += removeUntimedEvents(run, timedSpan_.value_or(TimeSpan()));
    if (run.events.empty()) runs.pop_back();
  }
  if (std::ranges::none_of(runs, hasKernels) && std::ranges::none_of(runs, hasWholeGraphs))
    throw makeNoKernelsError(file_);
  for (Run& run : runs) {
    run.hasOtherGpus = runs.size() > 1;
    if (skippedRecordCount_ > 0) {
      run.notices.push_back(
          {"damaged", i18nLater("Records without a usable start and end were left out: {0}.",
                                formatCount(skippedRecordCount_))});
    }
    appendWorkNotices(run);
  }
  if (runs.size() > 1) tables->communication = collectCommunicationLaunches(runs);
  return runs;
}

}  // namespace stallscope
