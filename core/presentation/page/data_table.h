#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/base/value.h"

namespace stallscope {

/// A Value that is not a number is an empty cell.
using DataCell = std::variant<Value, std::string>;

/// Unformatted values, for export to other programs.
struct DataTable {
  std::vector<std::string> columns;
  std::vector<std::vector<DataCell>> rows;
};

}  // namespace stallscope
