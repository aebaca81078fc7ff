#include "core/presentation/page/page.h"

#include <algorithm>
#include "core/base/format.h"

namespace stallscope {

void DocumentPage::addStackedBars(const StackedBars& bars) {
  TextGrid table{{bars.categoryTitle}, "l" + std::string(bars.categories.size(), 'r')};
  table.headings.insert(table.headings.end(), bars.categories.begin(), bars.categories.end());
  for (const StackedBars::Part& part : bars.parts) {
    std::vector<std::string>& row = table.rows.emplace_back(1, part.name);
    for (const Value value : part.values)
      row.push_back(value.isNumber() ? formatValue(value, bars.unit) : "–");
  }
  addGrid(table);
}

void DocumentPage::addGridsSideBySide(const std::vector<CaptionedGrid>& grids) {
  for (const CaptionedGrid& each : grids) {
    addParagraph(each.caption);
    if (!each.grid.rows.empty()) addGrid(each.grid);
  }
}

void dropEmptyColumns(TextGrid& grid) {
  for (auto column = std::ssize(grid.headings); column-- > 0;) {
    if (std::any_of(grid.rows.begin(), grid.rows.end(),
                    [&](const auto& row) { return !row[column].empty(); })) {
      continue;
    }
    grid.headings.erase(grid.headings.begin() + column);
    grid.alignment.erase(grid.alignment.begin() + column);
    for (std::vector<std::string>& row : grid.rows) row.erase(row.begin() + column);
  }
}

}  // namespace stallscope
