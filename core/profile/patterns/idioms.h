#pragma once

#include <vector>

#include "core/profile/weighted_code.h"

// Detectors of multi-instruction idioms. Each returns a flag per instruction.

namespace stallscope {

/// Global loads whose value is only stored to shared memory. With `prefetchOnly`, only those that
/// have independent arithmetic between the load and the store.
std::vector<bool> findStagingLoads(const WeightedCode& code, bool prefetchOnly);

/// The instructions that divisions and remainders were compiled to.
std::vector<bool> findDivisionInstructions(const WeightedCode& code);

/// The instructions of called functions that only compute, such as pow(), apart from divisions.
std::vector<bool> findCalledMathInstructions(const WeightedCode& code);

/// The steps of a tree reduction or scan in shared memory, with their barriers.
std::vector<bool> findSharedReductionSteps(const WeightedCode& code);

/// The instructions after the last MMA, up to the stores of the results.
std::vector<bool> findEpilogueInstructions(const WeightedCode& code);

/// Loads in a loop over an argument that an earlier loop has already read.
std::vector<bool> findRereadLoads(const WeightedCode& code);

/// FP16 or FP8 MMA instructions with FP32 accumulation.
std::vector<bool> findWideAccumulations(const WeightedCode& code);

/// Local accesses with a computed stack offset: an array that is indexed at run time.
std::vector<bool> findIndexedLocalAccesses(const WeightedCode& code);

}  // namespace stallscope
