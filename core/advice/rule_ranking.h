#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/advice/rule_matching.h"

namespace stallscope {

/// Sorts by rank, then by descending `sortKey`. A hardware limit follows the changes that gain
/// `minGainPastLimit` percent in spite of it.
void sortRuleMatches(std::vector<RuleMatch>& matches, double minGainPastLimit = 100);

/// Whether the gain of `match` is too small to be worth a change.
bool isGainInsignificant(LaunchScope& scope, const RuleMatch& match);

/// A match that is reported as a finding. Indexes refer to the sorted matches.
struct RankedMatch {
  std::size_t index = 0;
  std::vector<std::size_t> mergedIndexes;  ///< Matches with the same cause.
};

/// The sorted `matches` whose gain is significant, with those of the same cause merged.
std::vector<RankedMatch> selectSignificantMatches(LaunchScope& scope, const LaunchModel* model,
                                                  std::span<const RuleMatch> matches);

}  // namespace stallscope
