#include "core/read/text/normalize_text.h"

#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <algorithm>
#include "core/base/errors.h"
#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/read/io/limits.h"
#include "core/read/io/spool.h"
#include "core/read/text/quoted_newlines.h"

namespace stallscope {

namespace {

constexpr std::size_t kTranscodeChunkBytes = kMiB / 4;

/// The index of the high byte in a UTF-16 code unit; nullopt if `head` is not UTF-16.
std::optional<std::size_t> detectUtf16HighByte(std::string_view head) {
  if (head.starts_with("\xFF\xFE")) return 1;
  if (head.starts_with("\xFE\xFF")) return 0;
  constexpr std::size_t kProbedUnits = 8;
  if (head.size() < 2 * kProbedUnits) return {};
  for (const std::size_t highByteIndex : {0, 1}) {
    bool ascii = true;
    for (std::size_t i = 0; i < 2 * kProbedUnits; i += 2) {
      ascii = ascii && head[i + highByteIndex] == '\0' && head[i + 1 - highByteIndex] != '\0';
    }
    if (ascii) return highByteIndex;
  }
  return {};
}

/// `convert(input, output)` returns the number of input bytes consumed.
template <typename Convert>
BytesPtr transcodeInChunks(const ByteSource& bytes, const std::stop_token& stop, Convert convert) {
  Spool spool(bytes.getName());
  std::string scratch;
  std::string output;
  for (std::uint64_t offset = 0; offset < bytes.size();) {
    throwIfStopped(stop);
    offset += convert(bytes.read({offset, kTranscodeChunkBytes}, scratch), output);
    spool.append(output);
  }
  return spool.finish();
}

BytesPtr transcodeFromUtf16(const ByteSource& bytes, std::size_t highByteIndex,
                            const std::stop_token& stop) {
  const std::shared_ptr<void> decoder(
      iconv_open("UTF-8", highByteIndex == 0 ? "UTF-16BE" : "UTF-16LE"), iconv_close);
  return transcodeInChunks(bytes, stop, [&](std::string_view input, std::string& output) {
    output.resize(2 * input.size());
    char* from = const_cast<char*>(input.data());
    char* to = output.data();
    std::size_t inputBytesLeft = input.size();
    std::size_t outputBytesLeft = output.size();
    while (iconv(decoder.get(), &from, &inputBytesLeft, &to, &outputBytesLeft) != 0 &&
           errno == EILSEQ) {
      from += 2;  // Skips an unpaired surrogate.
      inputBytesLeft -= 2;
    }
    output.resize(output.size() - outputBytesLeft);
    return inputBytesLeft < input.size() ? input.size() - inputBytesLeft : input.size();
  });
}

bool endsLinesWithCarriageReturn(const ByteSource& bytes, std::string_view head) {
  if (contains(head, "\n")) return false;
  const std::string longHead = bytes.copy({0, kMiB});
  return contains(longHead, "\r") && !contains(longHead, "\n");
}

}  // namespace

BytesPtr normalizeTextInput(BytesPtr bytes, const std::stop_token& stop) {
  constexpr ByteRange kHead{0, 4096};
  std::string head = bytes->copy(kHead);
  if (const auto highByteIndex = detectUtf16HighByte(head)) {
    bytes = transcodeFromUtf16(*bytes, *highByteIndex, stop);
    head = bytes->copy(kHead);
  }
  if (contains(head, std::string_view("\0", 1))) return bytes;
  if (endsLinesWithCarriageReturn(*bytes, head)) {
    bytes = transcodeInChunks(*bytes, stop, [](std::string_view input, std::string& output) {
      output = input;
      std::replace(output.begin(), output.end(), '\r', '\n');
      return input.size();
    });
  }
  return replaceQuotedNewlines(std::move(bytes), stop);
}

}  // namespace stallscope
