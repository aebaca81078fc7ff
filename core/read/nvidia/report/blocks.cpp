#include "core/read/nvidia/report/blocks.h"

#include "core/read/io/limits.h"
#include "core/read/io/messages.h"
#include "core/read/nvidia/report/origins.h"
#include "core/read/nvidia/report/wire.h"

namespace stallscope {
namespace {

constexpr std::uint64_t kLengthBytes = 4;
constexpr std::size_t kBlockWindowBytes = 512;

struct BlockHeader {
  std::uint64_t sourceCount = 0;
  std::uint64_t resultCount = 0;
  std::uint64_t payloadSize = 0;
  std::uint32_t process = 0;
};

class BlockScanner {
 public:
  BlockScanner(const ByteSource& bytes, const ReadJob& job) : bytes_(bytes), job_(job) {}

  BlockIndex scan() {
    try {
      bool intact = consumeMessage(bytes_.size()).has_value();  // The file header.
      while (intact && position_ < bytes_.size()) intact = readBlock();
    } catch (const protozero::exception&) {
      index_.corruptionOffset = messageStart_;
    }
    return std::move(index_);
  }

 private:
  /// Buffered: with small blocks, one read often covers several length prefixes.
  std::string_view readRange(ByteRange range) {
    if (range.offset < window_.offset || range.end() > window_.end()) {
      job_.checkCancellation();
      view_ = bytes_.read(
          {range.offset, std::max<std::uint64_t>(range.size + 4, kBlockWindowBytes)}, scratch_);
      window_ = {range.offset, view_.size()};
    }
    return view_.substr(range.offset - window_.offset, range.size);
  }

  /// Consumes a length-prefixed message, which must end at or before `limit`.
  std::optional<ByteRange> consumeMessage(std::uint64_t limit) {
    messageStart_ = position_;
    const std::string_view length = readRange({position_, kLengthBytes});
    ByteRange range{position_ + kLengthBytes, 0};
    for (std::size_t i = length.size(); i-- > 0;) {
      range.size = range.size << 8 | static_cast<unsigned char>(length[i]);
    }
    if (range.end() > bytes_.size() && limit >= bytes_.size()) {
      index_.truncationOffset = bytes_.size();
    } else if (range.end() > limit || range.size > kMaxMessageBytes || range.size == 0) {
      index_.corruptionOffset = position_;
      index_.tooLarge = range.end() <= limit && range.size > 0;
    } else {
      position_ = range.end();
      return range;
    }
    return {};
  }

  BlockHeader readHeader(ByteRange range) {
    BlockHeader header;
    protozero::pbf_reader message = makeProtobufReader(readRange(range));
    while (message.next()) {
      switch (message.tag_and_type()) {
        case block_field::kSourceCount:
          header.sourceCount = message.get_uint64();
          break;
        case block_field::kResultCount:
          header.resultCount = message.get_uint64();
          break;
        case block_field::kPayloadSize:
          header.payloadSize = std::min(message.get_uint64(), kMaxDecompressedBytes);
          break;
        case block_field::kProcess:
          header.process = internProcess(readBytesField(message));
          break;
        case block_field::kStrings:
          readStrings(message.get_message());
          break;
        default:
          message.skip();
      }
    }
    return header;
  }

  std::uint32_t internProcess(std::string_view process) {
    const std::uint32_t index = processIndex_.add(process, processes_);
    if (index == index_.processes.size()) index_.processes.push_back(decodeProcessLabel(process));
    return index;
  }
  void readStrings(protozero::pbf_reader table) {
    while (table.next(1, protozero::pbf_wire_type::length_delimited)) {
      if (index_.strings.size() == kMaxMetricNames) throw makeTooManyMetricsError(bytes_.getName());
      index_.strings.push_back(table.get_string());
    }
  }

  std::uint64_t readSourceReference(ByteRange source) const {
    std::string scratch;
    FieldWalker walker(bytes_, source, kBlockWindowBytes, scratch);
    while (walker.readNext()) {
      if (walker.getTag() == source_field::kReference) return walker.getVarint();
    }
    return 0;
  }

  bool readBlock() {
    const std::optional<ByteRange> headerRange = consumeMessage(bytes_.size());
    if (!headerRange) return false;
    const BlockHeader header = readHeader(*headerRange);
    const std::uint64_t end = position_ + header.payloadSize;
    for (std::uint64_t i = 0; i < header.sourceCount; ++i) {
      const std::optional<ByteRange> source = consumeMessage(end);
      if (!source) return false;
      index_.sources[{readSourceReference(*source), header.process}].push_back(*source);
    }
    for (std::uint64_t i = 0; i < header.resultCount; ++i) {
      const std::optional<ByteRange> result = consumeMessage(end);
      if (!result) return false;
      index_.results.push_back({*result, header.process});
    }
    while (position_ < end) {
      ++index_.otherResultCount;
      if (consumeMessage(end)) continue;
      if (index_.truncationOffset) return false;
      // Data after the launch results may use different framing.
      index_.corruptionOffset.reset();
      index_.tooLarge = false;
      position_ = end;
    }
    if (end > bytes_.size()) index_.truncationOffset = bytes_.size();
    return true;
  }

  const ByteSource& bytes_;
  const ReadJob& job_;
  BlockIndex index_;
  std::uint64_t position_ = 4;  // After "NVR\0".
  std::uint64_t messageStart_ = 0;
  std::string scratch_;
  std::string_view view_;
  ByteRange window_;
  NameIndex processIndex_;
  std::vector<std::string> processes_;
};

}  // namespace

BlockIndex indexBlocks(const ByteSource& bytes, const ReadJob& job) {
  return BlockScanner(bytes, job).scan();
}

}  // namespace stallscope
