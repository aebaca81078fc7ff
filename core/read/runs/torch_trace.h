#pragma once

#include <cstdint>
#include <vector>
#include "core/model/run.h"
#include "core/read/common/read_options.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// The Chrome trace that PyTorch's profiler exports.
bool isTorchTrace(const ByteSource& bytes);
std::vector<Run> readTorchTrace(const BytesPtr& bytes, std::uint64_t start,
                                const ReadOptions& options);

}  // namespace stallscope
