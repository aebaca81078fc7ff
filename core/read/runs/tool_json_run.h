#pragma once

#include <cstdint>
#include <vector>

#include "core/model/run.h"
#include "core/read/common/read_options.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// Reads the kernel trace in rocprofv3's JSON. Returns no runs for a file with counters or PC
/// samples, which is a profile.
std::vector<Run> readToolJsonRuns(const BytesPtr& bytes, std::uint64_t start,
                                  const ReadOptions& options);

}  // namespace stallscope
