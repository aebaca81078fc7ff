#pragma once

#include "core/read/amd/workload_files.h"
#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// Indexes a workload. `opened`, if not null, is a counter file that comes before those in `paths`.
void readWorkload(const WorkloadFiles& paths, BytesPtr opened, ReadJob& job);

/// rocprofv3's database.
void readRocpd(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);
/// rocprofv3's JSON: its PC samples if it has any, else its dispatches.
void readToolResults(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

}  // namespace stallscope
