#pragma once

#include <optional>

#include "core/advice/rule_matching.h"

namespace stallscope {

struct PredictedChange {
  Transformation transformation;
  Prediction after;
};

/// The transformation of `remedy` in the smallest size that gives most of its gain. Empty if it has
/// none, or if the changed kernel could not be launched in any size.
std::optional<PredictedChange> predictRemedy(LaunchScope& scope, const LaunchModel& model,
                                             const RemedyDef& remedy);

/// Sets the gain and the sort key of `match`, and selects its remedy: the first that gives a good
/// part of the best one's gain. `model` may be null.
void assignGain(LaunchScope& scope, const LaunchModel* model, const Bound& bound, RuleMatch& match);

/// Whether `match` has next to nothing left to gain after `earlier`, because both change the same
/// work. False if either has no transformation.
bool isSubsumedBy(const LaunchModel& model, const RuleMatch& match, const RuleMatch& earlier);

}  // namespace stallscope
