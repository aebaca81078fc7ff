#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/advice/gain.h"
#include "core/metrics/launch_scope.h"
#include "core/performance_model/transformations/transformation.h"

namespace stallscope {

/// A rule whose condition holds. No text is expanded yet.
struct RuleMatch {
  const RuleDef* rule = nullptr;
  RemedyDef remedy;                      ///< The first that matches, until a gain is predicted.
  std::vector<RemedyDef> otherRemedies;  ///< The rest.
  bool isIndicated = true;               ///< False if only the rule's `applies` holds.
  Gain gain;
  Value sortKey;                                 ///< The gain, or else the rule's `order` formula.
  std::optional<Transformation> transformation;  ///< Of `remedy`, in the size that is advised.
};

enum class SuppressionCause : std::uint8_t {
  Exemption,
  DebugBuild,
  NotUserCode,
  NoEvidence,
  Overruled
};

/// A rule whose condition holds, but whose advice would mislead.
struct SuppressedMatch {
  const RuleDef* rule = nullptr;
  SuppressionCause cause = SuppressionCause::Exemption;
  const RuleDef* overrulingRule = nullptr;
};

struct RuleMatches {
  std::vector<RuleMatch> matches;  ///< In the order of the rules; gains are not set.
  std::vector<SuppressedMatch> suppressed;
};

RuleMatches matchRules(LaunchScope& scope, std::span<const RuleDef> rules);

}  // namespace stallscope
