#pragma once

#include <cstdint>

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// Creates a launch for each kernel of a .cubin file, with code but no measurements.
void readBareCubin(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

}  // namespace stallscope
