#include "core/analysis/compare/compared_side.h"

#include <algorithm>
#include <iterator>
#include <string_view>
#include <vector>

#include "core/analysis/launch/imbalance.h"
#include "core/metrics/bound.h"
#include "core/metrics/providers.h"

namespace stallscope {

Value evaluateRuleCondition(LaunchScope& scope, std::string_view id) {
  for (const RuleDef& rule : scope.getVendorConfig().rules) {
    if (rule.id == id) return scope.getValue(rule.when);
  }
  return {};
}

Value computeChangePct(Value before, Value after) {
  if (before.isNumber() && before.getNumber() == after.getNumber()) return 0.0;
  return 100 * (after - before) / before;
}

const Finding* findFiredRule(const Analysis& analysis, std::string_view rule) {
  for (const std::vector<Finding>* list : {&analysis.findings, &analysis.suggestions}) {
    const auto found = std::ranges::find(*list, rule, &Finding::rule);
    if (found != list->end()) return &*found;
  }
  return nullptr;
}

std::vector<Finding> findAbsentFindings(const Analysis& from, const AnalyzedSide& other) {
  const auto isAbsent = [&](const Finding& finding) {
    if (std::ranges::contains(other.analysis.findings, finding.rule, &Finding::rule)) return false;
    if (const Finding* suggestion = findFiredRule(other.analysis, finding.rule))
      return suggestion->remedy != finding.remedy && suggestion->title != finding.title;
    const Value condition = evaluateRuleCondition(other.scope, finding.rule);
    return !condition.isNotCollected() && !condition.isTrue();
  };
  std::vector<Finding> absent;
  std::ranges::copy_if(from.findings, std::back_inserter(absent), isAbsent);
  return absent;
}

bool differsBy(Value before, Value after, double share) {
  return after > before * (1 + share) || before > after * (1 + share);
}

Value computeSpeedup(Value beforeNs, Value afterNs) {
  return beforeNs > 0 ? beforeNs / afterNs : Value();
}

}  // namespace stallscope
