#pragma once

#include "core/read/amd/dispatches.h"

namespace stallscope {

/// If a file's counters are multiplexed across dispatches, fills each dispatch's missing counters
/// from the nearest dispatch with the same kernel, sizes and GPU. Measured values are unchanged.
void imputeMultiplexedCounters(const std::vector<CounterFile>& files,
                               std::vector<Dispatch>& dispatches, std::vector<Notice>& notices);

}  // namespace stallscope
