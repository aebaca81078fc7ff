#include "core/analysis/launch/time_split.h"

#include <algorithm>
#include <tuple>
#include "core/base/i18n.h"
#include "core/expr/operators.h"
#include "core/metrics/explain.h"

namespace stallscope {

std::vector<Share> computeTimeSplit(LaunchScope& scope) {
  const Value noIssue = scope.getValue("no_issue");
  if (!noIssue.isNumber()) return {{"unknown", i18n("not collected"), 100}};
  std::vector<Share> shares = {{"issuing", i18n("Issuing"), 100 - noIssue}};
  const StallShares& stalls = scope.getStalls();
  if (stalls.reasons.empty() || stalls.basis == StallBasis::WarpTime) {
    shares.push_back({"unknown", i18n("not collected"), noIssue});
    return shares;
  }
  for (const StallShare& stall : stalls.reasons) {
    shares.push_back({stall.reason, getStallReasonLabel(scope.getVendorConfig(), stall.reason),
                      scope.lookupByName("stall_time." + stall.reason)});
  }
  return shares;
}

std::vector<TimePart> computeTimeParts(const std::vector<SplitTime>& bars) {
  constexpr std::ptrdiff_t kColorCount = 7;
  std::vector<TimePart> parts;
  for (std::size_t bar = 0; bar < bars.size(); ++bar) {
    for (const Share& share : bars[bar].shares) {
      auto part = std::ranges::find(parts, share.id, &TimePart::id);
      if (part == parts.end())
        part = parts.insert(part, {share.id, share.label, std::vector<Value>(bars.size())});
      part->ns[bar] = bars[bar].ns * share.percent / 100;
    }
  }
  const auto sumTime = [](const TimePart& part) {
    double total = 0;
    for (const Value ns : part.ns) total += ns.getNumberOr(0);
    return total;
  };
  std::erase_if(parts, [&](const TimePart& part) { return sumTime(part) == 0; });
  const auto getSortKey = [&](const TimePart& part) {
    return std::tuple(part.id != "issuing", part.isRemainder(), -sumTime(part));
  };
  std::stable_sort(parts.begin(), parts.end(), [&](const TimePart& a, const TimePart& b) {
    return getSortKey(a) < getSortKey(b);
  });
  const auto unknown = std::ranges::find_if(parts, &TimePart::isRemainder);
  if (unknown - parts.begin() <= kColorCount) return parts;
  TimePart remainder{"other", i18n("Other reasons"), std::vector<Value>(bars.size())};
  for (auto part = parts.begin() + kColorCount; part != unknown; ++part) {
    for (std::size_t bar = 0; bar < bars.size(); ++bar)
      remainder.ns[bar] = applyBinary(Op::Total, remainder.ns[bar], part->ns[bar]);
  }
  parts.insert(parts.erase(parts.begin() + kColorCount, unknown), std::move(remainder));
  return parts;
}

}  // namespace stallscope
