#include "core/analysis/compare/compare.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <string_view>

#include "core/analysis/compare/compared_side.h"
#include "core/analysis/launch/time_split.h"
#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/metrics/explain.h"

namespace stallscope {
namespace {

constexpr double kClockTolerance = 0.05;

std::optional<PairedNode> buildPairedTree(LaunchScope& before, LaunchScope& after) {
  const Value beforeNs = before.getLaunch().durationNs;
  const Value afterNs = after.getLaunch().durationNs;
  const Value beforeStalled = before.getValue("no_issue");
  const Value afterStalled = after.getValue("no_issue");
  if (!beforeStalled.isNumber() && !afterStalled.isNumber()) return std::nullopt;
  const auto makePairedNode = [&](std::string id, std::string label, Value beforePct,
                                  Value afterPct) {
    return PairedNode{
        std::move(id), std::move(label), beforeNs * beforePct / 100, afterNs * afterPct / 100,
        beforePct,     afterPct};
  };
  PairedNode stalled = makePairedNode(
      "no_issue", buildEvidence(after, QuantityId("no_issue").getMetricId(), false).label,
      beforeStalled, afterStalled);
  for (LaunchScope* side : {&after, &before}) {
    for (const Share& share : computeTimeSplit(*side)) {
      const std::string id = "stall." + share.id;
      const bool listed = std::any_of(stalled.children.begin(), stalled.children.end(),
                                      [&](const PairedNode& node) { return node.id == id; });
      if (listed || share.id == "issuing" || share.id == "unknown" || !(share.percent > 0))
        continue;
      const std::string name = "stall_time." + share.id;
      stalled.children.push_back(
          makePairedNode(id, share.label, before.lookupByName(name), after.lookupByName(name)));
    }
  }
  const auto getMaxNs = [](const PairedNode& node) {
    return std::max(node.beforeNs.getNumberOr(0), node.afterNs.getNumberOr(0));
  };
  std::stable_sort(
      stalled.children.begin(), stalled.children.end(),
      [&](const PairedNode& a, const PairedNode& b) { return getMaxNs(a) > getMaxNs(b); });
  PairedNode root = makePairedNode("duration", i18n("Duration"), 100, 100);
  root.children = {std::move(stalled), makePairedNode("issuing", i18n("Issuing"),
                                                      100 - beforeStalled, 100 - afterStalled)};
  return root;
}

std::vector<Change> computeKeyMetricChanges(LaunchScope& before, LaunchScope& after) {
  std::vector<Change> changes;
  for (Evidence& metric : buildEvidence(after, after.getVendorConfig().getList("compare"), false)) {
    const Value baseline = before.lookupByName(metric.name);
    if (!baseline.isNumber() && !metric.value.isNumber()) continue;
    changes.push_back({std::move(metric.name), std::move(metric.label), "", std::move(metric.unit),
                       baseline, metric.value, computeChangePct(baseline, metric.value)});
  }
  return changes;
}

std::vector<Change> computeTableChanges(const Launch& before, const Launch& after,
                                        const ConfigPtr& config, Normalization mode) {
  const auto buildTables = [&](const Launch& launch) {
    return TableSource(makeInMemoryReport("", "", {launch}), {0}, config)
        .buildTables({mode})
        .tables;
  };
  const auto hasSingleValue = [](const Table& table) {
    return !table.columns.empty() && (table.columns[0] == "Avg" || table.columns[0] == "Value");
  };
  std::map<std::string, Value> baseline;
  for (const Table& table : buildTables(before)) {
    for (const TableRow& row : table.rows) {
      if (hasSingleValue(table)) baseline[table.id + "/" + row.metric] = row.cells[0].value;
    }
  }
  std::vector<Change> changes;
  for (const Table& table : buildTables(after)) {
    for (const TableRow& row : table.rows) {
      const auto baselineEntry = baseline.find(table.id + "/" + row.metric);
      if (baselineEntry == baseline.end() || !baselineEntry->second.isNumber() ||
          !row.cells[0].value.isNumber())
        continue;
      changes.push_back({baselineEntry->first, row.label, table.id + " " + table.title, row.unit,
                         baselineEntry->second, row.cells[0].value,
                         computeChangePct(baselineEntry->second, row.cells[0].value)});
    }
  }
  return changes;
}

std::vector<Value> collectKernelDurations(const ComparedLaunch& side) {
  const std::uint32_t kernel = side.report.launches.at(side.launch.index).kernel;
  std::vector<Value> durations;
  for (const LaunchSummary& launch : side.report.launches) {
    if (launch.kernel == kernel && launch.durationNs.isNumber())
      durations.push_back(launch.durationNs);
  }
  return durations;
}

/// Appends the notices of both launches to the comparison's warnings.
void appendLaunchWarnings(Comparison& comparison) {
  for (const Notice& notice : comparison.before.notices)
    comparison.warnings.push_back({notice.code, i18n("Before: {0}", notice.text)});
  for (const Notice& notice : comparison.after.notices)
    comparison.warnings.push_back({notice.code, i18n("After: {0}", notice.text)});
}

}  // namespace

std::vector<Notice> collectComparisonWarnings(LaunchScope& before, LaunchScope& after) {
  const Launch& a = before.getLaunch();
  const Launch& b = after.getLaunch();
  const auto formatBothValues = [&](QuantityId name, std::string_view unit) {
    return formatValue(before.getValue(name), unit) + " → " +
           formatValue(after.getValue(name), unit);
  };
  const auto differs = [&](QuantityId name, double share) {
    return differsBy(before.getValue(name), after.getValue(name), share);
  };
  std::vector<Notice> warnings;
  if (a.vendor != b.vendor) {
    warnings.push_back(
        {"different_vendor",
         i18n("The launches ran on different vendors' GPUs. Time and key figures are compared; "
              "their stall reasons and tables have nothing in common.")});
  }
  if (a.device != b.device && !a.device.empty() && !b.device.empty()) {
    warnings.push_back(
        {"different_device", i18n("The devices differ: {0} → {1}.", a.device, b.device)});
  }
  if (differs("clock", kClockTolerance))
    warnings.push_back(
        {"different_clock", i18n("The clocks differ: {0}.", formatBothValues("clock", "Hz"))});
  if (a.debugBuild && b.debugBuild && *a.debugBuild != *b.debugBuild) {
    warnings.push_back({"different_build", i18n("Only one side is a debug build.")});
  }
  // Tuning often changes the grid but seldom the data, so a grid change alone is inconclusive.
  const bool sameData = (before.getValue("dram_bytes") + after.getValue("dram_bytes")).isNumber() &&
                        !differs("dram_bytes", 0.1);
  // With the same grid, a larger problem needs more instructions; more DRAM traffic alone may come
  // from lower reuse.
  const Value work = after.getValue("instructions") / before.getValue("instructions");
  const bool sameWork =
      work.isNumber() &&
      !(after.getValue("dram_bytes") > before.getValue("dram_bytes") ? work > 1.5 : work < 1 / 1.5);
  const bool sameGrid = before.getValue("warps_launched").isNumber() &&
                        after.getValue("warps_launched").isNumber() &&
                        !differs("warps_launched", 0);
  if ((differs("warps_launched", 0) && !sameData) ||
      (differs("dram_bytes", 0.5) && !(sameGrid && sameWork))) {
    warnings.push_back(
        {"different_size",
         i18n("The problem size may differ. Warps launched: {0}. DRAM traffic: {1}.",
              formatBothValues("warps_launched", ""), formatBothValues("dram_bytes", "bytes"))});
  }
  if (before.lookupByName("stalls.complete").isTrue() !=
      after.lookupByName("stalls.complete").isTrue()) {
    warnings.push_back(
        {"different_counters", i18n("Only one side has all stall reasons. What the other cannot "
                                    "judge counts as neither resolved nor new.")});
  }
  return warnings;
}

Value computeChangeAmount(const Change& change) {
  return change.unit == "%" ? change.after - change.before : change.changePct;
}

std::string formatChange(const Change& change) {
  const Value amount = computeChangeAmount(change);
  if (!amount.isNumber()) return "–";
  const bool isZero = std::abs(amount.getNumber()) < 0.05;
  const std::string digits =
      (amount > 0 && !isZero ? "+" : "") + formatFixed(isZero ? 0 : amount.getNumber(), 1);
  return change.unit == "%" ? i18n("{0} points", digits) : digits + "%";
}

Comparison compareLaunches(const ComparedLaunch& before, const ComparedLaunch& after,
                           const ConfigPtr& config, Normalization normalization,
                           const std::stop_token& stop) {
  LaunchScope beforeScope(before.report, before.launch, *config);
  LaunchScope afterScope(after.report, after.launch, *config);
  Comparison result{analyzeLaunch(beforeScope, {.stop = stop}),
                    analyzeLaunch(afterScope, {.stop = stop})};
  result.speedup = computeSpeedup(before.launch.durationNs, after.launch.durationNs);
  result.headline = formatSpeedupHeadline(before.launch.durationNs, after.launch.durationNs);
  result.tree = buildPairedTree(beforeScope, afterScope);
  result.changes = computeKeyMetricChanges(beforeScope, afterScope);
  throwIfStopped(stop);
  if (before.launch.vendor == after.launch.vendor)
    result.tableChanges = computeTableChanges(before.launch, after.launch, config, normalization);
  result.resolved = findAbsentFindings(result.before, {result.after, afterScope});
  result.added = findAbsentFindings(result.after, {result.before, beforeScope});
  result.warnings = collectComparisonWarnings(beforeScope, afterScope);
  appendLaunchWarnings(result);
  throwIfStopped(stop);
  result.instructions = computeInstructionDiff(beforeScope, afterScope);
  return result;
}

std::string formatMedianHeadline(const ComparedLaunch& before, const ComparedLaunch& after) {
  const std::vector<Value> baseline = collectKernelDurations(before);
  const std::vector<Value> current = collectKernelDurations(after);
  const auto isSame = [](Value a, Value b) { return a.getNumber() == b.getNumber(); };
  if (baseline.empty() || current.empty() || baseline.size() + current.size() == 2 ||
      std::equal(baseline.begin(), baseline.end(), current.begin(), current.end(), isSame)) {
    return {};
  }
  return i18n("By the median of all launches ({0} before, {1} after): {2}",
              formatCount(baseline.size()), formatCount(current.size()),
              formatDurationChange(compareDurations(baseline, current)));
}

std::string formatDurationChange(const DurationChange& change) {
  // Inside the noise band, the ratio of the medians is not a result.
  if (change.speedup.getNumberOr(0) == 1)
    return i18n("No change: {0}",
                formatDuration(change.beforeNs) + " → " + formatDuration(change.afterNs));
  if (!change.speedup.isNumber())
    return i18n("No speedup can be given: {0}",
                formatDuration(change.beforeNs) + " → " + formatDuration(change.afterNs));
  return formatSpeedupHeadline(change.beforeNs, change.afterNs);
}

void applyMedianHeadline(Comparison& comparison, const DurationChange& change) {
  if (!change.noisePct.isNumber()) return;
  comparison.headline = formatDurationChange(change);
  comparison.medians = i18n(
      "These are the medians of {0} launches before and {1} after, with a noise band of ±{2}%. The "
      "rest compares the typical launch of each side",
      formatCount(change.beforeCount), formatCount(change.afterCount),
      formatFixed(change.noisePct.getNumber(), 1));
}

std::string formatSpeedupHeadline(Value beforeNs, Value afterNs) {
  const Value speedup = computeSpeedup(beforeNs, afterNs);
  const std::string times = formatDuration(beforeNs) + " → " + formatDuration(afterNs);
  if (!speedup.isNumber()) return i18n("No speedup can be given: {0}", times);
  if (!differsBy(beforeNs, afterNs, kMinNoiseShare)) return i18n("No change: {0}", times);
  return speedup > 1 ? i18n("{0}× faster: {1}", formatFixed(speedup.getNumber(), 2), times)
                     : i18n("{0}× slower: {1}", formatFixed(1 / speedup.getNumber(), 2), times);
}

}  // namespace stallscope
