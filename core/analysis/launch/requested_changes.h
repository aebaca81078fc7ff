#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/analysis/launch/analysis.h"

namespace stallscope {

/// A change by name. An empty `remedy` stands for the one that the analysis chose.
struct ChangeRequest {
  std::string rule;
  std::string remedy;
};

/// Throws InputError if no vendor in `config` has the rule or the remedy of `request`.
void validateChangeRequest(const Config& config, const ChangeRequest& request);

/// A step for each of `requests`; one that does not apply to the launch of `scope` says why.
/// `analysis` is of that launch.
std::vector<WhatIfStep> resolveChangeRequests(LaunchScope& scope, const Analysis& analysis,
                                              std::span<const ChangeRequest> requests);

/// Why no change can be predicted for `analysis`; empty if changes can be.
std::string explainMissingWhatIf(const Analysis& analysis);

}  // namespace stallscope
