#include "core/advice/gain_prediction.h"
#include "core/base/i18n.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace stallscope {
namespace {

/// A smaller size is advised if it saves this fraction of the time that the best size saves.
constexpr double kSufficientSizeFraction = 0.9;
/// Remedies come in the order of their effort, so an earlier one need not gain as much.
constexpr double kSufficientRemedyFraction = 0.5;
constexpr double kMaxSubsumedFraction = 0.2;

/// Whether a change caps the registers well below what is live, which no one would advise.
bool spillsLiveValues(const Workload& before, const Workload& after) {
  constexpr double kMinLiveFraction = 0.9;
  const int registerCount = after.resources.registersPerThread;
  return registerCount < before.resources.registersPerThread &&
         registerCount < kMinLiveFraction * after.liveRegisterPeak;
}

/// The first of `changes` that saves `fraction` of what the best one saves; else the best.
std::size_t selectSufficientChange(const std::vector<PredictedChange>& changes, double beforeNs,
                                   double fraction) {
  const auto getTime = [](const PredictedChange& change) { return change.after.timeNs; };
  const double bestNs = getTime(std::ranges::min(changes, {}, getTime));
  const double maxNs = std::max(bestNs, beforeNs - fraction * (beforeNs - bestNs));
  return std::ranges::find_if(
             changes, [&](const PredictedChange& change) { return getTime(change) <= maxNs; }) -
         changes.begin();
}

void selectPredictedRemedy(LaunchScope& scope, const LaunchModel& model, RuleMatch& match) {
  std::vector<PredictedChange> changes;
  std::vector<RemedyDef*> remedies;
  const auto addRemedy = [&](RemedyDef& remedy) {
    const bool isRepeated =
        std::ranges::contains(remedies, remedy.transformation, &RemedyDef::transformation);
    if (auto change = isRepeated ? std::nullopt : predictRemedy(scope, model, remedy)) {
      changes.push_back(std::move(*change));
      remedies.push_back(&remedy);
    }
  };
  addRemedy(match.remedy);
  // A remedy without a condition is the last resort, and no alternative to one that fits the code.
  for (RemedyDef& remedy : match.otherRemedies) {
    if (remedy.when.isSpecified()) addRemedy(remedy);
  }
  if (changes.empty()) return;
  const std::size_t index =
      selectSufficientChange(changes, model.calibratedPrediction.timeNs, kSufficientRemedyFraction);
  if (remedies[index] != &match.remedy) std::swap(match.remedy, *remedies[index]);
  match.gain = computePredictedGain(model, changes[index].after);
  match.transformation = std::move(changes[index].transformation);
}

/// Of the executions that either transformation chiefly changes, the fraction that both do.
double computeOverlap(const Workload& workload, const Transformation& match,
                      const Transformation& earlier) {
  const auto isChanged = [](const Transformation& transformation, const OperationGroup& group) {
    return !transformation.effects.empty() && transformation.effects.front().selects(group);
  };
  double unionCount = 0;
  double sharedCount = 0;
  for (const OperationGroup& group : workload.groups) {
    if (isChanged(match, group) || isChanged(earlier, group)) unionCount += group.executionCount;
    if (isChanged(match, group) && isChanged(earlier, group)) sharedCount += group.executionCount;
  }
  return (Value(sharedCount) / unionCount).getNumberOr(0);
}

}  // namespace

std::optional<PredictedChange> predictRemedy(LaunchScope& scope, const LaunchModel& model,
                                             const RemedyDef& remedy) {
  const TransformationDef* definition =
      scope.getVendorConfig().findTransformation(remedy.transformation);
  if (definition == nullptr) return std::nullopt;
  std::vector<PredictedChange> changes;
  for (Transformation& transformation : resolveTransformations(scope, *definition)) {
    if (const auto changed =
            applyTransformation(model.calibratedWorkload, model.machine, transformation);
        changed && !spillsLiveValues(model.calibratedWorkload, *changed))
      changes.push_back({std::move(transformation), predictTime(*changed, model.machine)});
  }
  if (changes.empty()) return std::nullopt;
  return std::move(changes[selectSufficientChange(changes, model.calibratedPrediction.timeNs,
                                                  kSufficientSizeFraction)]);
}

void assignGain(LaunchScope& scope, const LaunchModel* model, const Bound& bound,
                RuleMatch& match) {
  const RuleDef& rule = *match.rule;
  if (rule.gain.isSpecified()) {
    match.gain = estimateFormulaGain(scope, rule, match.remedy.factor, bound);
    if (match.gain.percent.isNumber())
      match.transformation = makeUniformTransformation(1 - match.gain.percent.getNumber() / 100);
  } else if (!match.remedy.transformation.empty()) {
    if (model != nullptr) selectPredictedRemedy(scope, *model, match);
    match.gain.isExpected = true;
    match.gain.fromCode = match.gain.fromCode || scope.isConditionTrue(rule.fromCode);
  }
  match.sortKey = match.gain.percent;
  if (model != nullptr && match.gain.isExpected && !match.transformation) match.sortKey = 0;
  if (!match.sortKey.isNumber()) match.sortKey = scope.getValue(rule.order);
  if (model != nullptr && match.gain.limiterAfter && !model->supportsGains())
    match.gain = {
        .isWithheld = true,
        .fromCode = match.gain.fromCode,
        .basis = i18n("The time model is too far from the measured time to estimate a gain.")};
}

bool isSubsumedBy(const LaunchModel& model, const RuleMatch& match, const RuleMatch& earlier) {
  if (!match.transformation || !earlier.transformation || !match.gain.limiterAfter ||
      !earlier.gain.limiterAfter)
    return false;
  if (match.remedy.transformation == earlier.remedy.transformation) return true;
  if (computeOverlap(model.calibratedWorkload, *match.transformation, *earlier.transformation) <
      0.5)
    return false;
  const auto first =
      applyTransformation(model.calibratedWorkload, model.machine, *earlier.transformation);
  if (!first) return false;
  const auto second = applyTransformation(*first, model.machine, *match.transformation);
  if (!second) return false;
  const double remainingPct = 100 * (1 - predictTime(*second, model.machine).timeNs /
                                             predictTime(*first, model.machine).timeNs);
  return remainingPct < kMaxSubsumedFraction * match.gain.percent;
}

}  // namespace stallscope
