#include "core/read/common/code_listing_builder.h"

#include <algorithm>
#include <memory>
#include <span>

namespace stallscope {

void CodeListingBuilder::moveInto(Launch& launch) && {
  std::stable_sort(rows.begin(), rows.end(),
                   [](const ListingRow& a, const ListingRow& b) { return a.address < b.address; });
  const auto first = std::find_if(rows.begin(), rows.end(),
                                  [](const ListingRow& row) { return row.address.has_value(); });
  const std::uint64_t start = first != rows.end() ? first->address.value_or(0) : 0;
  auto program = std::make_shared<Program>(Program{
      .files = std::move(files), .functions = {{.address = start, .rowCount = rows.size()}}});
  auto samples = std::make_shared<Samples>(rows.size());
  std::vector<std::span<Value>> values;
  values.reserve(columns_.size());
  for (const std::string& name : columns_) values.push_back(samples->getOrAddColumn(name));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    ListingRow& row = rows[i];
    program->rows.push_back(
        {0, row.address ? std::optional(*row.address - start) : std::nullopt, row.position});
    if (first != rows.end()) program->texts.push_back(std::move(row.text));
    for (const auto& [column, value] : row.cells) {
      if (!values[column].empty()) values[column][i] = value;
    }
  }
  samples->deriveTotals();
  launch.program = std::move(program);
  launch.samples = std::move(samples);
}

}  // namespace stallscope
