#include "widgets/code/code_view_data.h"

#include <cmath>

#include "widgets/common/bar_delegate.h"
#include "widgets/common/text.h"

namespace stallscope {

QVariant getPercentCellData(int role, double percent, double maxPercent, const QColor& color) {
  // Thousands of negligible bars would obscure the significant rows.
  constexpr double kMinVisiblePercent = 0.05;
  if (percent < kMinVisiblePercent) return {};
  if (role == Qt::DisplayRole) return toPercentText(percent);
  if (role == kBarPercentRole) return 100 * percent / maxPercent;
  return role == kBarColorRole ? color : QVariant();
}

QString toRoundedNumberText(Value value) {
  const Value rounded = std::round(10 * value.getNumber()) / 10;
  const bool isInteger = !rounded.isNumber() ||
                         rounded.getNumber() == std::round(rounded.getNumber()) || rounded >= 100;
  return isInteger ? toNumberText(std::round(value.getNumber()))
                   : toQString(formatFixed(rounded.getNumber(), 1));
}

QString toOffsetText(std::uint64_t offset) { return "0x" + QString::number(offset, 16); }

}  // namespace stallscope
