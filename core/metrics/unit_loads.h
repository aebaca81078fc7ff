#pragma once

#include "core/metrics/launch_scope.h"

namespace stallscope {

/// unit.*: the units of the YAML, merged with the constituents that the report lists.
void provideUnitLoads(LaunchScope& scope, ProviderResults& output);

}  // namespace stallscope
