#pragma once

#include <vector>

#include "core/metrics/launch_scope.h"

namespace stallscope {

/// The remedies of `rule` that match the kernel and its audience, in their order; empty fields
/// default to the rule's. A rule without remedies gives one without an id. Empty if the rule has
/// remedies, but none for a library or Triton audience.
std::vector<RemedyDef> selectRemedies(LaunchScope& scope, const RuleDef& rule);

}  // namespace stallscope
