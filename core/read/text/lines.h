#pragma once

#include <algorithm>
#include <stop_token>
#include <vector>

#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/read/io/byte_source.h"
#include "core/read/io/limits.h"

namespace stallscope {

struct Line {
  std::string_view text;  ///< Excludes the line terminator.
  ByteRange range;        ///< Includes the line terminator.
  bool terminated = true;
};

/// Splits `text`, which starts at file offset `offset`, into lines.
class LineSplitter {
 public:
  LineSplitter() = default;
  LineSplitter(std::string_view text, std::uint64_t offset) : rest_(text), offset_(offset) {}

  bool readNext(Line& line) {
    if (rest_.empty()) return false;
    const std::size_t end = rest_.find('\n');
    line.terminated = end != std::string_view::npos;
    line.text = rest_.substr(0, end);
    line.range = {offset_, line.terminated ? end + 1 : rest_.size()};
    // Consecutive empty lines are collapsed into one, so millions of them stay cheap.
    if (line.terminated && (end == 0 || (end == 1 && rest_[0] == '\r'))) {
      const auto firstNonNewline =
          std::find_if(rest_.begin(), rest_.end(), [](char c) { return c != '\n' && c != '\r'; });
      line.range.size = rest_.rfind('\n', firstNonNewline - rest_.begin()) + 1;
    }
    while (line.text.ends_with('\r')) line.text.remove_suffix(1);
    rest_.remove_prefix(line.range.size);
    offset_ += line.range.size;
    return true;
  }

 private:
  std::string_view rest_;
  std::uint64_t offset_ = 0;
};

/// The complete lines that start in `range`. Throws InputError for a line above kMaxLineBytes.
LineSplitter readLinesStartingIn(const ByteSource& bytes, ByteRange range, std::string& scratch);

/// Reads a file line by line. Line::text is valid until the next readNext().
class LineReader {
 public:
  LineReader(const ByteSource& bytes, std::uint64_t start, std::stop_token stop)
      : bytes_(bytes), position_(start), stop_(std::move(stop)) {}

  bool readNext(Line& line);

 private:
  const ByteSource& bytes_;
  std::uint64_t position_;
  std::stop_token stop_;
  std::uint64_t readSize_ = 16 * 1024;
  std::string scratch_;
  LineSplitter lines_;
};

/// Runs `scan(lines, state)` over the chunks of a file in parallel and passes each result to
/// `merge(part)` in file order. `state` carries over between lines (e.g. the current header):
/// chunks are scanned speculatively with an unchanged state, and rescanned if it changed.
/// `onBatchDone(fraction)` is called after each batch of chunks.
template <typename State, typename Scan, typename Merge, typename AfterRound>
void scanLinesInParallel(const ByteSource& bytes, std::uint64_t start, State state,
                         const std::stop_token& stop, Scan scan, Merge merge,
                         const AfterRound& onBatchDone) {
  constexpr std::uint64_t kChunkBytes = kMiB / 2;
  const auto scanChunk = [&](std::uint64_t offset, State& chunkState) {
    thread_local std::string scratch;
    return scan(readLinesStartingIn(bytes, {offset, kChunkBytes}, scratch), chunkState);
  };
  // The first batch is a single chunk, because the state usually changes there.
  for (std::uint64_t chunkCount = 1; start < bytes.size(); chunkCount = 8 * getWorkerCount()) {
    chunkCount = std::min(chunkCount, (bytes.size() - start - 1) / kChunkBytes + 1);
    const State predictedState = state;
    std::vector<State> states(chunkCount, predictedState);
    std::vector<decltype(scanChunk(0, state))> parts(chunkCount);
    parallelFor(
        chunkCount,
        [&](std::size_t i) { parts[i] = scanChunk(start + i * kChunkBytes, states[i]); }, stop);
    for (std::size_t i = 0; i < chunkCount; ++i, start += kChunkBytes) {
      if (stop.stop_requested()) throw Cancelled();
      if (state == predictedState) {
        state = states[i];
      } else {
        parts[i] = scanChunk(start, state);
      }
      merge(parts[i]);
    }
    onBatchDone(std::min(1.0, static_cast<double>(start) / static_cast<double>(bytes.size())));
  }
}

}  // namespace stallscope
