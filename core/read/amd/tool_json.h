#pragma once

#include <string_view>
#include <vector>

#include "core/model/launch.h"
#include "core/read/amd/dispatch_records.h"
#include "core/read/common/read_job.h"

namespace stallscope {

// The JSON of rocprofv3, which rocprof-compute also writes for its PC samples.

struct ToolResults {
  DispatchRecords records;
  std::vector<Launch> sampledKernels;  ///< Each with the samples of all its dispatches.
};

bool isToolJson(std::string_view head);
/// Stores per-instruction sums, not individual samples. Throws InputError and Cancelled.
ToolResults readToolJson(const ByteSource& bytes, ReadJob& job);

}  // namespace stallscope
