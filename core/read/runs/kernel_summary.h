#pragma once

#include <cstdint>
#include <string_view>
#include <vector>
#include "core/model/run.h"
#include "core/read/common/read_options.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// The cuda_gpu_kern_sum report of `nsys stats`, as CSV.
bool isKernelSummaryHeader(std::string_view line);
std::vector<Run> readKernelSummary(const BytesPtr& bytes, std::uint64_t start,
                                   const ReadOptions& options);

}  // namespace stallscope
