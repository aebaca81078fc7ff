#pragma once

#include <optional>
#include <string_view>

#include "core/model/launch.h"

namespace stallscope {

/// Whether a GPU can run a block of this size.
bool isValidBlock(const Extent& block);

/// From "256", "32,8" or "8x8x4". Empty unless that is a valid block.
std::optional<Extent> parseBlockSize(std::string_view text);

}  // namespace stallscope
