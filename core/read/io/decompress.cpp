#include "core/read/io/decompress.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <optional>

#include "core/base/bounded_cache.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/base/strings.h"
#include "core/read/io/limits.h"
#include "core/read/io/messages.h"
#include "core/read/io/spool.h"

namespace stallscope {
namespace {

constexpr std::size_t kDecompressChunkBytes = kMiB / 4;
constexpr int kMaxNestedArchives = 2;

struct InflateStep {
  std::size_t consumed = 0;
  std::size_t produced = 0;
  bool frameEnded = false;
  bool failed = false;
};

class GzipInflater {
 public:
  GzipInflater() {
    if (inflateInit2(&stream_, MAX_WBITS + 16) != Z_OK) throw std::bad_alloc();
  }
  ~GzipInflater() { inflateEnd(&stream_); }
  GzipInflater(const GzipInflater&) = delete;
  GzipInflater& operator=(const GzipInflater&) = delete;

  InflateStep step(std::string_view input, std::string& output) {
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = static_cast<uInt>(input.size());
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = static_cast<uInt>(output.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    const InflateStep result{input.size() - stream_.avail_in, output.size() - stream_.avail_out,
                             status == Z_STREAM_END,
                             status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR};
    if (result.frameEnded) inflateReset(&stream_);
    return result;
  }

 private:
  z_stream stream_{};
};

class ZstdInflater {
 public:
  ZstdInflater() {
    constexpr int kMaxWindowLog = 31;  // As zstd --long=31 writes.
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, kMaxWindowLog);
  }

  InflateStep step(std::string_view input, std::string& output) {
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{output.data(), output.size(), 0};
    const std::size_t status = ZSTD_decompressStream(context_.get(), &out, &in);
    return {in.pos, out.pos, status == 0, ZSTD_isError(status) != 0};
  }

 private:
  std::shared_ptr<ZSTD_DCtx> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

bool hasGzipSignature(std::string_view head) { return head.starts_with("\x1F\x8B"); }

/// The second signature starts a skippable frame, which pzstd writes first.
bool hasZstdSignature(std::string_view head) {
  return head.starts_with("\x28\xB5\x2F\xFD") ||
         (head.size() >= 4 && (head[0] & 0xF0) == 0x50 && head.substr(1, 3) == "\x2A\x4D\x18");
}

/// Also true for a truncated signature.
bool hasFrameSignature(std::string_view head) {
  return head.size() < 4 || hasGzipSignature(head) || hasZstdSignature(head);
}

/// `outerSizeRatio` is the size of the outermost file divided by the size of `compressed`.
template <typename Inflater>
BytesPtr decompressStream(const ByteSource& compressed, double outerSizeRatio,
                          const std::stop_token& stop, std::vector<Notice>& notices) {
  Inflater inflater;
  Spool spool(compressed.getName());
  std::string scratch;
  std::string output(kDecompressChunkBytes, '\0');
  std::string_view input;
  std::uint64_t position = 0;
  bool complete = false;
  while (true) {
    if (stop.stop_requested()) throw Cancelled();
    if (input.empty()) input = compressed.read({position, kDecompressChunkBytes}, scratch);
    // Tape and tar tools pad the last frame with zeros.
    if (complete && input.find_first_not_of('\0') == std::string_view::npos) break;
    if (complete && !hasFrameSignature(compressed.copy({position, 4}))) {
      notices.push_back(
          {"trailing_data",
           i18nLater("{0} goes on after its packed data, at {1}. That part was not read.",
                     toValidUtf8(getBaseName(compressed.getName())),
                     formatByteLocation(position))});
      break;
    }
    const InflateStep step = inflater.step(input, output);
    input.remove_prefix(step.consumed);
    position += step.consumed;
    spool.append({output.data(), step.produced});
    complete = step.frameEnded;
    if (step.failed) throw makeCorruptDataError(compressed, formatByteLocation(position));
    if (step.consumed == 0 && step.produced == 0) break;
    const double maxOutputSize =
        static_cast<double>(position * kMaxCompressionRatio) * outerSizeRatio;
    if (spool.size() > kCompressionRatioExemptBytes &&
        static_cast<double>(spool.size()) > maxOutputSize) {
      throw InputError(compressed.getName(), formatByteLocation(position),
                       i18n("unpacks to more than {0} times its size, which is the limit; unpack "
                            "it first if it is a real profile",
                            kMaxCompressionRatio));
    }
  }
  if (!complete) {
    if (spool.size() == 0) throw makeCorruptDataError(compressed, formatByteLocation(position));
    notices.push_back(makeTruncatedNotice(compressed, formatByteLocation(position)));
  }
  return spool.finish();
}

/// Returns `bytes` itself if it is not compressed.
BytesPtr decompressNested(BytesPtr bytes, const std::stop_token& stop,
                          std::vector<Notice>& notices) {
  const auto outerSize = static_cast<double>(bytes->size());
  for (int depth = 0; depth < kMaxNestedArchives; ++depth) {
    const std::string head = bytes->copy({0, 4});
    const double outerSizeRatio = outerSize / std::max(1.0, static_cast<double>(bytes->size()));
    if (!hasZstdSignature(head) && !hasGzipSignature(head)) break;
    bytes = hasZstdSignature(head)
                ? decompressStream<ZstdInflater>(*bytes, outerSizeRatio, stop, notices)
                : decompressStream<GzipInflater>(*bytes, outerSizeRatio, stop, notices);
  }
  return bytes;
}

/// Decompressed again after cache eviction, so that a thousand reports fit into memory.
class CachedDecompressedBytes : public ByteSource {
 public:
  CachedDecompressedBytes(BytesPtr compressed, const BytesPtr& content)
      : ByteSource(content->getName(), content->size()), compressed_(std::move(compressed)) {
    getCache().get(key_, [&] { return content; });
  }

 private:
  static BoundedCache<std::uint64_t, ByteSource>& getCache() {
    static BoundedCache<std::uint64_t, ByteSource> contents(
        2 * kSpoolMemoryBytes, [](const ByteSource& content) { return content.size(); });
    return contents;
  }

  std::string_view readValidRange(ByteRange range, std::string& scratch) const override {
    const BytesPtr content = getCache().get(key_, [this] {
      std::vector<Notice> ignoredNotices;
      return decompressNested(compressed_, {}, ignoredNotices);
    });
    const std::string_view bytes = content->read(range, scratch);
    if (bytes.data() == scratch.data()) return bytes;
    if (scratch.size() < bytes.size()) scratch.resize(bytes.size());
    return {scratch.data(), bytes.copy(scratch.data(), bytes.size())};
  }

  BytesPtr compressed_;
  std::uint64_t key_ = allocateCacheOwnerId();
};

}  // namespace

BytesPtr decompressSource(BytesPtr bytes, const std::stop_token& stop,
                          std::vector<Notice>& notices) {
  BytesPtr content = decompressNested(bytes, stop, notices);
  if (content == bytes || content->size() > kSpoolMemoryBytes) return content;
  return std::make_shared<CachedDecompressedBytes>(std::move(bytes), content);
}

}  // namespace stallscope
