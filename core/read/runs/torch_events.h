#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/model/run.h"

namespace stallscope {

enum class TorchCategory : std::uint8_t { Other, Kernel, Copy, Fill, Call, Operator, Annotation };

/// An element of "traceEvents".
struct TorchEvent {
  TorchCategory category = TorchCategory::Other;
  std::string_view escapedName;  ///< Points into the parsed text.
  std::optional<TimeSpan> time;
  std::uint64_t process = 0;
  std::uint64_t thread = 0;
  std::optional<std::uint64_t> device;
  std::optional<std::uint64_t> stream;
  std::optional<std::uint64_t> correlation;
  std::uint64_t byteCount = 0;
  GridShape shape;
};

/// The result of parsing consecutive events. Offsets are relative to the parsed text.
struct TorchEventBatch {
  enum class Status : std::uint8_t { HasMore, ArrayEnded, Truncated };

  Status status = Status::HasMore;
  std::size_t startOffset = 0;
  std::size_t nextOffset = 0;      ///< Of the first unparsed event, or of the text after the array.
  std::vector<TorchEvent> events;  ///< Without those of TorchCategory::Other.
  std::size_t damagedCount = 0;
  std::size_t firstDamagedOffset = 0;
  std::size_t invalidValueCount = 0;
};

/// The offset of the first well-formed event at or after `offset`, or npos.
std::size_t findNextTorchEvent(std::string_view text, std::size_t offset);

/// Parses the events that start in [`startOffset`, `endOffset`) of `text`, and skips damaged ones.
/// Stops early at an event that needs more text, unless `isFileEnd` says that there is none.
TorchEventBatch parseTorchEvents(std::string_view text, std::size_t startOffset,
                                 std::size_t endOffset, bool isFileEnd);

}  // namespace stallscope
