#pragma once

#include "core/metrics/launch_scope.h"

namespace stallscope {

/// imbalance.*, idle.* and skew.*: how evenly the instances of each unit were busy.
void provideSpreads(LaunchScope& scope, ProviderResults& output);

}  // namespace stallscope
