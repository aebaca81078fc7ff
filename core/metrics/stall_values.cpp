#include "core/metrics/stall_values.h"

#include <algorithm>

#include "core/expr/operators.h"
#include "core/vendor/nvidia/stall_counters.h"

namespace stallscope {

namespace {

struct ReasonNames {
  MetricId share;
  MetricId time;
  MetricId significance;
};

const ReasonNames& getReasonMetricIds(const std::string& reason) {
  thread_local std::unordered_map<std::string, ReasonNames> cache;
  const auto [entry, isNew] = cache.try_emplace(reason);
  if (isNew)
    entry->second = {internMetricName("stall." + reason), internMetricName("stall_time." + reason),
                     internMetricName("matters." + reason)};
  return entry->second;
}

StallShares computeStallSharesFromQuantities(LaunchScope& scope) {
  StallShares result;
  for (const QuantityDef& quantity : scope.getVendorConfig().quantities) {
    if (!quantity.id.starts_with("stall.")) continue;
    const Value percent = scope.lookupByName(quantity.id);
    if (percent.isNumber()) result.reasons.push_back({quantity.id.substr(6), percent});
  }
  if (!result.reasons.empty()) result.basis = StallBasis::WaveTime;
  return result;
}

StallShares computeStallShares(LaunchScope& scope) {
  StallShares result =
      scope.getLaunch().vendor == Vendor::Amd
          ? computeStallSharesFromQuantities(scope)
          : computeNvidiaStallShares(scope.getLaunch(), scope.getValue("warp_time.per_issue"),
                                     scope.getValue("warp_time.sampled"));
  std::sort(result.reasons.begin(), result.reasons.end(),
            [](const StallShare& a, const StallShare& b) {
              const double first = a.percent.orElse(a.raw).getNumberOr(0);
              const double second = b.percent.orElse(b.raw).getNumberOr(0);
              return first != second ? first > second : a.reason < b.reason;
            });
  return result;
}

}  // namespace

void provideStalls(LaunchScope& scope, ProviderResults& output) {
  const StallShares& stalls = output.stalls = computeStallShares(scope);
  if (stalls.reasons.empty()) return;
  const Value noIssue = scope.getValue("no_issue");
  const Value exceedsIdleThreshold =
      applyBinary(Op::GreaterEqual, noIssue, scope.getLimit("no_issue_matters"));
  const double minSharePct = scope.getLimit("stall_matters");
  const bool isShareOfStalls =
      stalls.basis == StallBasis::Stalls || stalls.basis == StallBasis::Samples;
  for (const StallShare& share : stalls.reasons) {
    const ReasonNames& names = getReasonMetricIds(share.reason);
    const Value exceedsShareThreshold = applyBinary(Op::GreaterEqual, share.percent, minSharePct);
    output.defineValue(names.share, share.percent, share.sourceMetric);
    output.defineValue(names.time, isShareOfStalls ? share.percent * noIssue / 100 : share.percent,
                       share.sourceMetric);
    output.defineValue(names.significance,
                       applyBinary(Op::And, exceedsShareThreshold, exceedsIdleThreshold),
                       share.sourceMetric);
  }
  output.defineValue(internMetricName("stall.not_selected"), stalls.notSelected.percent,
                     stalls.notSelected.sourceMetric);
  output.defineValue("stalls.complete", stalls.basis != StallBasis::WarpTime ? 1.0 : 0.0);
  if (stalls.basis != StallBasis::WarpTime)
    output.defineValue("stalls.leading", stalls.reasons.front().percent);
}

}  // namespace stallscope
