#pragma once

#include <cstdint>
#include <string_view>

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

// Output of `rocprofv3 --att`: a statistics CSV, and the same data as code.json in a directory.

bool isTraceStatisticsHeader(std::string_view line);
void readTraceStatistics(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

bool isTraceCode(std::string_view head);
void readTraceCode(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

}  // namespace stallscope
