#pragma once

#include <cstdint>
#include <vector>
#include "core/model/run.h"
#include "core/read/common/read_options.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// The SQLite export of Nsight Systems.
bool isNsysExport(const ByteSource& bytes);
std::vector<Run> readNsysExport(const BytesPtr& bytes, std::uint64_t start,
                                const ReadOptions& options);

}  // namespace stallscope
