#include "core/export/csv/csv_writer.h"

#include <utility>

#include "core/base/format.h"
#include "core/base/utf8.h"

namespace stallscope {

std::string escapeCsvField(std::string_view text) {
  std::string field = toPrintable(text);
  if (field.find_first_of("=+-@\t") == 0) field.insert(0, 1, '\'');
  if (field.find_first_of(",;\"\n\t") == std::string::npos) return field;
  std::string quoted = "\"";
  for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string formatCsv(const DataTable& table) {
  std::string out;
  const auto appendRow = [&out](const std::vector<DataCell>& cells) {
    const char* separator = "";
    for (const DataCell& cell : cells) {
      out += std::exchange(separator, ",");
      if (const auto* text = std::get_if<std::string>(&cell)) {
        out += escapeCsvField(*text);
      } else if (const Value value = std::get<Value>(cell); value.isNumber()) {
        appendNumber(out, value.getNumber());
      }
    }
    out += '\n';
  };
  appendRow({table.columns.begin(), table.columns.end()});
  for (const std::vector<DataCell>& row : table.rows) appendRow(row);
  return out;
}

}  // namespace stallscope
