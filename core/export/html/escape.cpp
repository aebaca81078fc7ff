#include "core/export/html/escape.h"

#include <algorithm>

#include "core/base/utf8.h"

namespace stallscope {

std::string escapeMarkup(std::string_view text) {
  std::string result;
  for (const char c : toPrintable(text)) {
    switch (c) {
      case '&':
        result += "&amp;";
        break;
      case '<':
        result += "&lt;";
        break;
      case '>':
        result += "&gt;";
        break;
      case '"':
        result += "&quot;";
        break;
      case '\'':
        result += "&#39;";
        break;
      default:
        result += c;
    }
  }
  return result;
}

}  // namespace stallscope
