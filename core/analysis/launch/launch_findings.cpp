#include "core/analysis/launch/launch_findings.h"

#include <algorithm>
#include <memory>

#include "core/advice/finding_locations.h"
#include "core/advice/finding_text.h"
#include "core/advice/gain_prediction.h"
#include "core/advice/rule_ranking.h"
#include "core/analysis/launch/suggestion_nodes.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/metrics/explain.h"
#include "core/program/code_location.h"

namespace stallscope {
namespace {

Finding buildSuggestion(LaunchScope& scope, const AnalysisOptions& options, Analysis& analysis,
                        const RuleMatch& match) {
  Finding finding = describeRuleMatch(scope, match, options.explain);
  const TreeNode* parent =
      analysis.tree ? &findRuleParentNode(*analysis.tree, match.remedy.parentIds) : nullptr;
  if (parent != nullptr) finding.node = parent->id;
  assignFindingLocations(finding, match.remedy.lines.value_or(match.rule->lines),
                         parent != nullptr ? parent->reason : "", scope, options.rollUpInlined);
  return finding;
}

/// `suggestion` is null for a match that only applies, and gains nothing.
void addWhatIfChange(LaunchScope& scope, WhatIfModel& whatIf, const RuleMatch& match,
                     const Finding* suggestion) {
  if (!match.transformation || !scope.passesCondition(match.rule->finding)) return;
  WhatIfChange& change = whatIf.changes.emplace_back(
      match.rule->id, match.remedy.id,
      suggestion != nullptr ? suggestion->title : expandTextTemplate(scope, match.remedy.title),
      describeTransformationSize(scope, match.remedy, *match.transformation));
  if (suggestion != nullptr && !suggestion->lines.empty() &&
      !suggestion->lines.front().file.empty())
    change.location = formatSourceLabel(suggestion->lines.front());
  change.transformationId = match.remedy.transformation;
  change.transformation = *match.transformation;
  change.gain = match.gain;
  change.advice =
      suggestion != nullptr ? suggestion->advice : expandTextTemplate(scope, match.remedy.advice);
  change.isIndicated = match.isIndicated;
  change.isPlannable = match.rule->rank != RuleRank::Limit;
  if (isGainInsignificant(scope, match))
    change.noGainReason = explainInsignificantGain(scope, whatIf.model, match);
}

/// For a limit, whose own remedy has no transformation: the first other remedy that has one.
void addChangePastLimit(LaunchScope& scope, WhatIfModel& whatIf, const Bound& bound,
                        const RuleMatch& limit) {
  const auto remedy = std::ranges::find_if(
      limit.otherRemedies, [](const RemedyDef& other) { return !other.transformation.empty(); });
  if (limit.transformation || limit.rule->rank != RuleRank::Limit ||
      remedy == limit.otherRemedies.end())
    return;
  RuleMatch match{.rule = limit.rule, .remedy = *remedy, .isIndicated = false};
  assignGain(scope, &whatIf.model, bound, match);
  addWhatIfChange(scope, whatIf, match, nullptr);
}

void addModelNotices(LaunchScope& scope, const LaunchModel* model, Analysis& analysis) {
  if (model == nullptr || !model->predictsTime()) {
    analysis.missing.push_back(describeMissingData(scope, "model"));
  } else if (model->computeMismatch() > scope.getLimit("model_mismatch")) {
    analysis.notices.push_back(
        {"model_mismatch",
         i18n("The time model does not explain this kernel: it predicts {0}, and {1} was measured. "
              "Its gains are less certain.",
              formatDuration(model->prediction.timeNs), formatDuration(model->durationNs))});
  }
}

}  // namespace

void addFindings(LaunchScope& scope, const AnalysisOptions& options, Analysis& analysis) {
  std::shared_ptr<WhatIfModel> whatIf;
  if (std::optional<LaunchModel> built = buildLaunchModel(scope))
    whatIf = std::make_shared<WhatIfModel>(std::move(*built));
  const LaunchModel* model = whatIf ? &whatIf->model : nullptr;
  addModelNotices(scope, model, analysis);

  auto [matches, suppressed] = matchRules(scope, scope.getVendorConfig().rules);
  for (const SuppressedMatch& match : suppressed)
    analysis.suppressedRules.push_back(describeSuppressedMatch(scope, match));
  for (RuleMatch& match : matches) assignGain(scope, model, analysis.bound, match);
  sortRuleMatches(matches, scope.getLimit("least_gain_at_limit"));
  const auto unindicated = std::ranges::stable_partition(matches, [&](const RuleMatch& match) {
    return match.isIndicated ||
           (match.gain.percent.isNumber() && !isGainInsignificant(scope, match));
  });
  const std::span<const RuleMatch> suggested(matches.begin(), unindicated.begin());

  for (const RuleMatch& match : suggested)
    analysis.suggestions.push_back(buildSuggestion(scope, options, analysis, match));
  for (const RankedMatch& ranked : selectSignificantMatches(scope, model, suggested)) {
    Finding& finding = analysis.findings.emplace_back(analysis.suggestions[ranked.index]);
    for (const std::size_t index : ranked.mergedIndexes) {
      finding.mergedRules.push_back(analysis.suggestions[index].rule);
      finding.mergedTitles.push_back(analysis.suggestions[index].title);
    }
  }
  if (analysis.tree) insertSuggestionNodes(*analysis.tree, analysis.suggestions, options.explain);
  if (whatIf && scope.getLaunch().debugBuild.value_or(false)) {
    whatIf->unavailableReason = i18n("Only a profile of the optimized build can tell.");
  } else if (whatIf && !whatIf->model.supportsGains()) {
    whatIf->unavailableReason =
        i18n("The time model is too far from the measured time to estimate a gain.");
  } else if (whatIf) {
    for (std::size_t index = 0; index < matches.size(); ++index)
      addWhatIfChange(scope, *whatIf, matches[index],
                      index < suggested.size() ? &analysis.suggestions[index] : nullptr);
    for (const RuleMatch& match : matches)
      addChangePastLimit(scope, *whatIf, analysis.bound, match);
  }
  analysis.whatIf = std::move(whatIf);
}

}  // namespace stallscope
