#include "core/base/utf8.h"

#include <utf8cpp/utf8.h>

#include <cstdint>

namespace stallscope {

std::string toValidUtf8(std::string_view text) {
  std::string result;
  for (const auto* cursor = text.begin();;) {
    const auto* invalid = utf8::find_invalid(cursor, text.end());
    result.append(cursor, invalid);
    if (invalid == text.end()) return result;
    utf8::append(static_cast<unsigned char>(*invalid), std::back_inserter(result));
    cursor = invalid + 1;
  }
}

std::string toPrintable(std::string_view text) {
  constexpr std::uint32_t kReplacement = 0xFFFD;
  std::string result;
  result.reserve(text.size());
  for (const auto* cursor = text.begin(); cursor != text.end();) {
    for (const auto* invalid = utf8::find_invalid(cursor, text.end()); cursor != invalid;) {
      const std::uint32_t code = utf8::unchecked::next(cursor);
      const bool control =
          (code < 0x20 && code != '\t' && code != '\n') || (code >= 0x7F && code < 0xA0);
      const bool excluded = control || code == 0xFFFE || code == 0xFFFF;
      utf8::unchecked::append(excluded ? kReplacement : code, std::back_inserter(result));
    }
    if (cursor == text.end()) break;
    utf8::unchecked::append(kReplacement, std::back_inserter(result));
    ++cursor;
  }
  return result;
}

}  // namespace stallscope
