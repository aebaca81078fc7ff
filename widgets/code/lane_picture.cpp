#include "widgets/code/lane_picture.h"

#include <QPainter>
#include <algorithm>
#include <bit>

#include "widgets/common/bar_delegate.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/theme.h"

namespace stallscope {

LanePicture::LanePicture() {
  setWidgetNames(this, "lanes", tr("The threads of a warp"));
  setMinimumWidth(convertLinesToPixels(14));
  hide();
}

QSize LanePicture::sizeHint() const { return {convertLinesToPixels(24), convertLinesToPixels(7)}; }

void LanePicture::setMap(LaneMap map) {
  map_ = std::move(map);
  setAccessibleDescription(formatCaption());
  setVisible(!map_.targets.empty());
  update();
}

int LanePicture::computeMaxWordCount() const {
  int maxWordCount = 0;
  for (const LaneTarget& target : map_.targets)
    maxWordCount = std::max(maxWordCount, target.wordCount);
  return maxWordCount;
}

QString LanePicture::formatCaption() const {
  if (map_.showsBanks)
    return tr("32 banks; words asked of the busiest: %1").arg(computeMaxWordCount());
  return tr("Sectors of 32 bytes: %1. The bytes in use are filled.").arg(map_.targets.size());
}

std::vector<QRectF> LanePicture::computeTargetBoxes(const QRectF& strip) const {
  constexpr double kGapFraction = 0.35;
  constexpr double kMinUnits = 4;
  double units = 0;
  for (const LaneTarget& target : map_.targets) units += target.followsGap ? 1 + kGapFraction : 1;
  const double width = strip.width() / std::max(units, kMinUnits);
  double left = strip.center().x() - units * width / 2;
  std::vector<QRectF> boxes;
  boxes.reserve(map_.targets.size());
  for (const LaneTarget& target : map_.targets) {
    left += target.followsGap ? kGapFraction * width : 0;
    boxes.emplace_back(left, strip.top(), width, strip.height());
    left += width;
  }
  return boxes;
}

void LanePicture::paintTarget(QPainter& painter, const LaneTarget& target, const QRectF& box,
                              int maxWordCount) const {
  const QRectF inner = box.adjusted(0.75, 0, -0.75, 0);
  painter.fillRect(inner, applyOpacity(getTheme().muted, 0.2));
  if (map_.showsBanks) {
    const double height = inner.height() * target.wordCount / std::max(maxWordCount, 2);
    painter.fillRect(
        QRectF(inner.topLeft(), QSizeF(inner.width(), height)),
        map_.hasConflict && target.wordCount > 1 ? getTheme().vermilion : getTheme().accent);
    return;
  }
  const double byte = inner.width() / kSectorBytes;
  for (int first = 0; first < kSectorBytes;) {
    const int count = std::countr_one(target.usedBytes >> first);
    if (count > 0)
      painter.fillRect(QRectF(inner.left() + first * byte, inner.top(), std::max(1.0, count * byte),
                              inner.height()),
                       getTheme().accent);
    first += count + 1;
  }
}

void LanePicture::paintEvent(QPaintEvent* /*event*/) {
  if (map_.targets.empty()) return;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  QRect area = rect().adjusted(kGap, 4, -kGap, -4);
  area.setHeight(std::min(area.height(), convertLinesToPixels(9)));
  const int line = convertLinesToPixels(1.1);
  QRect above(area.topLeft(), QSize(area.width(), line));
  QRect below(area.left(), area.bottom() - line, area.width(), line);
  paintElided(painter, above, accessibleName(), getUiFont(0.88), getTheme().muted);
  paintElided(painter, below, formatCaption(), getUiFont(0.88), getTheme().muted);

  const double step = static_cast<double>(area.width()) / kWarpLanes;
  const double lanesTop = area.top() + line + 2;
  const double side = std::min<double>(step - 2, convertLinesToPixels(0.6));
  const double height = convertLinesToPixels(map_.showsBanks ? 1.5 : 1.1);
  const std::vector<QRectF> boxes = computeTargetBoxes(
      {QPointF(area.left(), area.bottom() - line - 2 - height), QSizeF(area.width(), height)});
  const int maxWordCount = computeMaxWordCount();
  for (std::size_t i = 0; i < boxes.size(); ++i)
    paintTarget(painter, map_.targets[i], boxes[i], maxWordCount);
  for (std::size_t lane = 0; lane < kWarpLanes; ++lane) {
    const double position = map_.positions[lane];
    const double middle = area.left() + step * (static_cast<double>(lane) + 0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(position < 0 ? applyOpacity(getTheme().muted, 0.2) : getTheme().accent);
    painter.drawEllipse(QRectF(middle - side / 2, lanesTop, side, side));
    if (position < 0) continue;
    const auto index = static_cast<std::size_t>(position);
    const QRectF& box = boxes[index];
    painter.setPen(applyOpacity(getTheme().accent, 0.5));
    painter.drawLine(
        QPointF(middle, lanesTop + side),
        QPointF(box.left() + box.width() * (position - static_cast<double>(index)), box.top()));
  }
}

}  // namespace stallscope
