#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/utf8.h"

namespace stallscope {

// ASCII only, so that no result depends on the locale.

constexpr bool isAsciiDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char toAsciiLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool isAsciiLetter(char c) { return toAsciiLower(c) >= 'a' && toAsciiLower(c) <= 'z'; }

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Removes `prefix` or `suffix` from `text` if present, and returns whether it was.
inline bool dropPrefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}

inline bool dropSuffix(std::string_view& text, std::string_view suffix) {
  const bool found = text.ends_with(suffix);
  if (found) text.remove_suffix(suffix.size());
  return found;
}

std::string_view trimUnicodeWhitespace(std::string_view text);
/// Strips whitespace, no-break spaces and byte order marks from both ends.
inline std::string_view trimWhitespace(std::string_view text) {
  const auto isGraphicAscii = [](char c) { return c > ' ' && c < '\x7F'; };
  return text.empty() || (isGraphicAscii(text.front()) && isGraphicAscii(text.back()))
             ? text
             : trimUnicodeWhitespace(text);
}

std::string toLowerCase(std::string_view text);
std::string toUpperCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
/// Lowercases and strips spaces, underscores and hyphens: "Kernel Name" matches "KERNEL_NAME".
std::string normalizeHeading(std::string_view heading);
/// Orders "rank2" before "rank10".
bool isNaturallyLess(std::string_view a, std::string_view b);
/// Quotes `word` as one POSIX shell argument. A leading hyphen gets "./", as for a file path.
std::string quoteShellArgument(std::string_view word);
/// The lines exclude their terminators.
std::vector<std::string_view> splitLines(std::string_view text);
std::vector<std::string_view> splitWords(std::string_view text);

}  // namespace stallscope
