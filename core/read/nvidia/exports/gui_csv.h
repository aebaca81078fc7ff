#pragma once

#include <cstdint>
#include <string_view>

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// The GUI's export: a row for each metric, a column for each launch.
void readGuiCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

bool isGuiExportHeader(std::string_view line);

}  // namespace stallscope
