#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/model/run.h"
#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"
#include "core/read/text/lines.h"

namespace stallscope {

/// One input format. The reader table is in readers.cpp.
struct Reader {
  std::string_view name;  ///< The "format" of the JSON output, unless the reader overrides it.
  /// Detects a binary format from its first bytes. The reader receives the unmodified bytes.
  bool (*sniffHead)(std::string_view head);
  /// Detects a text format from one line, after any program output. The reader receives normalized
  /// text.
  bool (*sniffLine)(const ByteSource& bytes, const Line& line);
  /// Reads from `start`, the offset of that line. Null for a format that holds only runs.
  void (*read)(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);
  /// Optional. Returns true for a title line above that line; reading then starts at the title.
  bool (*isTitle)(std::string_view line) = nullptr;
  /// Optional. Returns the runs of a trace, or none if the file is not a trace.
  std::vector<Run> (*readRuns)(const BytesPtr& bytes, std::uint64_t start,
                               const ReadOptions& options) = nullptr;
  /// Detects a format that has no signature in its first bytes. Receives the unmodified bytes.
  bool (*sniffContent)(const ByteSource& bytes) = nullptr;
};

struct Detection {
  const Reader* reader = nullptr;
  BytesPtr bytes;  ///< The input for `reader`.
  std::uint64_t start = 0;
  std::string errorMessage;  ///< If `reader` is null: the input's actual type, and the fix.
};

/// `bytes` must be decompressed.
Detection detectFormat(const BytesPtr& bytes, const std::stop_token& stop);

}  // namespace stallscope
