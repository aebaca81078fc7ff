#include "core/analysis/series/finding_tracks.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include "core/analysis/compare/compared_side.h"

namespace stallscope {
namespace {

/// A smaller factor is within the noise of the estimates.
constexpr double kSignificantChangeFactor = 1.2;

/// A finding whose share of the duration stays constant is unchanged, even if the duration changes.
Trend classifyTrend(const FindingState& before, const FindingState& current) {
  if (!(current.removableNs + before.removableNs).isNumber()) return Trend::Present;
  const auto exceeds = [](const FindingState& a, const FindingState& b) {
    return a.removableNs > b.removableNs * kSignificantChangeFactor &&
           a.removableNs * b.remainingNs > b.removableNs * a.remainingNs * kSignificantChangeFactor;
  };
  return exceeds(current, before)   ? Trend::Increased
         : exceeds(before, current) ? Trend::Decreased
                                    : Trend::Unchanged;
}

/// `variants` are the remedy ids and titles with which `rule` is a finding in any step.
FindingState computeFindingState(const AnalyzedSide& step, const std::string& rule,
                                 const std::set<std::string>& variants, const FindingState& before,
                                 bool isNew) {
  const bool wasAbsent = before.trend == Trend::Absent || before.trend == Trend::Resolved;
  const bool wasUnknown = before.trend == Trend::Unknown;
  const Finding* finding = findFiredRule(step.analysis, rule);
  if (finding == nullptr) {
    const Value condition = evaluateRuleCondition(step.scope, rule);
    if (condition.isNotCollected()) return {Trend::Unknown};
    // A suppressed rule has no estimate.
    if (condition.isTrue()) return {Trend::Present};
  }
  if (finding == nullptr ||
      !(variants.contains(finding->remedy) || variants.contains(finding->title)))
    return {wasAbsent || wasUnknown ? Trend::Absent : Trend::Resolved};
  const Value duration = step.analysis.durationNs;
  const Value removable = duration * finding->gain.removablePct / 100;
  FindingState state{Trend::New, finding->gain.percent, removable, duration - removable};
  if (!isNew) state.trend = classifyTrend(before, state);
  return state;
}

}  // namespace

std::string_view getTrendKey(Trend trend) {
  constexpr std::array<std::string_view, 8> kKeys = {"absent", "unknown", "present", "new",
                                                     "grew",   "same",    "shrank",  "gone"};
  return kKeys.at(static_cast<std::size_t>(trend));
}

std::vector<FindingTrack> buildFindingTracks(const std::vector<AnalyzedSide>& steps) {
  std::vector<FindingTrack> tracks;
  std::map<std::string, std::set<std::string>> variants;
  for (const AnalyzedSide& step : steps) {
    for (const Finding& finding : step.analysis.findings) {
      const bool isNewRemedy = variants[finding.rule].insert(finding.remedy).second;
      const bool isNewTitle = variants[finding.rule].insert(finding.title).second;
      const auto track = std::ranges::find(tracks, finding.rule, &FindingTrack::rule);
      if (track == tracks.end()) {
        tracks.push_back({finding.rule, finding.title});
      } else if (isNewRemedy && isNewTitle) {
        track->title += " → " + finding.title;
      }
    }
  }
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const std::vector<Finding> added =
        index > 0 ? findAbsentFindings(steps[index].analysis, steps[index - 1])
                  : std::vector<Finding>();
    for (FindingTrack& track : tracks) {
      track.steps.push_back(
          computeFindingState(steps[index], track.rule, variants[track.rule],
                              index > 0 ? track.steps.back() : FindingState{Trend::Unknown},
                              std::ranges::contains(added, track.rule, &Finding::rule)));
    }
  }
  return tracks;
}

}  // namespace stallscope
