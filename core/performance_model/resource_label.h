#pragma once

#include <string>

#include "core/model/launch.h"
#include "core/performance_model/resource.h"

namespace stallscope {

/// Translated, in the terms of `vendor`.
std::string getResourceLabel(Resource resource, Vendor vendor);

}  // namespace stallscope
