#pragma once

#include <cstring>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/strings.h"
#include "core/read/text/lines.h"

namespace stallscope {

// Each row is one line, so an unmatched quote in interleaved program output cannot consume the
// following rows.

struct Cell {
  std::string_view raw;  ///< Without the outer quotes; inner quotes are still escaped.
  bool quoted = false;

  std::string_view getTrimmedView() const { return trimWhitespace(raw); }
  std::string getUntrimmedText() const;
  /// Trimmed, with non-breaking spaces (pasted from web pages) replaced by ASCII spaces.
  std::string getText() const;
};

class CellCursor {
 public:
  CellCursor(std::string_view line, char separator)
      : position_(line.data()), end_(line.data() + line.size()), separator_(separator) {}

  bool readNext(Cell& cell) {
    if (done_) return false;
    const char* start = position_;
    if (start != end_ && (*start == '"' || *start == ' ' || *start == '\xEF')) {
      if (tryReadQuotedCell(cell)) return true;
    }
    const char* cellEnd = start;
    while (cellEnd != end_ && *cellEnd != separator_) ++cellEnd;
    cell = {{start, static_cast<std::size_t>(cellEnd - start)}, false};
    advancePast(cellEnd);
    return true;
  }

  /// The line ended inside quotes.
  bool isQuoteOpen() const { return isQuoteOpen_; }
  bool isDone() const { return done_; }
  /// The text after the cells read so far.
  std::string_view getRemainder() const {
    return {position_, static_cast<std::size_t>(end_ - position_)};
  }

 private:
  bool tryReadQuotedCell(Cell& cell);
  void advancePast(const char* cellEnd) {
    done_ = cellEnd == end_;
    position_ = done_ ? cellEnd : cellEnd + 1;
  }

  const char* position_;
  const char* end_;
  char separator_;
  bool done_ = false;
  bool isQuoteOpen_ = false;
};

inline constexpr std::size_t kNoColumn = static_cast<std::size_t>(-1);

/// The cells of a line. Columns beyond size() read as empty.
class CsvRow {
 public:
  /// Splits off at most `atMost` cells.
  void split(std::string_view line, char separator, std::size_t maxCellCount = kMaxColumns + 1) {
    cells_.clear();
    append(line, separator, maxCellCount);
  }
  /// Keeps the first `prefixCellCount` cells and appends the cells split from `rest`.
  void resplit(std::size_t prefixCellCount, std::string_view rest, char separator,
               std::size_t maxCellCount) {
    cells_.resize(prefixCellCount);
    append(rest, separator, maxCellCount);
  }

  Cell operator[](std::size_t column) const {
    return column < cells_.size() ? cells_[column] : Cell{};
  }
  std::size_t size() const { return cells_.size(); }
  bool isQuoteOpen() const { return isQuoteOpen_; }
  bool isBlankFrom(std::size_t column) const;
  /// Whether the fully split `line` is unterminated and has fewer than `columnCount` cells.
  bool isTruncated(const Line& line, std::size_t columnCount) const;
  /// Throws InputError if a cell exceeds kMaxFieldBytes or the cell count exceeds kMaxColumns.
  void checkLimits(const ByteSource& bytes, const Line& line) const;

 private:
  void append(std::string_view text, char separator, std::size_t maxCellCount);

  std::vector<Cell> cells_;
  bool isQuoteOpen_ = false;
};

/// The most frequent of comma, semicolon, tab and pipe outside quotes.
char detectCsvSeparator(std::string_view line);

struct CsvHeader {
  CsvHeader() = default;
  explicit CsvHeader(std::string_view line);

  /// The column of the first of `candidateKeys` (see normalizeHeading()) present, or kNoColumn.
  std::size_t findColumn(std::initializer_list<std::string_view> candidateKeys) const;
  bool hasColumn(std::initializer_list<std::string_view> candidateKeys) const {
    return findColumn(candidateKeys) != kNoColumn;
  }
  std::size_t size() const { return names.size(); }
  bool operator==(const CsvHeader&) const = default;

  char separator = ',';
  std::vector<std::string> names;  ///< Trailing empty names are removed.
  std::vector<std::string> keys;
};

/// Throws InputError if the line has too many or too long cells.
void checkLineLimits(const ByteSource& bytes, const Line& line);

/// Case-insensitive substring test, a prefilter for header parsing. `word` must be lowercase.
bool containsLowercaseWord(std::string_view line, std::string_view word);

}  // namespace stallscope
