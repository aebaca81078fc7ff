#pragma once

#include <string>

#include "core/advice/finding.h"
#include "core/metrics/launch_scope.h"

namespace stallscope {

/// Sets the locations of `finding` to the user code that causes it. `reason` is the stall reason of
/// its parent node, used if `lines` has no site or the site is empty.
void assignFindingLocations(Finding& finding, const RuleLines& lines, const std::string& reason,
                            LaunchScope& scope, bool rollUpInlined);

}  // namespace stallscope
