#pragma once

#include <cstdint>

namespace stallscope {

enum class DecimalMark : std::uint8_t { Detect, Point, Comma };

}  // namespace stallscope
