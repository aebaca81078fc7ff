#pragma once

#include <optional>
#include <vector>

#include "core/base/notice.h"
#include "core/read/io/messages.h"

namespace stallscope {

/// The truncated and malformed rows of a text file.
struct RowErrors {
  std::optional<std::uint64_t> truncationOffset;
  std::uint64_t firstMalformedOffset = 0;
  std::size_t malformedRowCount = 0;

  void addMalformedRows(std::uint64_t offset, std::size_t count = 1) {
    if (malformedRowCount == 0) firstMalformedOffset = offset;
    malformedRowCount += count;
  }

  void append(const RowErrors& later) {
    if (later.truncationOffset) truncationOffset = later.truncationOffset;
    addMalformedRows(later.firstMalformedOffset, later.malformedRowCount);
  }

  void appendNotices(const ByteSource& bytes, std::vector<Notice>& notices) const {
    if (truncationOffset)
      notices.push_back(makeTruncatedNotice(bytes, formatLineLocation(bytes, *truncationOffset)));
    if (malformedRowCount > 0) {
      notices.push_back(makeCorruptRecordsNotice(
          bytes, formatLineLocation(bytes, firstMalformedOffset), malformedRowCount));
    }
  }

  /// The error for a file in which no launch was found.
  InputError makeEmptyResultError(const ByteSource& bytes) const {
    if (!truncationOffset && malformedRowCount == 0) return makeNoLaunchesError(bytes);
    return makeCorruptDataError(
        bytes, formatLineLocation(bytes, truncationOffset.value_or(firstMalformedOffset)));
  }
};

}  // namespace stallscope
