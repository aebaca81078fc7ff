#include "core/read/text/csv.h"

#include <array>

#include "core/base/i18n.h"
#include "core/read/io/messages.h"

namespace stallscope {

std::string Cell::getUntrimmedText() const {
  if (!quoted || !contains(raw, "\"\"")) return std::string(raw);
  std::string text;
  for (std::size_t i = 0; i < raw.size(); ++i) {
    text += raw[i];
    if (raw.substr(i, 2) == "\"\"") ++i;
  }
  return text;
}

std::string Cell::getText() const {
  std::string unescaped = Cell{getTrimmedView(), quoted}.getUntrimmedText();
  if (!contains(unescaped, "\xC2\xA0")) return unescaped;
  std::string normalized;
  for (std::string_view rest = unescaped; !rest.empty();) {
    const bool noBreak = dropPrefix(rest, "\xC2\xA0");
    normalized += noBreak ? ' ' : rest[0];
    if (!noBreak) rest.remove_prefix(1);
  }
  return normalized;
}

bool CellCursor::tryReadQuotedCell(Cell& cell) {
  const char* start = position_;
  if (*start != '"') {
    if (getRemainder().starts_with("\xEF\xBB\xBF")) start += 3;
    while (start != end_ && *start == ' ') ++start;
    if (start == end_ || *start != '"') return false;
  }
  const char* quote = ++start;
  while (true) {
    const void* found = std::memchr(quote, '"', static_cast<std::size_t>(end_ - quote));
    quote = found != nullptr ? static_cast<const char*>(found) : end_;
    const char* after = quote == end_ ? end_ : quote + 1;
    if (after != end_ && *after == '"') {
      quote = after + 1;
      continue;
    }
    while (after != end_ && *after == ' ') ++after;
    if (after == end_ || *after == separator_) {
      isQuoteOpen_ = quote == end_;
      cell = {{start, static_cast<std::size_t>(quote - start)}, true};
      advancePast(after);
      return true;
    }
    quote = after;  // An unescaped quote inside the cell.
  }
}

void CsvRow::append(std::string_view text, char separator, std::size_t maxCellCount) {
  CellCursor cursor(text, separator);
  // Constructed in place: copying a just-written cell causes a store-forwarding stall.
  while (cells_.size() < maxCellCount && !cursor.isDone()) cursor.readNext(cells_.emplace_back());
  isQuoteOpen_ = cursor.isQuoteOpen();
}

bool CsvRow::isBlankFrom(std::size_t column) const {
  for (; column < cells_.size(); ++column) {
    if (!cells_[column].getTrimmedView().empty()) return false;
  }
  return true;
}

bool CsvRow::isTruncated(const Line& line, std::size_t columnCount) const {
  if (line.terminated) return false;
  if (isQuoteOpen_ || cells_.size() < columnCount) return true;
  // If all other cells are quoted, an empty unquoted last cell was truncated.
  const Cell last = (*this)[columnCount - 1];
  return columnCount > 1 && last.raw.empty() && !last.quoted && cells_[0].quoted &&
         cells_[columnCount - 2].quoted;
}

void CsvRow::checkLimits(const ByteSource& bytes, const Line& line) const {
  if (cells_.size() > kMaxColumns) {
    throw InputError(bytes.getName(), formatLineLocation(bytes, line.range.offset),
                     i18n("exceeds the limit of {0} columns", kMaxColumns));
  }
  for (const Cell& cell : cells_) {
    if (cell.raw.size() <= kMaxFieldBytes) continue;
    throw InputError(bytes.getName(), formatLineLocation(bytes, line.range.offset),
                     i18n("a field exceeds the limit of {0} MiB", kMaxFieldBytes / kMiB));
  }
}

void checkLineLimits(const ByteSource& bytes, const Line& line) {
  if (line.text.size() < kMaxColumns) return;
  CsvRow row;
  row.split(line.text, detectCsvSeparator(line.text));
  row.checkLimits(bytes, line);
}

char detectCsvSeparator(std::string_view line) {
  constexpr std::string_view kSeparators = ",;\t|";
  std::array<std::size_t, 256> counts{};
  bool inQuotes = false;
  for (const char c : line) {
    inQuotes ^= c == '"';
    if (!inQuotes) ++counts[static_cast<unsigned char>(c)];
  }
  return *std::max_element(kSeparators.begin(), kSeparators.end(), [&](char a, char b) {
    return counts[static_cast<unsigned char>(a)] < counts[static_cast<unsigned char>(b)];
  });
}

CsvHeader::CsvHeader(std::string_view line) : separator(detectCsvSeparator(line)) {
  CellCursor cursor(line, separator);
  for (Cell cell; names.size() <= kMaxColumns && cursor.readNext(cell);) {
    names.push_back(toValidUtf8(cell.getText()));
  }
  while (!names.empty() && names.back().empty()) names.pop_back();
  keys.reserve(names.size());
  for (const std::string& name : names) keys.push_back(normalizeHeading(name));
}

std::size_t CsvHeader::findColumn(std::initializer_list<std::string_view> candidateKeys) const {
  for (const std::string_view key : candidateKeys) {
    const auto found = std::find(keys.begin(), keys.end(), key);
    if (found != keys.end()) return static_cast<std::size_t>(found - keys.begin());
  }
  return kNoColumn;
}

bool containsLowercaseWord(std::string_view line, std::string_view word) {
  return std::search(line.begin(), line.end(), word.begin(), word.end(),
                     [](char a, char b) { return toAsciiLower(a) == b; }) != line.end();
}

}  // namespace stallscope
