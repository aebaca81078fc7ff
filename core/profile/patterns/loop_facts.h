#pragma once

#include "core/profile/weighted_code.h"

// Per-iteration properties of the hot loop. Without one, the first two cover the whole kernel.

namespace stallscope {

/// The maximum number of global loads that a thread issues before it uses one of them.
Value countLoadsInFlight(const WeightedCode& code);

/// Excludes the instructions of nested loops.
Value countHotInstructions(const WeightedCode& code);

/// Registers in which arithmetic carries a result from one iteration to the next.
Value countAccumulators(const WeightedCode& code);

/// The number of tiles that asynchronous copies keep in flight; not collected without such copies.
Value countPipelineStages(const WeightedCode& code);

}  // namespace stallscope
