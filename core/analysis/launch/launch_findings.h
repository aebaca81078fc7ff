#pragma once

#include "core/analysis/launch/analysis.h"

namespace stallscope {

/// Models the launch, and adds its findings, suggestions and what-if changes to `analysis`, whose
/// verdict and tree must be set.
void addFindings(LaunchScope& scope, const AnalysisOptions& options, Analysis& analysis);

}  // namespace stallscope
