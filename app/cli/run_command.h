#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// Prints the GPU time breakdown of traced runs. Returns the exit code, or throws InputError.
int runRunCommand(const Arguments& arguments);

}  // namespace stallscope
