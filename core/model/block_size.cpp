#include "core/model/block_size.h"

#include <algorithm>
#include <charconv>

#include "core/base/strings.h"

namespace stallscope {

bool isValidBlock(const Extent& block) {
  constexpr std::uint32_t kMaxThreadsPerBlock = 1024;
  const auto isValidThreadCount = [](std::uint32_t threadCount) {
    return threadCount > 0 && threadCount <= kMaxThreadsPerBlock;
  };
  return std::all_of(block.begin(), block.end(), isValidThreadCount) &&
         isValidThreadCount(block[0] * block[1] * block[2]);
}

std::optional<Extent> parseBlockSize(std::string_view text) {
  Extent block = {1, 1, 1};
  for (std::uint32_t& threadCount : block) {
    const std::size_t end = text.find_first_of(",xX");
    const std::string_view part = trimWhitespace(text.substr(0, end));
    const auto [rest, error] = std::from_chars(part.data(), part.data() + part.size(), threadCount);
    if (error != std::errc() || rest != part.data() + part.size()) return {};
    if (end == text.npos) return isValidBlock(block) ? std::optional(block) : std::nullopt;
    text.remove_prefix(end + 1);
  }
  return {};
}

}  // namespace stallscope
