#include "widgets/common/bar_delegate.h"

#include <QFontMetrics>
#include <QStyle>
#include <algorithm>

#include "widgets/common/elide.h"
#include "widgets/common/theme.h"

namespace stallscope {

void BarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
  painter->save();
  paintCellBackground(*painter, option, index);
  const int inset = std::max(1, (option.rect.height() - convertLinesToPixels(1.25)) / 2);
  QRect area = option.rect.adjusted(3, inset, -4, -inset);
  const QVariant percent = index.data(kBarPercentRole);
  if (percent.isValid()) {
    const QVariant color = index.data(kBarColorRole);
    paintBar(*painter, area, percent.toDouble(),
             applyOpacity(color.isValid() ? color.value<QColor>() : getTheme().accent, 0.38));
  }
  area.adjust(5, 0, 0, 0);
  if (Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()).testFlag(Qt::AlignRight)) {
    area.setLeft(
        std::max(area.left(),
                 area.right() - option.fontMetrics.horizontalAdvance(index.data().toString()) - 2));
  }
  const QVariant foreground = index.data(Qt::ForegroundRole);
  const QString text = index.data().toString();
  paintElided(*painter, area,
              index.column() == nameColumn_
                  ? names_.elideText(option.fontMetrics, text, area.width())
                  : text,
              option.font, foreground.isValid() ? foreground.value<QColor>() : getTheme().text);
  area.adjust(4, 0, 0, 0);
  paintElided(*painter, area, index.data(kBarNoteRole).toString(), getUiFont(0.88),
              applyOpacity(getTheme().text, 0.7), option.textElideMode);
  painter->restore();
}

QVariant toBarPercent(Value percent) {
  return percent.isNumber() ? percent.getNumber() : QVariant();
}

void paintCellBackground(QPainter& painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) {
  const QVariant background = index.data(Qt::BackgroundRole);
  if (option.state.testFlag(QStyle::State_Selected)) {
    painter.fillRect(option.rect, getTheme().selection);
  } else if (background.isValid()) {
    painter.fillRect(option.rect, background.value<QColor>());
  }
  if (option.state.testFlag(QStyle::State_HasFocus) && index.column() == 0) {
    painter.fillRect(QRect(0, option.rect.top(), 2, option.rect.height()), getTheme().accent);
  }
}

void paintBar(QPainter& painter, const QRectF& track, double percent, const QColor& color) {
  const double radius = std::min(3.0, track.height() / 2);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(applyOpacity(getTheme().muted, 0.1));
  painter.drawRoundedRect(track, radius, radius);
  if (percent <= 0) return;
  QRectF filled = track;
  filled.setWidth(std::max(1.5, track.width() * std::min(percent, 100.0) / 100));
  painter.setBrush(color);
  painter.drawRoundedRect(filled, radius, radius);
}

void paintTag(QPainter& painter, QRect& area, const QString& text, const QColor& color) {
  if (text.isEmpty()) return;
  const QFontMetrics metrics(getUiFont(0.85));
  const int width = metrics.horizontalAdvance(text) + 12;
  const int height = metrics.height() + 2;
  const QRect tag(area.right() - width, area.top() + (area.height() - height) / 2, width, height);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(applyOpacity(color, 0.16));
  painter.drawRoundedRect(tag, height / 2.0, height / 2.0);
  painter.setFont(getUiFont(0.85));
  painter.setPen(getTheme().computeTextColor(color));
  painter.drawText(tag, Qt::AlignCenter, text);
  area.setRight(tag.left() - 5);
}

void paintElided(QPainter& painter, QRect& area, const QString& text, const QFont& font,
                 const QColor& color, Qt::TextElideMode mode) {
  // Names elided in the middle or on the left appear in lists, which need one font size.
  const QFont fittedFont =
      mode == Qt::ElideRight ? shrinkFontToFit(font, text, area.width()) : font;
  const QFontMetrics metrics(fittedFont);
  const QString elidedText = elideText(metrics, text, mode, area.width());
  painter.setFont(fittedFont);
  painter.setPen(color);
  painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, elidedText);
  area.setLeft(area.left() + metrics.horizontalAdvance(elidedText));
}

}  // namespace stallscope
