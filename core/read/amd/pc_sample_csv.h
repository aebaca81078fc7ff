#pragma once

#include <cstdint>
#include <string_view>

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

// rocprofv3's PC samples as CSV, host-trap or stochastic: a row for each, with no address.

bool isPcSampleHeader(std::string_view line);
void readPcSampleCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

}  // namespace stallscope
