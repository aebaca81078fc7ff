#include "core/advice/rule_matching.h"

#include <algorithm>
#include <map>
#include <optional>

#include "core/advice/remedy.h"
#include "core/metrics/explain.h"

namespace stallscope {
namespace {

bool lacksEvidence(LaunchScope& scope, const RuleDef& rule) {
  const bool hasNone = !rule.evidence.empty() &&
                       std::none_of(rule.evidence.begin(), rule.evidence.end(),
                                    [&](MetricId name) { return scope.lookup(name).isNumber(); });
  return hasNone || referencesMissingValue(scope, rule.title) ||
         referencesMissingValue(scope, rule.text);
}

using RuleOverrideMap = std::map<const RuleDef*, const RuleDef*>;

/// Null if `rule` is not overridden. An overridden rule cannot override another.
const RuleDef* findOverridingRule(const RuleDef* rule,
                                  const std::vector<const RuleDef*>& candidates,
                                  RuleOverrideMap& cache) {
  const auto [entry, isNew] = cache.try_emplace(rule, nullptr);
  for (const RuleDef* other : candidates) {
    if (!isNew || entry->second != nullptr) break;
    if (other != rule && std::ranges::contains(other->overrules, rule->id) &&
        findOverridingRule(other, candidates, cache) == nullptr)
      entry->second = other;
  }
  return entry->second;
}

std::optional<SuppressionCause> findSuppressionCause(LaunchScope& scope, const RuleDef& rule,
                                                     bool hasRemedy) {
  if (scope.isConditionTrue(rule.exemption.unless)) return SuppressionCause::Exemption;
  if (rule.optimizedOnly && scope.getLaunch().debugBuild.value_or(false))
    return SuppressionCause::DebugBuild;
  if (!hasRemedy) return SuppressionCause::NotUserCode;
  if (lacksEvidence(scope, rule)) return SuppressionCause::NoEvidence;
  return std::nullopt;
}

}  // namespace

RuleMatches matchRules(LaunchScope& scope, std::span<const RuleDef> rules) {
  RuleMatches result;
  std::vector<const RuleDef*> candidates;
  for (const RuleDef& rule : rules) {
    const bool isIndicated = scope.isConditionTrue(rule.when);
    if (!isIndicated && !scope.isConditionTrue(rule.applies)) continue;
    std::vector<RemedyDef> remedies = selectRemedies(scope, rule);
    if (const auto cause = findSuppressionCause(scope, rule, !remedies.empty())) {
      if (isIndicated) result.suppressed.push_back({&rule, *cause});
      continue;
    }
    if (isIndicated) candidates.push_back(&rule);
    RemedyDef first = std::move(remedies.front());
    remedies.erase(remedies.begin());
    result.matches.push_back({&rule, std::move(first), std::move(remedies), isIndicated});
  }
  RuleOverrideMap cache;
  std::erase_if(result.matches, [&](const RuleMatch& match) {
    const RuleDef* overrulingRule = findOverridingRule(match.rule, candidates, cache);
    if (overrulingRule != nullptr)
      result.suppressed.push_back({match.rule, SuppressionCause::Overruled, overrulingRule});
    return overrulingRule != nullptr;
  });
  return result;
}

}  // namespace stallscope
