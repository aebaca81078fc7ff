#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// Compares successive versions of one kernel. Returns the exit code, or throws InputError.
int runSeries(const Arguments& arguments);

}  // namespace stallscope
