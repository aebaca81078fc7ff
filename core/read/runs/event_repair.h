#pragma once

#include <cstddef>
#include <cstdint>

#include "core/model/run.h"

namespace stallscope {

// Corrections of timestamps that profilers are known to record wrongly. `run.events` must be
// sorted.

/// Removes the events that have no timestamp and were written with 0. Returns their count.
/// `timedSpan` covers all records of the trace with a positive start time.
std::size_t removeUntimedEvents(Run& run, TimeSpan timedSpan);

/// Ends each kernel no later than the next kernel on its stream starts. Returns the count of
/// shortened kernels.
std::size_t shortenOverlongKernels(Run& run);

}  // namespace stallscope
