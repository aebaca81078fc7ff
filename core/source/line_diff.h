#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace stallscope {

/// One line of a diff, as indexes into the two inputs. An index is -1 where that side lacks it.
struct DiffLine {
  int oldIndex = -1;
  int newIndex = -1;
};

/// The changed lines, with `contextLineCount` unchanged lines around each change. Within a change,
/// deleted lines come first. No line may contain a line feed.
std::vector<DiffLine> diffLines(std::span<const std::string> oldLines,
                                std::span<const std::string> newLines,
                                std::uint32_t contextLineCount);

}  // namespace stallscope
