#include "core/advice/remedy.h"

#include <algorithm>

#include "core/advice/kernel_language.h"
#include "core/metrics/explain.h"
#include "core/metrics/launch_facts.h"

namespace stallscope {

namespace {

RemedyDef applyRuleDefaults(RemedyDef remedy, const RuleDef& rule, Audience audience,
                            LaunchScope& scope) {
  if (remedy.transformation.empty()) remedy.transformation = rule.transformation;
  if (remedy.factor.empty()) remedy.factor = rule.factor;
  if (remedy.parentIds.empty()) remedy.parentIds = rule.parentIds;
  if (remedy.title.empty()) remedy.title = rule.title;
  // The rule's caveat and sketch belong to the rule's advice.
  if (remedy.advice.empty()) {
    remedy.advice = rule.advice;
    if (remedy.caveat.empty()) remedy.caveat = rule.caveat;
    if (remedy.before.empty() && audience == Audience::Source) {
      remedy.before = rule.before;
      remedy.after = rule.after;
    }
  }
  if (audience == Audience::Source && !isCudaOrHipKernel(scope.getLaunch())) {
    remedy.before.clear();
    remedy.after.clear();
  }
  return remedy;
}

}  // namespace

std::vector<RemedyDef> selectRemedies(LaunchScope& scope, const RuleDef& rule) {
  const Audience audience = classifyAudience(scope.getLaunch(), scope.getVendorConfig());
  std::vector<RemedyDef> remedies;
  for (const RemedyDef& remedy : rule.remedies) {
    if (remedy.audience == audience && scope.passesCondition(remedy.when) &&
        !referencesMissingValue(scope, remedy.advice))
      remedies.push_back(applyRuleDefaults(remedy, rule, audience, scope));
  }
  if (remedies.empty() && (rule.remedies.empty() || audience == Audience::Source))
    remedies.push_back(applyRuleDefaults({}, rule, audience, scope));
  return remedies;
}

}  // namespace stallscope
