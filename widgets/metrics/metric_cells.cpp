#include "widgets/metrics/metric_cells.h"

#include <QRegularExpression>
#include <QStringList>
#include <cmath>
#include <utility>

#include "widgets/common/text.h"

namespace stallscope {

GridCell makeValueCell(const TableCell& cell, std::string_view unit) {
  if (cell.blank || !cell.text.empty())
    return {.text = toQString(cell.text), .number = cell.value, .rightAligned = true};
  return GridCell::makeNumber(
      cell.value, hasPrefixes(unit) ? toValueText(cell.value, unit) : toNumberText(cell.value));
}

GridCell makeScaledValueCell(const TableCell& cell, std::string_view unit) {
  GridCell result = makeValueCell(cell, unit);
  double number = cell.value.getNumberOr(0) / 1e6;
  if (cell.blank || !cell.text.empty() || hasPrefixes(unit) || std::abs(number) < 1) return result;
  static const QRegularExpression kPrefixedUnit("^[kKMGT]i?[A-Z]");  // As in "GFLOP/s".
  if (toQString(unit).contains(kPrefixedUnit)) return result;
  const QStringList prefixes = {"M", "G", "T", "P"};
  qsizetype prefixIndex = 0;
  for (; std::abs(number) >= 999.5 && prefixIndex + 1 < prefixes.size(); ++prefixIndex)
    number /= 1000;
  const int decimalCount = std::abs(number) < 9.995 ? 2 : std::abs(number) < 99.95 ? 1 : 0;
  result.exactText = std::exchange(
      result.text, toQString(formatFixed(number, decimalCount)) + " " + prefixes[prefixIndex]);
  return result;
}

GridCell makeUnitCell(std::string_view unit) {
  return GridCell::makeText(hasPrefixes(unit) ? "" : toQString(unit), true);
}

}  // namespace stallscope
