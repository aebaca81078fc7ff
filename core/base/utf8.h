#pragma once

#include <string>
#include <string_view>

namespace stallscope {

/// Bytes that are not UTF-8 are taken as Latin-1.
std::string toValidUtf8(std::string_view text);

/// Control characters and broken UTF-8 become U+FFFD, so that a terminal shows them as text.
std::string toPrintable(std::string_view text);

}  // namespace stallscope
