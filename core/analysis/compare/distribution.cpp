#include "core/analysis/compare/distribution.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/application/kernels.h"
#include "core/analysis/compare/compared_side.h"
#include "core/expr/statistics.h"

namespace stallscope {
namespace {

constexpr double kMaxNoiseShare = 0.25;

Value computeRelativeInterquartileRange(std::span<const Value> values) {
  return (computeQuantile(values, 0.75) - computeQuantile(values, 0.25)) /
         computeQuantile(values, 0.5);
}

/// Half-width of the 95% confidence interval of a median, as in a notched box plot.
double computeMedianUncertainty(Value interquartileRange, std::size_t sampleCount) {
  return 1.58 * interquartileRange.getNumberOr(0) / std::sqrt(static_cast<double>(sampleCount));
}

double computeNoiseShare(std::span<const Value> before, std::span<const Value> after) {
  // A single launch is assumed to vary as the launches of the other side do.
  const auto computeUncertainty = [](std::span<const Value> side, std::span<const Value> other) {
    return computeMedianUncertainty(
        computeRelativeInterquartileRange(side.size() > 1 ? side : other), side.size());
  };
  double noise = computeUncertainty(before, after) + computeUncertainty(after, before);
  // Launches of different problem sizes spread widely without noise. Their paired ratios do not.
  if (before.size() == after.size()) {
    std::vector<Value> ratios;
    ratios.reserve(before.size());
    for (std::size_t i = 0; i < before.size(); ++i) ratios.push_back(before[i] / after[i]);
    noise = std::min(noise, 2 * computeMedianUncertainty(computeRelativeInterquartileRange(ratios),
                                                         ratios.size()));
  }
  return std::clamp(noise, kMinNoiseShare, kMaxNoiseShare);
}

std::vector<KernelGroup> groupPairedLaunches(const Report& report,
                                             std::span<const LaunchPair> pairs,
                                             std::size_t LaunchPair::* side, bool includeUnpaired) {
  if (includeUnpaired) return groupLaunchesByKernel(report);
  std::vector<std::size_t> launches;
  launches.reserve(pairs.size());
  for (const LaunchPair& pair : pairs) launches.push_back(pair.*side);
  return groupLaunchesByKernel(report, launches);
}

std::vector<Value> collectGroupDurations(const Report& report, const KernelGroup& group) {
  std::vector<Value> durations;
  durations.reserve(group.launches.size());
  for (const std::size_t index : group.launches)
    durations.push_back(report.launches[index].durationNs);
  return durations;
}

}  // namespace

DurationChange compareDurations(std::vector<Value> beforeNs, std::vector<Value> afterNs) {
  for (std::vector<Value>* side : {&beforeNs, &afterNs})
    std::erase_if(*side, [](Value duration) { return !duration.isNumber(); });
  DurationChange change{beforeNs.size(), afterNs.size(), computeQuantile(beforeNs, 0.5),
                        computeQuantile(afterNs, 0.5)};
  change.speedup = computeSpeedup(change.beforeNs, change.afterNs);
  if (!change.speedup.isNumber() || !change.isDistribution()) return change;
  const double noise = computeNoiseShare(beforeNs, afterNs);
  change.noisePct = 100 * noise;
  if (!differsBy(change.beforeNs, change.afterNs, noise)) change.speedup = 1;
  return change;
}

std::vector<KernelChange> compareEachPair(const Report& before, const Report& after,
                                          std::span<const LaunchPair> pairs) {
  std::vector<KernelChange> changes;
  changes.reserve(pairs.size());
  for (const LaunchPair& pair : pairs)
    changes.push_back({pair, compareDurations({before.launches[pair.before].durationNs},
                                              {after.launches[pair.after].durationNs})});
  return changes;
}

std::vector<KernelChange> compareKernels(const Report& before, const Report& after,
                                         std::span<const LaunchPair> pairs, bool includeUnpaired) {
  const std::vector<KernelGroup> afterGroups =
      groupPairedLaunches(after, pairs, &LaunchPair::after, includeUnpaired);
  std::vector<const KernelGroup*> afterGroupByKernel(after.kernels.size());
  for (const KernelGroup& group : afterGroups)
    afterGroupByKernel[after.launches[group.typicalLaunch].kernel] = &group;
  std::vector<const KernelGroup*> partnerByKernel(before.kernels.size());
  for (const LaunchPair& pair : pairs)
    partnerByKernel[before.launches[pair.before].kernel] =
        afterGroupByKernel[after.launches[pair.after].kernel];

  std::vector<KernelChange> changes;
  for (const KernelGroup& group :
       groupPairedLaunches(before, pairs, &LaunchPair::before, includeUnpaired)) {
    const KernelGroup* partner = partnerByKernel[before.launches[group.typicalLaunch].kernel];
    if (partner == nullptr) continue;
    changes.push_back({{group.typicalLaunch, partner->typicalLaunch},
                       compareDurations(collectGroupDurations(before, group),
                                        collectGroupDurations(after, *partner))});
  }
  return changes;
}

}  // namespace stallscope
