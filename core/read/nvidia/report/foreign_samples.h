#pragma once

#include <memory>
#include <span>

#include "core/model/launch.h"
#include "core/read/nvidia/report/sample_columns.h"

namespace stallscope {

/// The sampler also records other code that runs on the SMs meanwhile, such as a context switch.
/// If `kernelProgram` cannot have reached the addresses that it lacks, replaces the program and the
/// samples of `launch`, which cover all addresses of `metrics`, and adds a notice.
void dropForeignSamples(Launch& launch, const std::shared_ptr<const Program>& kernelProgram,
                        std::span<const SampledMetric> metrics);

}  // namespace stallscope
