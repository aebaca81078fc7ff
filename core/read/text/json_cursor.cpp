#include "core/read/text/json_cursor.h"

#include <array>

#include "core/base/strings.h"
#include "core/read/io/limits.h"

namespace stallscope {
namespace {

constexpr std::array<bool, 256> kEndsUnquotedValue = [] {
  std::array<bool, 256> table{};
  for (const char c : std::string_view(",{}[]\"\n\r")) table[static_cast<unsigned char>(c)] = true;
  return table;
}();

}  // namespace

bool JsonCursor::isEscaped(const char* stringStart, const char* quote) {
  const char* first = quote;
  while (first != stringStart && first[-1] == '\\') --first;
  return (quote - first) % 2 == 1;
}

bool JsonCursor::readUnquotedValue(std::string_view& text) {
  const char* position = position_;
  while (position != end_ && !kEndsUnquotedValue[static_cast<unsigned char>(*position)]) ++position;
  text = {position_, position};
  position_ = position;
  while (!text.empty() && isWhitespace(text.back())) text.remove_suffix(1);
  if (text.empty() || !isAsciiDigit(text.back()))
    invalidValueCount_ += text != "true" && text != "false" && text != "null" ? 1 : 0;
  return !isAtEnd();
}

bool JsonCursor::skipContainer(std::size_t depth) {
  if (depth == kMaxJsonDepth) return false;
  if (peekToken() == '[') return readArray([&] { return skipValue(depth + 1); });
  return readObject([&](std::string_view /*key*/) { return skipValue(depth + 1); });
}

}  // namespace stallscope
