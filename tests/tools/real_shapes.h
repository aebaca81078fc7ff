#pragma once

#include <optional>
#include <string_view>

#include "tests/support/report_writers.h"

namespace stallscope {

/// Synthetic launches with the proportions of real reports; empty for an unknown shape.
///
///     instructions   `count` launches of one kernel that has `size` instructions
///     modules        `count` kernels, each in a module with `size` bytes of its own source
///     templates      `count` instantiations of a template, with names of `size` characters
///     no-source      `count` launches of a kernel of `size` instructions, without the text of k.cu
std::optional<LaunchGenerator> makeShapedFeed(std::string_view shape, std::size_t count,
                                              std::size_t size);

}  // namespace stallscope
