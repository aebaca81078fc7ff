#pragma once

#include <string>

#include "core/model/launch.h"

namespace stallscope {

/// A synthetic launch of a kernel in tests/kernels. All its counters and samples are derived from
/// its instructions, so they agree with each other. The GPU has compute capability 8.6, 100 SMs at
/// 1 GHz, and 800 GB/s of DRAM bandwidth.
///
/// `description` is the kernel's name and any number of `SETTING=NUMBER`, separated by spaces:
///
///     block_x=256 block_y=1 blocks=6000 registers=32 shared_bytes=0
///     iterations=64      of each loop
///     calls=0            executions of each called function, by each warp
///     active_threads=32
///     l1_hit=0           percent of the loaded sectors
///     reuse=1            ideal bytes loaded, over the bytes read from DRAM
///     store_reuse=1      the same for stores
///     atomic_slices=50   how many of the 50 L2 slices execute the atomics
///     mma_cycles=8       SM cycles of one MMA instruction
///     half_rate=0        1 if FP32 accumulation halves the Tensor Cores' rate
///     sm_skew=1          the busiest SM's work over the average; l2_skew likewise
///     slowdown=1         the duration over the time model's prediction
///     code=1             0 leaves out the code and the samples
///     sectors:OPCODE=N   for each request; wavefronts:OPCODE=N likewise
///     stall:OPCODE:REASON=WEIGHT   by default, stall:LDG:long_scoreboard=80
///     METRIC=VALUE       overrides a counter; its name contains "__"
///
/// OPCODE is a prefix. Throws std::invalid_argument for an unknown kernel or setting.
Launch makeKernelLaunch(const std::string& description);

}  // namespace stallscope
