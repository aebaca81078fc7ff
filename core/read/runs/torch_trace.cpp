#include "core/read/runs/torch_trace.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/format.h"
#include "core/base/parallel.h"
#include "core/base/strings.h"
#include "core/read/io/limits.h"
#include "core/read/io/messages.h"
#include "core/read/runs/run_builder.h"
#include "core/read/runs/torch_events.h"
#include "core/read/text/json.h"
#include "core/read/text/json_cursor.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

constexpr std::uint64_t kTorchHeadBytes = 4 * kMiB;
constexpr std::uint64_t kTorchChunkBytes = kMiB / 4;
/// Read beyond a chunk, for the event that crosses its end.
constexpr std::uint64_t kTorchMarginBytes = kMiB / 64;
constexpr std::size_t kTorchChunksPerBatch = 32;

/// A cursor after the byte order mark of `head`, if it has one.
JsonCursor makeDocumentCursor(std::string_view head) {
  return JsonCursor(head, head.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

/// A cursor at the first value of `quotedKey` that starts with one of `firstCharacters`. A text
/// search is unaffected by damaged members.
std::optional<JsonCursor> findJsonMember(std::string_view text, std::string_view quotedKey,
                                         std::string_view firstCharacters) {
  for (std::size_t offset = 0; (offset = text.find(quotedKey, offset)) != text.npos; ++offset) {
    JsonCursor cursor(text, offset + quotedKey.size());
    if (cursor.consumeToken(':') && firstCharacters.contains(cursor.peekToken())) return cursor;
  }
  return {};
}

/// The offset after the opening bracket of the event array; empty if `head` starts no trace.
std::optional<std::size_t> findEventArray(std::string_view head) {
  JsonCursor cursor = makeDocumentCursor(head);
  if (cursor.consumeToken('[')) {
    if (cursor.peekToken() != '{' || findNextTorchEvent(head, 0) == head.npos) return {};
    return cursor.getOffset();
  }
  if (!cursor.consumeToken('{')) return {};
  const std::optional<JsonCursor> events = findJsonMember(head, R"("traceEvents")", "[");
  return events ? std::optional(events->getOffset() + 1) : std::nullopt;
}

/// Parses chunks on all cores. Each chunk guesses where its first event starts; the guess is used
/// only if the preceding chunk ends there, so the result equals that of a sequential parse.
class TorchReader {
 public:
  TorchReader(const ByteSource& bytes, const ReadOptions& options)
      : bytes_(bytes), options_(options), builder_(bytes.getName()) {
    builder_.enableGridUnitCorrection();
  }

  std::vector<Run> read() {
    const std::string head = bytes_.copy({0, kTorchHeadBytes});
    offset_ = findEventArray(head).value_or(0);
    readMetadata(std::string_view(head).substr(0, offset_));
    readEvents();
    if (status_ == Status::ArrayEnded)
      readTail(makeDocumentCursor(head).peekToken() == '[' ? ']' : '}');
    const bool isTruncated = status_ == Status::Truncated;
    if (!builder_.hasEvents() && (isTruncated || damagedCount_ > 0)) {
      throw makeCorruptDataError(
          bytes_, formatByteLocation(damagedCount_ > 0 ? firstDamagedOffset_ : offset_));
    }
    return builder_.finish({.vendor = vendor_, .notices = collectNotices(), .tracedCopies = true});
  }

 private:
  using Status = TorchEventBatch::Status;

  struct Chunk {
    std::string scratch;
    std::uint64_t offset = 0;
    std::optional<TorchEventBatch> batch;
  };

  void parseChunk(Chunk& chunk, std::uint64_t offset) const {
    const std::string_view text =
        bytes_.read({offset, kTorchChunkBytes + kTorchMarginBytes}, chunk.scratch);
    chunk.offset = offset;
    chunk.batch.reset();
    if (const std::size_t start = findNextTorchEvent(text, 0); start < kTorchChunkBytes)
      chunk.batch =
          parseTorchEvents(text, start, kTorchChunkBytes, offset + text.size() == bytes_.size());
  }

  /// Merges each batch of chunks while the next is parsed.
  void readEvents() {
    std::vector<Chunk> parsing;
    std::vector<Chunk> merging;
    for (std::uint64_t start = offset_; status_ == Status::HasMore;
         start += kTorchChunksPerBatch * kTorchChunkBytes) {
      const std::uint64_t remainingBytes = bytes_.size() - std::min(start, bytes_.size());
      parsing.resize(std::min<std::uint64_t>(
          kTorchChunksPerBatch, (remainingBytes + kTorchChunkBytes - 1) / kTorchChunkBytes));
      parallelFor(
          parsing.size() + 1,
          [&](std::size_t task) {
            task == 0 ? mergeChunks(merging)
                      : parseChunk(parsing[task - 1], start + (task - 1) * kTorchChunkBytes);
          },
          options_.stop);
      if (options_.progress)
        options_.progress(static_cast<double>(offset_) / static_cast<double>(bytes_.size()));
      if (parsing.empty() && status_ == Status::HasMore) status_ = Status::Truncated;
      std::swap(parsing, merging);
    }
  }

  void mergeChunks(const std::vector<Chunk>& chunks) {
    for (const Chunk& chunk : chunks) {
      if (chunk.batch) {
        const std::uint64_t firstEventOffset = chunk.offset + chunk.batch->startOffset;
        parseSequentially(firstEventOffset);
        if (status_ == Status::HasMore && offset_ == firstEventOffset)
          mergeBatch(*chunk.batch, chunk.offset);
      }
      parseSequentially(std::min(chunk.offset + kTorchChunkBytes, bytes_.size()));
    }
  }

  /// Parses the events that start between `offset_` and `endOffset`.
  void parseSequentially(std::uint64_t endOffset) {
    for (std::uint64_t size = kTorchMarginBytes;
         status_ == Status::HasMore && offset_ < endOffset;) {
      throwIfStopped(options_.stop);
      const std::uint64_t start = offset_;
      const std::string_view text = bytes_.read({start, size}, scratch_);
      mergeBatch(parseTorchEvents(text, 0, endOffset - start, start + text.size() == bytes_.size()),
                 start);
      if (offset_ != start || status_ != Status::HasMore) continue;
      if (size == kMaxLineBytes) throw makeJsonValueTooLongError(bytes_, start);
      size = std::min<std::uint64_t>(4 * size, kMaxLineBytes);
    }
  }

  void mergeBatch(const TorchEventBatch& batch, std::uint64_t textOffset) {
    for (const TorchEvent& event : batch.events) addEvent(event);
    if (damagedCount_ == 0) firstDamagedOffset_ = textOffset + batch.firstDamagedOffset;
    damagedCount_ += batch.damagedCount;
    invalidValueCount_ += batch.invalidValueCount;
    offset_ = textOffset + batch.nextOffset;
    status_ = batch.status;
  }

  /// Reads the members after the event array. A complete document ends with `closingBracket`.
  void readTail(char closingBracket) {
    if (bytes_.size() - offset_ > kMaxLineBytes) throw makeJsonValueTooLongError(bytes_, offset_);
    const std::string tail = bytes_.copy({offset_, kMaxLineBytes});
    readMetadata(tail);
    const std::size_t last = tail.find_last_not_of(" \t\r\n");
    if (last != tail.npos && tail[last] == closingBracket) return;
    status_ = Status::Truncated;
    offset_ = bytes_.size();
  }

  void readMetadata(std::string_view text) {
    // PyTorch's environment report has such keys on NVIDIA too, with the value "N/A".
    for (const char* key : {R"("hip_runtime_version")", R"("roctracer_version")"}) {
      if (findJsonMember(text, key, "0123456789")) vendor_ = Vendor::Amd;
    }
    if (std::optional<JsonCursor> devices = findJsonMember(text, R"("deviceProperties")", "[")) {
      JsonCursor& cursor = *devices;
      cursor.readArray([&] { return readDevice(cursor); });
    }
  }

  bool readDevice(JsonCursor& cursor) {
    std::string_view id, name, smCount;
    if (!cursor.readObject([&](std::string_view key) {
          if (key == "id") return cursor.readValue(id);
          if (key == "name") return cursor.readValue(name);
          return key == "numSms" ? cursor.readValue(smCount) : cursor.skipValue();
        }))
      return false;
    if (name.starts_with("AMD")) vendor_ = Vendor::Amd;
    builder_.setDevice(static_cast<std::int32_t>(parseUnsignedInteger(id).value_or(0)),
                       unescapeJsonString(name),
                       static_cast<double>(parseUnsignedInteger(smCount).value_or(0)));
    return true;
  }

  void addEvent(const TorchEvent& event) {
    if (!event.time) return builder_.skipRecord();
    std::string_view name = event.escapedName;
    if (name.contains('\\')) name = unescapedName_ = unescapeJsonString(name);
    const auto process = static_cast<std::uint32_t>(event.process);
    if (event.category == TorchCategory::Call) {
      if (name.starts_with("hip")) vendor_ = Vendor::Amd;
      builder_.addCall({*event.time, event.correlation.value_or(UINT64_MAX), event.thread, process,
                        builder_.internName(name)});
    } else if (event.category == TorchCategory::Operator) {
      builder_.addRange(*event.time, name, process, event.thread, RangeKind::Operator);
    } else if (event.category == TorchCategory::Annotation) {
      builder_.addRange(*event.time, name, process, event.thread, RangeKind::Marked);
    } else {
      addGpuEvent(event, *event.time, name);
    }
  }

  void addGpuEvent(const TorchEvent& event, TimeSpan time, std::string_view name) {
    // The "pid" of a GPU event is its device index, and the "tid" is its stream.
    const RunBuilder::Source source{static_cast<std::int32_t>(event.device.value_or(event.process)),
                                    std::nullopt, event.correlation,
                                    event.stream.value_or(event.thread)};
    if (event.category == TorchCategory::Kernel)
      return builder_.addKernel(time, builder_.internName(name), event.shape, source);
    GpuEvent transfer{time, event.byteCount};
    transfer.work = event.category == TorchCategory::Fill ? GpuWork::Fill
                    : contains(name, "HtoD")              ? GpuWork::CopyToDevice
                    : contains(name, "DtoH")              ? GpuWork::CopyToHost
                                                          : GpuWork::OtherCopy;
    transfer.isPinned = contains(name, "Pinned");
    builder_.addEvent(transfer, source);
  }

  std::vector<Notice> collectNotices() const {
    std::vector<Notice> notices;
    if (status_ == Status::Truncated)
      notices.push_back(makeTruncatedNotice(bytes_, formatByteLocation(offset_)));
    if (damagedCount_ > 0) {
      notices.push_back(makeCorruptRecordsNotice(
          bytes_, formatLineLocation(bytes_, firstDamagedOffset_), damagedCount_));
    }
    if (invalidValueCount_ > 0) {
      notices.push_back(
          {"invalid_values",
           i18nLater("Values that are not valid JSON, such as N/A or inf, were ignored: {0}.",
                     formatCount(invalidValueCount_))});
    }
    return notices;
  }

  const ByteSource& bytes_;
  const ReadOptions& options_;
  RunBuilder builder_;
  Vendor vendor_ = Vendor::Nvidia;
  std::uint64_t offset_ = 0;  ///< Of the first event that is not merged yet.
  Status status_ = Status::HasMore;
  std::size_t damagedCount_ = 0;
  std::uint64_t firstDamagedOffset_ = 0;
  std::size_t invalidValueCount_ = 0;
  std::string scratch_;
  std::string unescapedName_;
};

}  // namespace

bool isTorchTrace(const ByteSource& bytes) {
  const std::string head = bytes.copy({0, 4096});
  const char token = makeDocumentCursor(head).peekToken();
  return (token == '{' || token == '[') && findEventArray(bytes.copy({0, kTorchHeadBytes}));
}

std::vector<Run> readTorchTrace(const BytesPtr& bytes, std::uint64_t /*start*/,
                                const ReadOptions& options) {
  return TorchReader(*bytes, options).read();
}

}  // namespace stallscope
