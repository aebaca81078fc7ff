#include "core/read/text/lines.h"

#include "core/base/i18n.h"
#include "core/read/io/messages.h"

namespace stallscope {

LineSplitter readLinesStartingIn(const ByteSource& bytes, ByteRange range, std::string& scratch) {
  // The preceding byte shows whether a line starts exactly at range.offset.
  const std::uint64_t first = range.offset == 0 ? 0 : range.offset - 1;
  const std::size_t rangeBytes = range.end() - first;
  for (std::uint64_t lookaheadBytes = 32 * 1024;; lookaheadBytes *= 8) {
    lookaheadBytes = std::min<std::uint64_t>(lookaheadBytes, kMaxLineBytes);
    const std::string_view text = bytes.read({first, rangeBytes + lookaheadBytes}, scratch);
    std::size_t begin = 0;
    if (range.offset > 0) {
      begin = text.substr(0, rangeBytes - 1).find('\n');
      if (begin++ == std::string_view::npos) return {};
    }
    const std::size_t end = text.find('\n', rangeBytes - 1);
    if (end != std::string_view::npos) return {text.substr(begin, end + 1 - begin), first + begin};
    if (first + text.size() >= bytes.size()) return {text.substr(begin), first + begin};
    if (lookaheadBytes == kMaxLineBytes) {
      throw InputError(bytes.getName(), formatLineLocation(bytes, range.end() - 1),
                       i18n("the line exceeds the limit of {0} MiB", kMaxLineBytes / kMiB));
    }
  }
}

bool LineReader::readNext(Line& line) {
  while (!lines_.readNext(line)) {
    if (position_ >= bytes_.size()) return false;
    if (stop_.stop_requested()) throw Cancelled();
    lines_ = readLinesStartingIn(bytes_, {position_, readSize_}, scratch_);
    position_ += readSize_;
    readSize_ = std::min<std::uint64_t>(readSize_ * 4, kMiB);
  }
  position_ = std::max(position_, line.range.end());
  return true;
}

}  // namespace stallscope
