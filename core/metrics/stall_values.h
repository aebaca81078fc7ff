#pragma once

#include "core/metrics/launch_scope.h"

namespace stallscope {

/// stall.<reason>, stall_time.<reason>, matters.<reason> and stalls.*.
void provideStalls(LaunchScope& scope, ProviderResults& output);

}  // namespace stallscope
