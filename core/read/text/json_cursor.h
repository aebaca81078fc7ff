#pragma once

#include <cstddef>
#include <cstring>
#include <string_view>

namespace stallscope {

/// A pull parser for text that is almost JSON. It accepts unquoted values such as N/A, invalid
/// escapes and control characters, which conforming parsers reject and PyTorch writes. A method
/// that returns false has found a syntax error or the end of the text.
class JsonCursor {
 public:
  explicit JsonCursor(std::string_view text, std::size_t offset = 0)
      : begin_(text.data()), position_(begin_ + offset), end_(begin_ + text.size()) {}

  std::size_t getOffset() const { return static_cast<std::size_t>(position_ - begin_); }
  bool isAtEnd() const { return position_ == end_; }
  /// The count of unquoted values read so far that are no JSON literals.
  std::size_t getInvalidValueCount() const { return invalidValueCount_; }

  /// Skips whitespace and returns the next character, or 0 at the end.
  char peekToken() {
    const char* position = position_;
    while (position != end_ && isWhitespace(*position)) ++position;
    position_ = position;
    return position != end_ ? *position : '\0';
  }

  bool consumeToken(char token) {
    if (peekToken() != token) return false;
    ++position_;
    return true;
  }

  /// Sets `text` to the content of a string, with its escapes.
  bool readString(std::string_view& text) {
    if (!consumeToken('"')) return false;
    const char* const start = position_;
    for (const char* quote = start;; ++quote) {
      quote =
          static_cast<const char*>(std::memchr(quote, '"', static_cast<std::size_t>(end_ - quote)));
      if (quote == nullptr) break;
      if (quote[-1] == '\\' && isEscaped(start, quote)) continue;
      text = {start, quote};
      position_ = quote + 1;
      return true;
    }
    position_ = end_;
    return false;
  }

  /// Sets `text` to a string's content or an unquoted value. Skips a container, and leaves `text`
  /// empty for it.
  bool readValue(std::string_view& text, std::size_t depth = 0) {
    const char token = peekToken();
    if (token == '"') return readString(text);
    if (token != '{' && token != '[') return readUnquotedValue(text);
    text = {};
    return skipContainer(depth);
  }

  bool skipValue(std::size_t depth = 0) {
    std::string_view ignored;
    return readValue(ignored, depth);
  }

  /// Calls `readMember(key)` for each member of an object. It must consume the value.
  template <typename ReadMember>
  bool readObject(ReadMember readMember) {
    if (!consumeToken('{')) return false;
    while (!consumeToken('}')) {
      std::string_view key;
      if (!readString(key) || !consumeToken(':') || !readMember(key)) return false;
      if (!consumeToken(',')) return consumeToken('}');
    }
    return true;
  }

  /// Calls `readElement()` for each element of an array. It must consume the value.
  template <typename ReadElement>
  bool readArray(ReadElement readElement) {
    if (!consumeToken('[')) return false;
    while (!consumeToken(']')) {
      if (!readElement()) return false;
      if (!consumeToken(',')) return consumeToken(']');
    }
    return true;
  }

 private:
  static bool isWhitespace(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }
  static bool isEscaped(const char* stringStart, const char* quote);
  bool readUnquotedValue(std::string_view& text);
  bool skipContainer(std::size_t depth);

  const char* begin_;
  const char* position_;
  const char* end_;
  std::size_t invalidValueCount_ = 0;
};

}  // namespace stallscope
