#include "core/advice/rule_ranking.h"
#include "core/advice/gain_prediction.h"

#include <algorithm>
#include <tuple>

namespace stallscope {

bool isGainInsignificant(LaunchScope& scope, const RuleMatch& match) {
  const double minGain = scope.getValue("at_limit").isTrue() ? scope.getLimit("least_gain_at_limit")
                                                             : scope.getLimit("least_gain");
  const Value savedNs = match.sortKey * scope.getLaunch().durationNs / 100;
  return match.rule->rank == RuleRank::Gain &&
         (match.sortKey < minGain || savedNs < scope.getLimit("least_saving_ns"));
}

void sortRuleMatches(std::vector<RuleMatch>& matches, double minGainPastLimit) {
  std::ranges::stable_sort(matches, {}, [&](const RuleMatch& match) {
    const bool isLimit = match.rule->rank == RuleRank::Limit;
    return std::tuple(match.rule->rank != RuleRank::Measurement,
                      !isLimit && !(match.gain.percent > minGainPastLimit), isLimit,
                      -match.sortKey.getNumberOr(-1));
  });
}

std::vector<RankedMatch> selectSignificantMatches(LaunchScope& scope, const LaunchModel* model,
                                                  std::span<const RuleMatch> matches) {
  std::vector<std::size_t> significant;
  for (std::size_t index = 0; index < matches.size(); ++index) {
    if (!isGainInsignificant(scope, matches[index]) &&
        scope.passesCondition(matches[index].rule->finding))
      significant.push_back(index);
  }
  const auto findMergeRoot = [&](std::size_t index) {
    while (true) {
      const auto target = std::ranges::find_if(significant, [&](std::size_t other) {
        return other != index &&
               std::ranges::contains(matches[other].rule->absorbs, matches[index].rule->id);
      });
      if (target == significant.end()) return index;
      index = *target;
    }
  };
  std::vector<RankedMatch> ranked;
  std::vector<std::size_t> rootIndexes(matches.size());
  for (const std::size_t index : significant) {
    rootIndexes[index] = findMergeRoot(index);
    if (rootIndexes[index] != index) continue;
    const auto earlier = std::ranges::find_if(ranked, [&](const RankedMatch& other) {
      return model != nullptr && isSubsumedBy(*model, matches[index], matches[other.index]);
    });
    if (earlier != ranked.end()) {
      rootIndexes[index] = earlier->index;
    } else {
      ranked.emplace_back(index);
    }
  }
  for (RankedMatch& root : ranked) {
    for (const std::size_t index : significant) {
      if (index != root.index && rootIndexes[rootIndexes[index]] == root.index)
        root.mergedIndexes.push_back(index);
    }
  }
  return ranked;
}

}  // namespace stallscope
