#pragma once

#include <cstdint>
#include <vector>
#include "core/model/run.h"
#include "core/read/common/read_options.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// Reads rocprofv3's kernel trace CSV and its sibling files for copies, HIP calls, markers and
/// agents. Returns no runs for a file with counters.
std::vector<Run> readKernelTraceRuns(const BytesPtr& bytes, std::uint64_t start,
                                     const ReadOptions& options);

}  // namespace stallscope
