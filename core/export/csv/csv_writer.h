#pragma once

#include <string>
#include <string_view>

#include "core/presentation/page/data_table.h"

namespace stallscope {

/// A text field of a CSV file. One that a spreadsheet would run as a formula gets a leading '.
std::string escapeCsvField(std::string_view text);
std::string formatCsv(const DataTable& table);

}  // namespace stallscope
