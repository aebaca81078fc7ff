#include "core/read/text/quoted_newlines.h"

#include <cstdint>
#include "core/read/io/spool.h"
#include "core/read/text/lines.h"
#include "core/read/text/task_labels.h"

namespace stallscope {
namespace {

/// A quote open for more lines is more likely program output than the start of a cell.
constexpr std::size_t kMaxLinesPerCell = 16;

bool isCsvSeparator(char c) { return c == ',' || c == ';' || c == '\t' || c == '|'; }

enum class QuoteState : std::uint8_t { Closed, Open, Malformed };

/// The quote state at the end of `line`. Strict, so that an unmatched quote cannot pair with the
/// opening quote of a later row.
QuoteState scanQuoteState(std::string_view line, bool open) {
  for (std::size_t position = line.find('"'); position != line.npos;
       position = line.find('"', position + 1)) {
    const bool last = position + 1 == line.size();
    if (open && !last && line[position + 1] == '"') {
      ++position;
    } else if (open ? last || isCsvSeparator(line[position + 1])
                    : position == 0 || isCsvSeparator(line[position - 1]) ||
                          line.substr(0, position) == "\xEF\xBB\xBF") {
      open = !open;
    } else {
      return QuoteState::Malformed;
    }
  }
  return open ? QuoteState::Open : QuoteState::Closed;
}

/// Calls `visit(range)` for each row that starts before `end` and spans several lines.
template <typename Visit>
void forEachMultilineRow(const ByteSource& bytes, std::uint64_t end, const std::stop_token& stop,
                         Visit visit) {
  LineReader lines(bytes, 0, stop);
  std::uint64_t rowStart = 0;
  std::size_t openLineCount = 0;
  for (Line line; lines.readNext(line) && (openLineCount > 0 || line.range.offset < end);) {
    if (openLineCount > 0) {
      const QuoteState quoteState = scanQuoteState(line.text, true);
      if (quoteState == QuoteState::Open && ++openLineCount < kMaxLinesPerCell) continue;
      openLineCount = 0;
      if (quoteState == QuoteState::Closed) {
        visit(ByteRange{rowStart, line.range.offset - rowStart});
        continue;
      }
    }
    rowStart = line.range.offset;
    const bool unpaired = std::count(line.text.begin(), line.text.end(), '"') % 2 == 1;
    // The line after a labeled line may belong to another task.
    const bool opens = unpaired && scanQuoteState(line.text, false) == QuoteState::Open;
    openLineCount = opens && !stripTaskLabel(line.text) ? 1 : 0;
  }
}

}  // namespace

BytesPtr replaceQuotedNewlines(BytesPtr bytes, const std::stop_token& stop) {
  bool found = false;
  forEachMultilineRow(*bytes, kMiB, stop, [&](ByteRange) { found = true; });
  if (!found) return bytes;
  Spool spool(bytes->getName());
  std::string scratch;
  std::uint64_t copiedBytes = 0;
  const auto copyUpTo = [&](std::uint64_t end) {
    for (; copiedBytes < end; copiedBytes = std::min(end, copiedBytes + kMiB)) {
      spool.append(
          bytes->read({copiedBytes, std::min<std::uint64_t>(kMiB, end - copiedBytes)}, scratch));
    }
  };
  forEachMultilineRow(*bytes, bytes->size(), stop, [&](ByteRange range) {
    copyUpTo(range.offset);
    std::string row = bytes->copy(range);
    std::erase(row, '\r');
    std::replace(row.begin(), row.end(), '\n', ' ');
    spool.append(row);
    copiedBytes = range.end();
  });
  copyUpTo(bytes->size());
  return spool.finish();
}

}  // namespace stallscope
