#pragma once

#include <string>

#include "core/base/errors.h"
#include "core/base/notice.h"
#include "core/read/io/byte_source.h"
#include "core/read/io/limits.h"

namespace stallscope {

// Locations, errors and notices shared by several readers.

Message formatByteLocation(std::uint64_t offset);
/// Scans all lines before `offset`, so call it only for the error that is reported.
Message formatLineLocation(const ByteSource& bytes, std::uint64_t offset);

InputError makeCorruptDataError(const ByteSource& bytes, const std::string& location);
InputError makeTooManyCellsError(const ByteSource& bytes, std::uint64_t offset);
InputError makeNoLaunchesError(const ByteSource& bytes);
InputError makeNoKernelsError(const std::string& run);
InputError makeTooManyMetricsError(const std::string& file);
/// Throws InputError if `count` exceeds `limit`.
void checkRecordCount(const std::string& file, std::size_t count, std::size_t limit = kMaxRecords);

Notice makeTruncatedNotice(const ByteSource& bytes, const Message& location);
Notice makeCorruptRecordsNotice(const ByteSource& bytes, const Message& firstLocation,
                                std::size_t count);
Notice makeSummaryNotice();
Notice makeUnreadableValueNotice(std::string_view metric, std::string_view cell);

}  // namespace stallscope
