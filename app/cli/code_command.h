#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// The loops and annotated instructions of each launch. Returns the exit code, or throws
/// InputError.
int runCode(const Arguments& arguments);

}  // namespace stallscope
