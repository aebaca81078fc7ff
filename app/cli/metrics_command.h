#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// The raw metrics of each launch. Returns the exit code, or throws InputError.
int runMetrics(const Arguments& arguments);

}  // namespace stallscope
