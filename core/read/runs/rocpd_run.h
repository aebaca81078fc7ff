#pragma once

#include <cstdint>
#include <vector>
#include "core/model/run.h"
#include "core/read/common/read_options.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// Returns no runs for a database with counters: counter collection serializes the kernels, so the
/// timeline is not representative.
std::vector<Run> readRocpdRuns(const BytesPtr& bytes, std::uint64_t start,
                               const ReadOptions& options);

}  // namespace stallscope
