#pragma once

#include "app/cli/arguments.h"

namespace stallscope {

int runWhatIf(const Arguments& arguments);

}  // namespace stallscope
