#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace stallscope {

/// One zstd frame with a checksum. Throws std::length_error if `bytes` exceeds 1 GiB.
std::string compressFrame(std::string_view bytes);
/// Empty if `frame` is damaged, or if its content exceeds 1 GiB.
std::optional<std::string> decompressFrame(std::string_view frame);

}  // namespace stallscope
