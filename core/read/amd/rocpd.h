#pragma once

#include <stop_token>

#include "core/read/amd/dispatch_records.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// The dispatches of a rocpd database, with their counters if it has any. Throws Cancelled, and
/// InputError for any other database.
DispatchRecords readRocpdRecords(const ByteSource& bytes, const std::stop_token& stop);

}  // namespace stallscope
