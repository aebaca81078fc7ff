#include "core/analysis/runs/run_steps.h"

#include <algorithm>
#include <span>
#include <utility>

namespace stallscope {
namespace {

constexpr std::uint64_t kMinRecurringLaunches = 3;
constexpr std::size_t kMinSteadyLaunches = 8;
constexpr std::size_t kMinSteadySteps = 3;
/// A pause is start-up or shutdown if it exceeds all pauses in between by this factor,
constexpr double kOutlierPauseFactor = 5;
/// and takes this fraction of the run.
constexpr double kMinOutlierFraction = 0.05;
/// A leading step is warm-up if it is slower than the median by this factor.
constexpr double kWarmUpStepFactor = 1.5;

/// The intervals before, between and after the launches of recurring kernels and graphs.
std::vector<TimeSpan> collectPauses(const Run& run, TimeSpan span) {
  std::vector<std::uint64_t> countByName(run.tables->names.size());
  for (const GpuEvent& event : run.events) {
    if (isKernelWork(event.work)) ++countByName[event.name];
  }
  std::vector<TimeSpan> pauses;
  std::int64_t previousEnd = span.start;
  for (const GpuEvent& event : run.events) {
    if (event.work != GpuWork::Graph &&
        !(isKernelWork(event.work) && countByName[event.name] >= kMinRecurringLaunches))
      continue;
    pauses.push_back({std::min(previousEnd, event.start), event.start});
    previousEnd = std::max(previousEnd, event.end);
  }
  pauses.push_back({previousEnd, span.end});
  return pauses;
}

/// Removes everything up to an outlier among the first quarter of `pauses`, and from one among the
/// last tenth.
TimeSpan trimOutlierPauses(std::span<const TimeSpan> pauses, TimeSpan span, double longGapNs) {
  const std::size_t headCount = pauses.size() / 4;
  const std::size_t tailCount = std::max<std::size_t>(pauses.size() / 10, 1);
  const TimeSpan longestSteadyPause = std::ranges::max(
      pauses.subspan(headCount, pauses.size() - headCount - tailCount), {}, &TimeSpan::getDuration);
  const double thresholdNs = std::max({longGapNs, kMinOutlierFraction * span.getDurationNs(),
                                       kOutlierPauseFactor * longestSteadyPause.getDurationNs()});
  for (const TimeSpan& pause : pauses.first(headCount)) {
    if (pause.getDurationNs() >= thresholdNs) span.start = pause.end;
  }
  for (const TimeSpan& pause : pauses.last(tailCount)) {
    if (pause.getDurationNs() >= thresholdNs) span.end = std::min(span.end, pause.start);
  }
  return span;
}

}  // namespace

std::vector<StepTime> computeStepTimes(const Run& run, const RunSelection& selection) {
  struct Accumulator {
    StepTime time;
    bool hasWork = false;
    bool isSelected = true;
  };
  std::vector<Accumulator> accumulators(run.steps.size());
  for (const GpuEvent& event : run.events) {
    const std::optional<std::size_t> index = findLaunchStep(run, event);
    if (!index) continue;
    auto& [time, hasWork, isSelected] = accumulators[*index];
    if (!std::exchange(hasWork, true))
      time = {.name = run.getName(run.steps[*index].name),
              .span = event,
              .hostNs = run.steps[*index].getDurationNs()};
    time.span.end = std::max(time.span.end, event.end);
    isSelected = isSelected && selection.includes(event) &&
                 selection.clipToWindow(event).getDuration() == event.getDuration();
    if (!isKernelWork(event.work)) continue;
    time.kernelNs += event.getDurationNs();
    ++time.launchCount;
  }
  std::vector<StepTime> steps;
  std::optional<std::int64_t> previousEnd;
  for (auto& [time, hasWork, isSelected] : accumulators) {
    if (!hasWork) continue;
    if (previousEnd) time.hostNs = 0;
    time.span.start = previousEnd.value_or(time.span.start);
    previousEnd = time.span.end = std::max(time.span.start, time.span.end);
    time.span = selection.clipToWindow(time.span);
    if (isSelected) steps.push_back(std::move(time));
  }
  return steps;
}

Value computeMedianStepNs(const std::vector<StepTime>& steps) {
  if (steps.empty()) return {};
  std::vector<double> durations;
  durations.reserve(steps.size());
  for (const StepTime& step : steps) durations.push_back(step.getTimeNs());
  std::ranges::sort(durations);
  return (durations[durations.size() / 2] + durations[(durations.size() - 1) / 2]) / 2;
}

std::optional<TimeSpan> findSteadyState(const Run& run, double longGapNs) {
  if (run.events.empty()) return {};
  TimeSpan span = computeRunSpan(run);
  const std::vector<StepTime> steps = computeStepTimes(run, RunSelection(run, {}, {}));
  const std::vector<TimeSpan> pauses = collectPauses(run, span);
  // A single step may repeat a layer, but cannot show that the program repeats.
  if (pauses.size() <= kMinSteadyLaunches || steps.size() == 1) {
    if (steps.size() < kMinSteadySteps) return {};
  } else {
    span = trimOutlierPauses(pauses, span, longGapNs);
  }
  if (steps.size() < kMinSteadySteps) return span;
  const Value warmUpNs = kWarmUpStepFactor * computeMedianStepNs(steps);
  for (const StepTime& step : steps) {
    if (!(step.getTimeNs() > warmUpNs) || step.span.end >= span.end) break;
    span.start = std::max(span.start, step.span.end);
  }
  return span;
}

}  // namespace stallscope
