#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// Metric tables over the selected launches. Returns the exit code, or throws InputError.
int runTable(const Arguments& arguments);

}  // namespace stallscope
