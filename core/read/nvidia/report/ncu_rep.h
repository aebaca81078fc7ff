#pragma once

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

inline bool isNcuRep(std::string_view head) {
  return head.starts_with(std::string_view("NVR\0", 4));
}

/// Indexes an Nsight Compute report. Its launches are decoded on demand.
void readNcuRep(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

}  // namespace stallscope
