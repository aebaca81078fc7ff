#pragma once

#include <stop_token>

#include "core/read/io/byte_source.h"

namespace stallscope {

/// Converts UTF-16, CR line endings and newlines in quoted cells to UTF-8 with one row per line.
/// Binary input is returned unchanged.
BytesPtr normalizeTextInput(BytesPtr bytes, const std::stop_token& stop);

}  // namespace stallscope
