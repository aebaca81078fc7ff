#pragma once

#include <string_view>
#include <vector>

#include "core/analysis/launch/analysis.h"
#include "core/metrics/launch_scope.h"
#include "core/model/report.h"

// Per-launch queries shared by comparisons and regression gates.
namespace stallscope {

/// Not collected also if this vendor has no such rule.
Value evaluateRuleCondition(LaunchScope& scope, std::string_view id);

Value computeChangePct(Value before, Value after);

struct AnalyzedSide {
  const Analysis& analysis;
  LaunchScope& scope;
};

/// The finding or suggestion of `rule`; null if it did not fire or was suppressed.
const Finding* findFiredRule(const Analysis& analysis, std::string_view rule);

/// The findings of `from` that `other` lacks: the new ones if `from` is the later launch, else the
/// resolved ones. `other` lacks a finding if the rule's condition is false there, or if the rule
/// gives only a suggestion there, with another remedy and title. A finding that only ranks lower,
/// or whose condition is not collected, is neither resolved nor new.
std::vector<Finding> findAbsentFindings(const Analysis& from, const AnalyzedSide& other);

/// Durations that differ by less than this share count as unchanged.
inline constexpr double kMinNoiseShare = 0.005;

/// Whether the larger value exceeds the smaller by more than `share`.
bool differsBy(Value before, Value after, double share);

Value computeSpeedup(Value beforeNs, Value afterNs);

}  // namespace stallscope
