#include "widgets/code/heat_scroll_bar.h"

#include <QPainter>
#include <QRectF>
#include <algorithm>
#include <cmath>
#include <cstddef>

#include "widgets/common/theme.h"

namespace stallscope {

void HeatScrollBar::setHeat(const CodeHeat& heat) {
  constexpr std::size_t kMaxIntervalCount = 150;
  const bool isTraced =
      std::ranges::any_of(heat.rows, [](const HeatPercentages& row) { return row.caused > 0; });
  percentByInterval_.assign(std::min(heat.rows.size(), kMaxIntervalCount), 0);
  for (std::size_t row = 0; row < heat.rows.size(); ++row)
    percentByInterval_[row * percentByInterval_.size() / heat.rows.size()] +=
        isTraced ? heat.rows[row].caused : heat.rows[row].waits;
  update();
}

void HeatScrollBar::paintEvent(QPaintEvent* event) {
  constexpr double kMinMarkedPct = 0.1;
  QScrollBar::paintEvent(event);
  if (percentByInterval_.empty()) return;
  QPainter painter(this);
  const double maxPercent = std::ranges::max(percentByInterval_);
  const double pitch = height() / static_cast<double>(percentByInterval_.size());
  for (std::size_t interval = 0; interval < percentByInterval_.size(); ++interval) {
    const double percent = percentByInterval_[interval];
    if (percent < kMinMarkedPct) continue;
    painter.fillRect(QRectF(0, pitch * static_cast<double>(interval), width(), pitch),
                     applyOpacity(getTheme().vermilion, std::sqrt(percent / maxPercent)));
  }
}

}  // namespace stallscope
