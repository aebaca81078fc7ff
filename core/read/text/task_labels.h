#pragma once

#include <stop_token>

#include "core/read/io/byte_source.h"

// A job launcher can prefix each output line with the task number: "3: " (srun --label), "[3] "
// (MPICH) or "[1,3]<stdout>:" (Open MPI). It splits long lines into labeled fragments.
namespace stallscope {

/// Removes the task label from `line`. Returns whether it had one.
bool stripTaskLabel(std::string_view& line);

/// The lines without labels, grouped by task, as if per-task logs were concatenated.
BytesPtr sortLinesByTask(const ByteSource& bytes, const std::stop_token& stop);

}  // namespace stallscope
