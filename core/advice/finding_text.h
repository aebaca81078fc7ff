#pragma once

#include "core/advice/finding.h"
#include "core/advice/rule_matching.h"
#include "core/advice/suppressed_rule.h"

namespace stallscope {

/// Expands the texts of `match`. The node and the locations are not set. `explain` is as in
/// AnalysisOptions.
Finding describeRuleMatch(LaunchScope& scope, const RuleMatch& match, bool explain);

/// Such as "4 results per thread"; empty if the transformation of `remedy` has no size.
std::string describeTransformationSize(LaunchScope& scope, const RemedyDef& remedy,
                                       const Transformation& transformation);

/// Why the predicted gain of `match` is insignificant.
std::string explainInsignificantGain(LaunchScope& scope, const LaunchModel& model,
                                     const RuleMatch& match);

SuppressedRule describeSuppressedMatch(LaunchScope& scope, const SuppressedMatch& match);

}  // namespace stallscope
