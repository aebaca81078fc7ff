#pragma once

#include <string>
#include <string_view>
#include "core/model/launch.h"

namespace stallscope {

/// "app [1234]", from the process of a block's header.
std::string decodeProcessLabel(std::string_view process);
/// Adds the open ranges of the NVTX `state` to `origin`. Throws protozero::exception.
void addOpenRanges(std::string_view state, LaunchOrigin& origin);

}  // namespace stallscope
