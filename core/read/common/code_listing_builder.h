#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/name_index.h"
#include "core/model/launch.h"

namespace stallscope {

struct ListingRow {
  std::optional<std::uint64_t> address;  ///< Empty for a row that aggregates a source line.
  SourcePosition position;
  std::string text;
  std::vector<std::pair<std::uint32_t, Value>> cells;  ///< Keyed by the index from addColumn().
};

/// Builds a kernel's program and samples from listing rows given in any order.
class CodeListingBuilder {
 public:
  /// Returns the index of the Samples column `name`, and marks the column as collected.
  std::uint32_t addColumn(std::string_view name) { return index_.add(name, columns_); }
  /// Sets the launch's program and samples.
  void moveInto(Launch& launch) &&;

  std::vector<SourceFile> files;
  std::vector<ListingRow> rows;

 private:
  NameIndex index_;
  std::vector<std::string> columns_;
};

}  // namespace stallscope
