#pragma once

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

bool isPerUnitHeader(std::string_view line);

/// Reads rows of kernel, launch, unit, index and value, from the header at `start`.
void readPerUnitCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

}  // namespace stallscope
