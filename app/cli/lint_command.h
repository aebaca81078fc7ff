#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// Prints diagnostics for the user's YAML. Returns the exit code, or throws InputError.
int runLint(const Arguments& arguments);

}  // namespace stallscope
