#pragma once

#include "core/profile/attribution/causes.h"
#include "core/profile/lines/source_lines.h"

namespace stallscope {

/// Sets each line's caused samples, and ranks the lines by them. The reasons must have labels.
void addLineCauses(SourceLines& source, const Program& program, const Causes& causes,
                   bool rollUpInlined);

}  // namespace stallscope
