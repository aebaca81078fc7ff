#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/base/utf8.h"

namespace stallscope {

/// Fills a list of distinct names, such as Report::kernels.
class NameIndex {
 public:
  /// The position of `name` in `names`, to which it is appended as valid UTF-8 if it is new.
  std::uint32_t add(std::string_view name, std::vector<std::string>& names) {
    if (const auto found = indexByName_.find(name); found != indexByName_.end())
      return found->second;
    const auto index = static_cast<std::uint32_t>(names.size());
    names.push_back(toValidUtf8(name));
    indexByName_.emplace(name, index);
    return index;
  }

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  std::unordered_map<std::string, std::uint32_t, Hash, std::equal_to<>> indexByName_;
};

}  // namespace stallscope
