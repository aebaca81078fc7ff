#pragma once

#include "core/model/report.h"

namespace stallscope {

/// Whether `report` is truncated or damaged.
bool hasMissingLaunches(const Report& report);

}  // namespace stallscope
