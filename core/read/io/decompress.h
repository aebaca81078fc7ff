#pragma once

#include <stop_token>
#include <vector>

#include "core/base/notice.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

/// Decompresses gzip and zstd; other input is returned unchanged. A truncated stream yields the
/// data before the truncation and appends to `notices`.
BytesPtr decompressSource(BytesPtr bytes, const std::stop_token& stop,
                          std::vector<Notice>& notices);

}  // namespace stallscope
