#include "core/presentation/wording/wording.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/format.h"
#include "core/expr/operators.h"

namespace stallscope {

namespace {

constexpr std::size_t kMaxOutliersListed = 8;

std::string getLimitingUnitLabel(const Bound& bound) {
  if (!bound.unit.empty()) return bound.unit;
  return bound.isMemoryDominant() ? i18n("the memory system") : i18n("the compute units");
}

std::string explainNoVerdict(const Bound& bound) {
  if (bound.unknownReason == UnknownBoundReason::LaunchFailed)
    return i18n("No verdict: the launch failed");
  if (bound.unknownReason == UnknownBoundReason::AbovePeak) {
    return i18n("No verdict: a unit reads {0} of its peak",
                formatPercent(applyBinary(Op::Largest, bound.computePct, bound.memoryPct)));
  }
  return i18n("No verdict: compute utilization is {0}, memory utilization is {1}",
              formatPercent(bound.computePct), formatPercent(bound.memoryPct));
}

std::string formatHeadlineWithBusierUnit(const Bound& bound, const Share& unit) {
  const std::string figures =
      i18n("{0} of peak overall, with {1} at {2}",
           formatPercent(applyBinary(Op::Largest, bound.computePct, bound.memoryPct)), unit.label,
           formatPercent(unit.percent));
  switch (bound.kind) {
    case BoundKind::Unknown:
      return i18n("Undecided: {0}", figures);
    case BoundKind::Memory:
      return i18n("Memory bound: {0}", figures);
    case BoundKind::Compute:
      return i18n("Compute bound: {0}", figures);
    case BoundKind::Latency:
      return i18n("Latency bound: {0}", figures);
    default:
      return i18n("Balanced: {0}", figures);
  }
}

bool hasVerdict(const Bound& bound) {
  return bound.kind != BoundKind::Unknown || bound.isPartiallyExcluded();
}

std::string formatBaseBoundHeadline(const Bound& bound) {
  if (!hasVerdict(bound)) return explainNoVerdict(bound);
  if (const Share* busier = bound.findUnitAboveSummary())
    return formatHeadlineWithBusierUnit(bound, *busier);
  const std::string name = getLimitingUnitLabel(bound);
  const std::string percent =
      formatPercent(applyBinary(Op::Largest, bound.computePct, bound.memoryPct));
  switch (bound.kind) {
    case BoundKind::Unknown:
      return i18n("Not limited by {0}, at {1} of peak", name, percent);
    case BoundKind::Memory:
      return i18n("Memory bound: {0} at {1} of peak", name, percent);
    case BoundKind::Compute:
      return i18n("Compute bound: {0} at {1} of peak", name, percent);
    case BoundKind::Latency:
      return i18n("Latency bound: the busiest unit, {0}, is at {1} of peak", name, percent);
    default:
      return bound.onLoadStorePath
                 ? i18n("Balanced, on the load/store path: {0} at {1} of peak", name, percent)
                 : i18n("Balanced: compute at {0} and memory at {1} of peak",
                        formatPercent(bound.computePct), formatPercent(bound.memoryPct));
  }
}

std::string formatBaseBoundDetail(const Bound& bound) {
  const Share* busier = bound.findUnitAboveSummary();
  const bool latency = bound.kind == BoundKind::Latency;
  const bool explained =
      latency ? bound.gridTooSmall : bound.atLimit || bound.kind == BoundKind::Balanced;
  constexpr double kMinLimitingPct = 60;
  if (busier != nullptr && busier->percent >= kMinLimitingPct && hasVerdict(bound) && !explained) {
    return i18n(
        "The verdict follows the profiler's overall figure, which leaves out a part of this unit. "
        "The unit may still be the limit.");
  }
  switch (bound.kind) {
    case BoundKind::Unknown:
      return {};
    case BoundKind::Latency:
      return bound.gridTooSmall ? i18n("The grid is too small: it does not fill the GPU even once.")
                                : i18n(
                                      "No unit is near its peak throughput: there is too little "
                                      "parallel work to hide latency.");
    case BoundKind::Balanced:
      return bound.onLoadStorePath
                 ? i18n(
                       "Both figures come from loads and stores, so this is a "
                       "shared-memory or L1 limit, not arithmetic.")
                 : i18n(
                       "Both are busy, so a large gain needs less work on both. "
                       "The busiest unit: {0}.",
                       busier != nullptr ? busier->label : getLimitingUnitLabel(bound));
    default:
      return bound.atLimit
                 ? i18n("This unit is saturated: the kernel gets faster only with less work on it.")
                 : i18n(
                       "It is the busiest unit, but not saturated: stalls keep it below its peak "
                       "throughput.");
  }
}

std::string formatStallShareHeadline(const Bound& bound) {
  const Share& largest = bound.stallGroups[0];
  const std::string share =
      i18n("{0} take {1} of wave time", largest.label, formatPercent(largest.percent));
  switch (bound.kind) {
    case BoundKind::Memory:
      return i18n("Memory bound: {0}", share);
    case BoundKind::Compute:
      return i18n("Compute bound: {0}", share);
    case BoundKind::Latency:
      return i18n("Latency bound: {0}", share);
    default:
      return i18n("Balanced: {0}", share);
  }
}

std::string formatStallShareDetail(const Bound& bound) {
  const std::vector<Share>& groups = bound.stallGroups;
  return i18n(
      "The rest: {0} {1}, {2} {3}. This verdict comes from stall shares alone; only counters show "
      "whether a unit is saturated.",
      groups[1].label, formatPercent(groups[1].percent), groups[2].label,
      formatPercent(groups[2].percent));
}

std::string describeImbalanceShape(const Imbalance& unit) {
  const std::string high = formatPercent(unit.highPct);
  const std::string low = formatPercent(unit.lowPct);
  switch (unit.shape) {
    case ImbalanceShape::Symmetric:
      return i18n(
          "Uneven both ways: the average is {0} below the busiest, and the idlest {1} below the "
          "average.",
          high, low);
    case ImbalanceShape::Overloaded:
      return i18n("Some are overloaded: the average is {0} below the busiest.", high);
    case ImbalanceShape::Underused:
      return i18n("Some are underused: the idlest is {0} below the average.", low);
    default:
      return i18n("The work is spread evenly.");
  }
}

std::string describeOutliers(const Imbalance& result) {
  std::vector<UnitValue> outliers;
  std::copy_if(result.values.begin(), result.values.end(), std::back_inserter(outliers),
               [](const UnitValue& value) { return value.outlier; });
  if (outliers.empty()) return {};
  std::stable_sort(outliers.begin(), outliers.end(), [&](const UnitValue& a, const UnitValue& b) {
    return std::abs(a.value - result.avg) > std::abs(b.value - result.avg);
  });
  std::string names;
  for (std::size_t i = 0; i < std::min(outliers.size(), kMaxOutliersListed); ++i) {
    names += fmt::format("{}{} {} ({:+.0f}%)", i > 0 ? ", " : "", getUnitInstanceLabel(result),
                         outliers[i].index, 100 * (outliers[i].value / result.avg - 1));
  }
  return " " + i18n("Outliers: {0}.", outliers.size() > kMaxOutliersListed ? names + ", …" : names);
}

}  // namespace

std::string joinSummaryItems(std::vector<std::string> items) {
  std::erase(items, "");
  return fmt::format("{}", fmt::join(items, " · "));
}

std::string formatLaunchShape(const LaunchShape& shape) {
  const auto formatExtent = [](const Extent& extent, Value count) {
    if (extent[0] == 0) return count > 0 ? formatNumber(count) : "";
    const std::size_t axisCount = extent[2] > 1 ? 3 : extent[1] > 1 ? 2 : 1;
    return fmt::format("{}", fmt::join(extent.begin(), extent.begin() + axisCount, "×"));
  };
  const bool isAmd = shape.vendor == Vendor::Amd;
  std::vector<std::string> parts;
  if (const std::string grid = formatExtent(shape.grid, shape.blockCount); !grid.empty())
    parts.push_back(i18n("grid {0}", grid));
  if (const std::string block = formatExtent(shape.block, shape.threadsPerBlock); !block.empty())
    parts.push_back(isAmd ? i18n("workgroup {0}", block) : i18n("block {0}", block));
  if (shape.registersPerThread.isNumber()) {
    const std::string count = formatNumber(shape.registersPerThread);
    parts.push_back(isAmd ? i18n("{0} VGPRs+AGPRs", count) : i18n("{0} registers", count));
  }
  if (shape.sharedBytes.isNumber()) {
    const std::string size = formatValue(shape.sharedBytes, "B");
    parts.push_back(isAmd ? i18n("{0} LDS", size) : i18n("{0} shared memory", size));
  }
  return joinSummaryItems(std::move(parts));
}

std::string formatEvidenceLine(const std::vector<Evidence>& evidence) {
  std::vector<std::string> items;
  items.reserve(evidence.size());
  for (const Evidence& item : evidence)
    items.push_back(item.label + ": " + formatValue(item.value, item.unit));
  return joinSummaryItems(std::move(items));
}

std::string formatActivityNote(const std::vector<TimeSeries>& series) {
  constexpr double kMinCoverage = 0.95;
  double sampledNs = 0;
  for (const TimeSeries& each : series) {
    // Each sample covers the interval that it starts or ends.
    if (!each.timeNs.empty())
      sampledNs = std::max(
          sampledNs, each.timeNs.back() * (1 + 1.0 / static_cast<double>(each.timeNs.size())));
  }
  if (series.empty()) return {};
  const TimeSeries& first = series.front();
  if (sampledNs < first.kernelNs * kMinCoverage) {
    return i18n(
        "The samples cover {0} of the kernel's {1}. They come from a pass of their own, which was "
        "shorter or filled its buffer; --pm-sampling-buffer-size makes room for more.",
        formatDuration(sampledNs), formatDuration(first.kernelNs));
  }
  return first.hasKernelStart
             ? ""
             : i18n(
                   "The report does not say when the kernel began, so the time counts "
                   "from the first sample.");
}

std::string formatBoundHeadline(const Bound& bound) {
  if (!bound.stallGroups.empty()) return formatStallShareHeadline(bound);
  if (!bound.partial || !hasVerdict(bound)) return formatBaseBoundHeadline(bound);
  return i18n("{0} (partial)", formatBaseBoundHeadline(bound));
}

std::string formatBoundDetail(const Bound& bound) {
  if (!bound.stallGroups.empty()) return formatStallShareDetail(bound);
  if (bound.isPartiallyExcluded())
    return i18n(
        "The other units were not collected. One of them may be the limit, or else latency is.");
  if (!bound.partial || bound.kind == BoundKind::Unknown || bound.atLimit)
    return formatBaseBoundDetail(bound);
  return i18n("Only some units were collected. One of the others may be busier.");
}

std::string getMeasureLabel(const Imbalance& unit) {
  if (unit.measure == SpreadMeasure::Requests) return i18n("requests");
  if (unit.measure == SpreadMeasure::Samples) return i18n("samples");
  return unit.measure == SpreadMeasure::BusyTime ? i18n("busy time") : i18n("active cycles");
}

std::string formatImbalanceSummary(const Imbalance& unit) {
  if (unit.mergedChannels) {
    return i18n(
        "The profiler has counted some channels under the number of another, so their balance "
        "cannot be judged.");
  }
  if (unit.withinSamplingNoise)
    return i18n("With so few samples, these differences may be sampling noise.");
  std::string summary = describeImbalanceShape(unit);
  if (unit.shape != ImbalanceShape::Even && unit.idlePct.isNumber()) {
    summary += " " + i18n("The average one waits for the busiest for {0} of the time.",
                          formatPercent(unit.idlePct));
  }
  summary += describeOutliers(unit);
  if (unit.expectedCount > unit.instanceCount) {
    summary += " " + i18n("Only {0} of {1} have a value.", formatNumber(unit.instanceCount),
                          formatNumber(unit.expectedCount));
  }
  return summary;
}

std::string formatImbalanceHeadline(const ImbalanceSet& set) {
  if (set.costliestIndex) {
    const Imbalance& unit = set.units[*set.costliestIndex];
    return i18n("{0}: uneven work leaves them idle for {1} of the time", getHardwareUnitLabel(unit),
                formatPercent(unit.idlePct));
  }
  std::string evaluatedUnits;
  const Imbalance* sms = nullptr;
  for (const Imbalance& unit : set.units) {
    if (!unit.idlePct.isNumber()) continue;
    evaluatedUnits += (evaluatedUnits.empty() ? "" : ", ") + getHardwareUnitLabel(unit);
    if (unit.unit == HardwareUnit::Sm) sms = &unit;
  }
  if (evaluatedUnits.empty()) return i18n("The balance of this launch is unknown");
  if (sms != nullptr && sms->expectedCount > sms->instanceCount) {
    return i18n("{0}: {1} lose little time to uneven work. The other {2} were not measured",
                getHardwareUnitLabel(*sms), formatNumber(sms->instanceCount),
                formatNumber(sms->expectedCount - sms->instanceCount));
  }
  // A thread trace does not record what fraction of the GPU it covers.
  if (sms != nullptr && sms->vendor == Vendor::Amd && sms->measure == SpreadMeasure::ActiveCycles)
    return i18n("{0}: the {1} that were traced lose little time to uneven work",
                getHardwareUnitLabel(*sms), formatNumber(sms->instanceCount));
  if (sms != nullptr) return i18n("No unit loses much time to uneven work");
  return i18n(
      "{0} lose little time to uneven work. The balance of the compute units was not measured",
      evaluatedUnits);
}

std::string formatGain(const Gain& gain) {
  if (!gain.percent.isNumber()) return gain.fromCode ? i18n("from the code alone") : "";
  if (gain.percent <= -1)
    return i18n("about {0}% more time", std::lround(-gain.percent.getNumber()));
  if (gain.highPct < 1) return i18n("under 1% less time");
  const long low = std::lround(gain.lowPct.getNumber());
  const long high = std::lround(gain.highPct.getNumber());
  if (gain.isUncertain()) return i18n("uncertain: up to {0}% less time", high);
  return low == high ? i18n("about {0}% less time", low) : i18n("{0}–{1}% less time", low, high);
}

std::string formatGainReasoning(const Gain& gain) {
  std::vector<std::string> sentences;
  if (gain.fromCode)
    sentences.push_back(i18n("This comes from the code alone: the report did not measure it."));
  if (!gain.percent.isNumber()) {
    sentences.push_back(gain.isExpected ? i18n("The counters for an estimate were not collected.")
                                        : gain.basis);
    return fmt::format("{}", fmt::join(sentences, " "));
  }
  if (gain.limiterAfter) {
    sentences.push_back(
        gain.afterNs.isNumber()
            ? i18n("The time model predicts {0} after this change. Next limiter: {1}.",
                   formatDuration(gain.afterNs), gain.limiterAfterLabel)
            : i18n("Next limiter: {0}", gain.limiterAfterLabel));
    return fmt::format("{}", fmt::join(sentences, " "));
  }
  sentences.push_back(gain.basis.empty()
                          ? i18n("{0} of the time is at stake.", formatPercent(gain.removablePct))
                          : i18n("{0} of the time is at stake: {1}.",
                                 formatPercent(gain.removablePct), gain.basis));
  if (gain.factor != 1)
    sentences.push_back(
        i18n("Such a change typically saves {0} of that.", formatPercent(100 * gain.factor)));
  if (gain.busyUnit) {
    sentences.push_back(
        i18n("It leaves another unit ({0}) with the same work, and that is already {1} busy.",
             gain.busyUnit->label, formatPercent(gain.busyUnit->percent)));
  }
  if (gain.emptyKernelNs.isNumber())
    sentences.push_back(
        i18n("Even an empty kernel takes about {0}.", formatDuration(gain.emptyKernelNs)));
  if (gain.percent < gain.removablePct)
    sentences.push_back(i18n("So expect about {0}%.", std::lround(gain.percent.getNumber())));
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace stallscope
