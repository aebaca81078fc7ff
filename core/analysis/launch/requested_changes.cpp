#include "core/analysis/launch/requested_changes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <set>

#include "core/advice/finding_text.h"
#include "core/advice/gain_prediction.h"
#include "core/advice/remedy.h"
#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/metrics/explain.h"

namespace stallscope {
namespace {

WhatIfStep makeInapplicableStep(const ChangeRequest& request, std::string reason) {
  return {.change = {request.rule, request.remedy,
                     request.remedy.empty() ? request.rule : request.rule + ":" + request.remedy},
          .applies = false,
          .reason = std::move(reason)};
}

std::string explainInapplicableRule(LaunchScope& scope, const Analysis& analysis,
                                    const RuleDef& rule) {
  if (const auto suppressed =
          std::ranges::find(analysis.suppressedRules, rule.id, &SuppressedRule::rule);
      suppressed != analysis.suppressedRules.end())
    return suppressed->reason;
  const Value condition = scope.getValue(rule.when);
  if (!condition.isNumber()) return i18n("The counters for its condition were not collected.");
  return condition.isTrue() ? i18n("It has no change whose effect on this kernel can be predicted.")
                            : i18n("This kernel does not have the problem that it solves.");
}

WhatIfStep resolveChangeRequest(LaunchScope& scope, const Analysis& analysis,
                                const ChangeRequest& request) {
  if (std::string reason = explainMissingWhatIf(analysis); !reason.empty())
    return makeInapplicableStep(request, std::move(reason));
  const std::vector<RuleDef>& rules = scope.getVendorConfig().rules;
  const auto rule = std::ranges::find(rules, request.rule, &RuleDef::id);
  if (rule == rules.end())
    return makeInapplicableStep(request, i18n("It is a rule for another vendor's GPUs."));
  const auto chosen =
      std::ranges::find(analysis.whatIf->changes, request.rule, &WhatIfChange::rule);
  if (chosen == analysis.whatIf->changes.end())
    return makeInapplicableStep(request, explainInapplicableRule(scope, analysis, *rule));
  if (request.remedy.empty() || request.remedy == chosen->remedy)
    return {.change = *chosen, .reason = chosen->noGainReason};

  const std::vector<RemedyDef> remedies = selectRemedies(scope, *rule);
  const auto remedy = std::ranges::find(remedies, request.remedy, &RemedyDef::id);
  if (remedy == remedies.end())
    return makeInapplicableStep(request, i18n("This remedy does not fit the kernel's code."));
  RuleMatch match{.rule = &*rule, .remedy = *remedy};
  assignGain(scope, &analysis.whatIf->model, analysis.bound, match);
  if (!match.transformation)
    return makeInapplicableStep(request,
                                explainInsignificantGain(scope, analysis.whatIf->model, match));
  return {{.rule = rule->id,
           .remedy = remedy->id,
           .title = expandTextTemplate(scope, remedy->title),
           .size = describeTransformationSize(scope, *remedy, *match.transformation),
           .location = chosen->location,
           .transformationId = remedy->transformation,
           .transformation = *match.transformation,
           .gain = match.gain,
           .advice = expandTextTemplate(scope, remedy->advice)}};
}

}  // namespace

void validateChangeRequest(const Config& config, const ChangeRequest& request) {
  std::set<std::string> ruleIds;
  std::set<std::string> remedyIds;
  for (const Vendor vendor : {Vendor::Nvidia, Vendor::Amd}) {
    for (const RuleDef& rule : config.getVendorConfig(vendor).rules) {
      ruleIds.insert(rule.id);
      if (rule.id != request.rule) continue;
      for (const RemedyDef& remedy : rule.remedies) remedyIds.insert(remedy.id);
    }
  }
  if (!ruleIds.contains(request.rule))
    throw InputError("--apply", "",
                     fmt::format("unknown rule \"{}\"; the rules are {}", request.rule,
                                 fmt::join(ruleIds, ", ")));
  if (request.remedy.empty() || remedyIds.contains(request.remedy)) return;
  throw InputError(
      "--apply", "",
      fmt::format("rule \"{}\" has no remedy \"{}\"; it has {}", request.rule, request.remedy,
                  remedyIds.empty() ? "none" : fmt::format("{}", fmt::join(remedyIds, ", "))));
}

std::vector<WhatIfStep> resolveChangeRequests(LaunchScope& scope, const Analysis& analysis,
                                              std::span<const ChangeRequest> requests) {
  std::vector<WhatIfStep> steps;
  for (const ChangeRequest& request : requests) {
    WhatIfStep step = resolveChangeRequest(scope, analysis, request);
    if (step.applies && std::ranges::any_of(steps, [&](const WhatIfStep& earlier) {
          return earlier.applies && isSameChange(earlier.change, step.change);
        }))
      step = makeInapplicableStep(request, i18n("An earlier step already makes this change."));
    steps.push_back(std::move(step));
  }
  return steps;
}

std::string explainMissingWhatIf(const Analysis& analysis) {
  if (!analysis.whatIf) return i18n("Too little was collected for a time model.");
  return analysis.whatIf->unavailableReason;
}

}  // namespace stallscope
