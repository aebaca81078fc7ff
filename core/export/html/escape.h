#pragma once

#include <string>
#include <string_view>

namespace stallscope {

/// For HTML and SVG, in text or in an attribute.
std::string escapeMarkup(std::string_view text);

}  // namespace stallscope
