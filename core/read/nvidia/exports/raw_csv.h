#pragma once

#include <cstdint>

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// `ncu --csv --page raw`. Indexed now, decoded on demand.
void readRawCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

}  // namespace stallscope
