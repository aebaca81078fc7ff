#pragma once

#include <stop_token>

#include "core/read/io/byte_source.h"

namespace stallscope {

/// Replaces newlines inside quoted cells with spaces, so that each row is one line. Returns `bytes`
/// unchanged if its first MiB has no such newline.
BytesPtr replaceQuotedNewlines(BytesPtr bytes, const std::stop_token& stop);

}  // namespace stallscope
