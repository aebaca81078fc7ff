#pragma once

#include <cstdint>
#include <string_view>

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// The source page, from the GUI or the command line.
void readSourceCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

bool isSourceHeader(std::string_view line);

/// The rows above a source page's header that name its kernel or file.
bool isSourceTitle(std::string_view line);

}  // namespace stallscope
