#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

/// The launches of each report. Returns the exit code, or throws InputError.
int runList(const Arguments& arguments);

}  // namespace stallscope
