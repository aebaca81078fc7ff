#include "core/source/cpp_tokens.h"

#include <algorithm>
#include <string>

#include "core/base/strings.h"

namespace stallscope {
namespace {

bool isCppWordCharacter(char c) {
  return isAsciiLetter(c) || isAsciiDigit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

/// The length of `text` up to and including the first `terminator` from `start`, or all of it.
std::size_t measureThrough(std::string_view text, std::string_view terminator, std::size_t start) {
  const std::size_t position = text.find(terminator, start);
  return position == std::string_view::npos ? text.size() : position + terminator.size();
}

/// The length of `text` through the first unescaped `terminator` or line feed after its start.
std::size_t measureEscapedText(std::string_view text, char terminator) {
  std::size_t length = 1;
  while (length < text.size() && text[length] != terminator && text[length] != '\n')
    length += text.substr(length).starts_with("\\\r\n") ? 3 : text[length] == '\\' ? 2 : 1;
  return std::min(length + 1, text.size());
}

/// The length of the identifier, number or raw string literal at the start of `text`.
std::size_t measureCppWord(std::string_view text) {
  constexpr std::size_t kMaxRawDelimiterLength = 16;
  std::size_t length = 1;
  while (length < text.size() &&
         (isCppWordCharacter(text[length]) || (text[length] == '\'' && isAsciiDigit(text[0]))))
    ++length;
  if (!text.substr(length - 1).starts_with("R\"")) return length;
  const std::string_view delimiter = text.substr(length + 1, kMaxRawDelimiterLength + 1);
  const std::size_t open = delimiter.find('(');
  return open == std::string_view::npos
             ? length
             : measureThrough(text, ")" + std::string(delimiter.substr(0, open)) + "\"", length);
}

std::size_t measureCppToken(std::string_view text) {
  if (text.starts_with("/*")) return measureThrough(text, "*/", 2);
  if (text.starts_with("//") || text[0] == '#') return measureEscapedText(text, '\n');
  if (text[0] == '"' || text[0] == '\'') return measureEscapedText(text, text[0]);
  return isCppWordCharacter(text[0]) ? measureCppWord(text) : 1;
}

}  // namespace

bool CppToken::isIdentifier() const {
  return !isAsciiDigit(text.front()) && std::ranges::all_of(text, isCppWordCharacter);
}

std::vector<CppToken> tokenizeCpp(std::string_view source) {
  std::vector<CppToken> tokens;
  for (int line = 1; !source.empty();) {
    const std::string_view text = source.substr(0, measureCppToken(source));
    if (static_cast<unsigned char>(text[0]) > ' ' && !text.starts_with("/*") &&
        !text.starts_with("//"))
      tokens.push_back({text, line});
    line += static_cast<int>(std::ranges::count(text, '\n'));
    source.remove_prefix(text.size());
  }
  return tokens;
}

}  // namespace stallscope
