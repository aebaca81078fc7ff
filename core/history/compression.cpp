#include "core/history/compression.h"

#include <zstd.h>
#include <cstddef>
#include <memory>
#include <new>
#include <stdexcept>

#include "core/base/i18n.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxFrameContentBytes = std::size_t{1} << 30;
/// The most that a zstd block expands: 128 KiB from 4 bytes.
constexpr std::size_t kMaxFrameRatio = 32'768;

}  // namespace

std::string compressFrame(std::string_view bytes) {
  if (bytes.size() > kMaxFrameContentBytes)
    throw std::length_error(i18n("A launch of more than 1 GiB cannot be stored."));
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  frame.resize(size);
  return frame;
}

std::optional<std::string> decompressFrame(std::string_view frame) {
  // zstd reports an error as a size near the maximum of its type.
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > kMaxFrameContentBytes || size / kMaxFrameRatio > frame.size()) return {};
  std::string bytes(size, '\0');
  if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size) return {};
  return bytes;
}

}  // namespace stallscope
