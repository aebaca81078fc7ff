#include "core/analysis/runs/run_comparison.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

/// Joins the rows of both sides by name.
class TimeChangeJoin {
 public:
  /// The arguments are the times of a name that a side lacks.
  TimeChangeJoin(Value absentBeforeNs, Value absentAfterNs)
      : absent_{.beforeNs = absentBeforeNs, .afterNs = absentAfterNs} {}

  void add(bool isAfter, const std::string& name, double ns, std::uint64_t launchCount) {
    NamedTimeChange& change = changeByName_.try_emplace(name, absent_).first->second;
    change.name = change.shortName = name;
    (isAfter ? change.afterNs : change.beforeNs) = ns;
    (isAfter ? change.afterLaunchCount : change.beforeLaunchCount) = launchCount;
  }

  std::vector<NamedTimeChange> finish() && {
    std::vector<NamedTimeChange> changes;
    changes.reserve(changeByName_.size());
    for (auto& entry : changeByName_) changes.push_back(std::move(entry.second));
    std::ranges::stable_sort(changes, std::greater(), [](const NamedTimeChange& change) {
      return std::abs((change.afterNs - change.beforeNs).getNumberOr(0));
    });
    return changes;
  }

 private:
  NamedTimeChange absent_;
  std::map<std::string, NamedTimeChange> changeByName_;
};

std::vector<NamedTimeChange> compareRunKernels(const RunSummary& before, const RunSummary& after) {
  const auto getAbsentNs = [](const RunSummary& side) {
    return side.time.kernelNs.isNumber() && side.run->unlistedNs == 0 ? Value(0.0) : Value();
  };
  TimeChangeJoin join(getAbsentNs(before), getAbsentNs(after));
  for (const bool isAfter : {false, true}) {
    for (const RunKernel& kernel : (isAfter ? after : before).kernels)
      join.add(isAfter, kernel.kernel, kernel.totalNs, kernel.launchCount);
  }
  std::vector<NamedTimeChange> changes = std::move(join).finish();
  std::vector<std::string> names;
  names.reserve(changes.size());
  for (const NamedTimeChange& change : changes) names.push_back(change.name);
  names = makeShortKernelNames(names);
  for (std::size_t i = 0; i < changes.size(); ++i) changes[i].shortName = std::move(names[i]);
  return changes;
}

std::vector<NamedTimeChange> compareRunRanges(const RunSummary& before, const RunSummary& after,
                                              RangeKind kind) {
  const auto getAbsentNs = [&](const RunSummary& side) {
    return std::ranges::contains(side.ranges, kind, &RangeTime::kind) ? Value(0.0) : Value();
  };
  TimeChangeJoin join(getAbsentNs(before), getAbsentNs(after));
  for (const bool isAfter : {false, true}) {
    for (const RangeTime& range : (isAfter ? after : before).ranges) {
      if (range.kind == kind) join.add(isAfter, range.name, range.kernelNs, range.launchCount);
    }
  }
  return std::move(join).finish();
}

std::vector<Value> collectComparedDurations(const RunSummary& summary, RunTimeBasis basis) {
  if (basis != RunTimeBasis::Step)
    return {basis == RunTimeBasis::Span ? summary.time.spanNs
                                        : summary.time.kernelNs + summary.run->unlistedNs};
  std::vector<Value> durations;
  durations.reserve(summary.steps.size());
  for (const StepTime& step : summary.steps) durations.emplace_back(step.getTimeNs());
  return durations;
}

/// Without steps, the launch count of the top kernel is the only measure of the work done.
void appendWorkMismatchNotice(const RunComparison& comparison, std::vector<Notice>& notices) {
  const RunSummary& before = *comparison.before;
  if (comparison.basis == RunTimeBasis::Step) {
    if (before.steps.size() == comparison.after->steps.size()) return;
    notices.push_back(
        {"different_work",
         i18nLater("The runs have {0} and {1} steps, so only their times per step are comparable.",
                   before.steps.size(), comparison.after->steps.size())});
    return;
  }
  if (before.kernels.empty()) return;
  const NamedTimeChange& top =
      *std::ranges::find(comparison.kernels, before.kernels.front().kernel, &NamedTimeChange::name);
  if (top.afterLaunchCount == 0 || top.afterLaunchCount == top.beforeLaunchCount) return;
  const auto formatTimePerLaunch = [](Value ns, std::uint64_t count) {
    return formatDuration(ns / static_cast<double>(count));
  };
  notices.push_back(
      {"different_work",
       i18nLater("The runs may not do the same work: {0} has {1} launches before and {2} after. "
                 "Per launch of it, the run takes {3} before and {4} after.",
                 top.shortName, formatCount(top.beforeLaunchCount),
                 formatCount(top.afterLaunchCount),
                 formatTimePerLaunch(comparison.durations.beforeNs, top.beforeLaunchCount),
                 formatTimePerLaunch(comparison.durations.afterNs, top.afterLaunchCount))});
}

/// Whether two traces are windows of one length, in which different amounts of work were done.
bool areEqualWindows(const RunComparison& comparison) {
  constexpr double kMaxSpanDifference = 0.01;
  constexpr double kMinCountDifference = 0.05;
  if (comparison.basis != RunTimeBasis::Span || comparison.before->kernels.empty()) return false;
  const NamedTimeChange& top = *std::ranges::find(
      comparison.kernels, comparison.before->kernels.front().kernel, &NamedTimeChange::name);
  const double countRatio =
      static_cast<double>(top.afterLaunchCount) / static_cast<double>(top.beforeLaunchCount);
  return top.afterLaunchCount > 0 && std::abs(countRatio - 1) > kMinCountDifference &&
         std::abs(comparison.durations.speedup.getNumberOr(0) - 1) < kMaxSpanDifference;
}

std::vector<Notice> collectRunComparisonNotices(const RunComparison& comparison) {
  const Run& before = *comparison.before->run;
  const Run& after = *comparison.after->run;
  std::vector<Notice> notices;
  if (!before.device.empty() && !after.device.empty() && before.device != after.device)
    notices.push_back(
        {"different_device", i18nLater("The runs are from different devices: {0} and {1}.",
                                       before.device, after.device)});
  appendWorkMismatchNotice(comparison, notices);
  for (const Run* run : {&before, &after}) {
    for (const Notice& notice : run->notices)
      notices.push_back({notice.code, i18nLater("{0}: {1}", getBaseName(run->path), notice.text)});
  }
  return notices;
}

}  // namespace

RunComparison compareRuns(std::shared_ptr<const RunSummary> before,
                          std::shared_ptr<const RunSummary> after) {
  RunComparison result{std::move(before), std::move(after)};
  const RunSummary& first = *result.before;
  const RunSummary& second = *result.after;
  if (!first.steps.empty() && !second.steps.empty()) {
    result.basis = RunTimeBasis::Step;
  } else if (!first.time.spanNs.isNumber() || !second.time.spanNs.isNumber()) {
    result.basis = RunTimeBasis::KernelTime;
  }
  result.durations = compareDurations(collectComparedDurations(first, result.basis),
                                      collectComparedDurations(second, result.basis));
  result.kernels = compareRunKernels(first, second);
  result.ranges = compareRunRanges(first, second, RangeKind::Marked);
  result.operators = compareRunRanges(first, second, RangeKind::Operator);
  if (areEqualWindows(result)) result.durations.speedup = {};
  result.notices = collectRunComparisonNotices(result);
  return result;
}

std::vector<RunPair> pairRuns(const std::vector<RunPtr>& before, const std::vector<RunPtr>& after,
                              std::vector<Notice>& notices) {
  const std::size_t pairCount = std::min(before.size(), after.size());
  std::vector<RunPair> pairs;
  for (const RunPtr& run : before) {
    const auto match = std::ranges::find(after, run->gpu, &Run::gpu);
    if (match != after.end()) pairs.push_back({run, *match});
  }
  if (pairs.size() < pairCount) {
    pairs.clear();
    for (std::size_t i = 0; i < pairCount; ++i) pairs.push_back({before[i], after[i]});
  }
  if (before.size() != after.size()) {
    notices.push_back(
        {"unpaired_gpus",
         i18nLater(
             "The traces have {0} and {1} GPUs; those without a counterpart are not compared.",
             before.size(), after.size())});
  }
  return pairs;
}

}  // namespace stallscope
