#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// The verdict, findings, tree and imbalance of each launch. Returns the exit code, or throws
/// InputError.
int runAnalyze(const Arguments& arguments);

}  // namespace stallscope
