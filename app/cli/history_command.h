#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// The stored measurements of one report path, or of all. Returns the exit code, or throws
/// InputError.
int runHistory(const Arguments& arguments);

}  // namespace stallscope
