#include "core/advice/finding_text.h"

#include <utility>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/metrics/explain.h"

namespace stallscope {
namespace {

std::string describeSuppressionCause(LaunchScope& scope, const SuppressedMatch& match) {
  switch (match.cause) {
    case SuppressionCause::Exemption:
      return expandTextTemplate(scope, match.rule->exemption.reason);
    case SuppressionCause::DebugBuild:
      return i18n("In a debug build, this may come from the missing optimization alone.");
    case SuppressionCause::NotUserCode:
      return i18n("It takes a change inside code that a library or compiler wrote.");
    case SuppressionCause::NoEvidence:
      return i18n("The counters that would bear it out were not collected.");
    case SuppressionCause::Overruled:
      return i18n("It would work against “{0}”.",
                  expandTextTemplate(scope, match.overrulingRule->title));
  }
  std::unreachable();
}

}  // namespace

Finding describeRuleMatch(LaunchScope& scope, const RuleMatch& match, bool explain) {
  const RuleDef& rule = *match.rule;
  const RemedyDef& remedy = match.remedy;
  Finding finding{.rule = rule.id,
                  .remedy = remedy.id,
                  .title = expandTextTemplate(scope, remedy.title),
                  .text = expandTextTemplate(scope, rule.text),
                  .advice = expandTextTemplate(scope, remedy.advice),
                  .caveat = expandTextTemplate(scope, remedy.caveat),
                  .before = remedy.before,
                  .after = remedy.after,
                  .gain = match.gain,
                  .chart = rule.chart,
                  .evidence = buildEvidence(scope, rule.evidence, explain),
                  .isMeasurementWarning = rule.rank == RuleRank::Measurement};
  std::erase_if(finding.evidence,
                [](const Evidence& evidence) { return !evidence.value.isNumber(); });
  if (finding.gain.basis.empty()) finding.gain.basis = expandTextTemplate(scope, rule.gainIs);
  if (match.transformation)
    finding.size = describeTransformationSize(scope, remedy, *match.transformation);
  if (scope.getLaunch().debugBuild.value_or(false) && finding.gain.isExpected) {
    finding.gain = {.isWithheld = true,
                    .fromCode = finding.gain.fromCode,
                    .basis = i18n("Only a profile of the optimized build can tell.")};
  }
  return finding;
}

SuppressedRule describeSuppressedMatch(LaunchScope& scope, const SuppressedMatch& match) {
  return {match.rule->id, expandTextTemplate(scope, match.rule->title),
          describeSuppressionCause(scope, match)};
}

std::string describeTransformationSize(LaunchScope& scope, const RemedyDef& remedy,
                                       const Transformation& transformation) {
  const TransformationDef* definition =
      scope.getVendorConfig().findTransformation(remedy.transformation);
  if (definition == nullptr || definition->sizeLabel.empty() || !transformation.size.isNumber())
    return {};
  return expandTextTemplate(scope, definition->sizeLabel) + ": " +
         formatNumber(transformation.size);
}

std::string explainInsignificantGain(LaunchScope& scope, const LaunchModel& model,
                                     const RuleMatch& match) {
  if (!match.transformation) return i18n("The changed kernel could not be launched on this GPU.");
  std::string reason;
  if (match.gain.percent <= -1) {
    reason = i18n("It would cost {0} more time.", formatPercent(0 - match.gain.percent));
  } else if (match.gain.limiterAfter ==
             (model.predictsTime() ? model.prediction : model.calibratedPrediction).limiter) {
    reason = i18n("The limiter stays the same: {0}.", match.gain.limiterAfterLabel);
  } else if (match.gain.limiterAfter) {
    reason = i18n("The next limiter needs as long: {0}.", match.gain.limiterAfterLabel);
  }
  const TransformationDef* definition =
      scope.getVendorConfig().findTransformation(match.remedy.transformation);
  if (definition == nullptr || referencesMissingValue(scope, definition->noGainReason))
    return reason;
  const std::string detail = expandTextTemplate(scope, definition->noGainReason);
  return detail.empty() || reason.empty() ? detail + reason : detail + " " + reason;
}

}  // namespace stallscope
