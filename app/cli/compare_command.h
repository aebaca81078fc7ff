#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// What changed between two reports. Returns the exit code, or throws InputError.
int runCompare(const Arguments& arguments);

}  // namespace stallscope
