#pragma once

#include "core/program/addresses/access_prediction.h"

namespace stallscope {

/// Sets Access::group.
void groupAdjacentAccesses(const MachineCode& code, AccessPredictions& predictions);

}  // namespace stallscope
