#include "core/base/strings.h"

#include <algorithm>

namespace stallscope {
namespace {

std::string_view takeDigits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

}  // namespace

std::string_view trimUnicodeWhitespace(std::string_view text) {
  for (std::size_t previousSize = 0; previousSize != text.size();) {
    previousSize = text.size();
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') text.remove_prefix(1);
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') text.remove_suffix(1);
    for (const std::string_view whitespace : {"\xC2\xA0", "\xEF\xBB\xBF", "\xE2\x80\x8B"}) {
      dropPrefix(text, whitespace);
      dropSuffix(text, whitespace);
    }
  }
  return text;
}

std::string toLowerCase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = toAsciiLower(c);
  return result;
}

std::string toUpperCase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c;
  return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return toAsciiLower(x) == toAsciiLower(y); });
}

std::string normalizeHeading(std::string_view heading) {
  std::string key;
  key.reserve(heading.size());
  for (const char c : heading) {
    const bool printable = c > ' ' && c < '\x7F';
    if (printable && c != '_' && c != '-') key += toAsciiLower(c);
  }
  return key;
}

bool isNaturallyLess(std::string_view a, std::string_view b) {
  const bool isLexicallyLess = a < b;
  while (!a.empty() && !b.empty()) {
    if (isAsciiDigit(a[0]) && isAsciiDigit(b[0])) {
      const std::string_view x = takeDigits(a);
      const std::string_view y = takeDigits(b);
      if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
    } else {
      if (a[0] != b[0]) return a < b;
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? isLexicallyLess : a.empty();
}

std::string quoteShellArgument(std::string_view word) {
  const std::string start = word.starts_with('-') ? "./" : "";
  const auto isPlain = [](char c) {
    return isAsciiLetter(c) || isAsciiDigit(c) || contains("_-./:", {&c, 1});
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), isPlain))
    return start + std::string(word);
  std::string quoted = "'" + start;
  for (const char c : toPrintable(word)) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    dropSuffix(line, "\r");
    lines.push_back(line);
  }
  return lines;
}

std::vector<std::string_view> splitWords(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimWhitespace(text); !text.empty();
       text = trimWhitespace(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(" \t")));
  }
  return words;
}

}  // namespace stallscope
