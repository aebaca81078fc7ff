#pragma once

#include <map>
#include <vector>

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"

namespace stallscope {

struct ResultLocation {
  ByteRange range;
  std::uint32_t process = 0;
};

/// A reference is unique only within the process that loaded the module.
struct SourceKey {
  std::uint64_t reference = 0;
  std::uint32_t process = 0;

  bool operator<(const SourceKey& other) const {
    return reference != other.reference ? reference < other.reference : process < other.process;
  }
};

/// The byte ranges of a report's contents, built from the block headers alone.
struct BlockIndex {
  std::vector<std::string> strings;
  std::map<SourceKey, std::vector<ByteRange>> sources;  ///< May be fragmented.
  std::vector<ResultLocation> results;
  std::vector<std::string> processes;  ///< Process labels.
  std::uint64_t otherResultCount = 0;
  /// The offset at which the scan stopped, if before the end of the file.
  std::optional<std::uint64_t> truncationOffset;
  std::optional<std::uint64_t> corruptionOffset;
  bool tooLarge = false;  ///< The message at `corruptionOffset` is intact but too large.
};

BlockIndex indexBlocks(const ByteSource& bytes, const ReadJob& job);

}  // namespace stallscope
