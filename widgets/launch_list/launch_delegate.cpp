#include "widgets/launch_list/launch_delegate.h"

#include <QFont>
#include <QFontMetrics>
#include <QRect>
#include <QSize>
#include <QString>
#include <QVariant>

#include "widgets/common/bar_delegate.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/launch_list/launch_list_model.h"

namespace stallscope {

void LaunchDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
  using Kind = LaunchListModel::Kind;
  const auto& model = static_cast<const LaunchListModel&>(*index.model());
  const LaunchListModel::Row& row = model.getRow(index.row());
  painter->save();
  paintCellBackground(*painter, option, index);
  if (row.kind != Kind::Launch) {
    (model.isExpanded(index.row()) ? expandedIcon_ : collapsedIcon_)
        .paint(painter, QRect(option.rect.left() + 2, option.rect.center().y() - 7, 16, 16));
  }
  QRect area = option.rect.adjusted(kArrowWidth + (row.nested ? 12 : 0), 3, -8, -3);
  if (row.kind == Kind::Report) {
    paintElided(*painter, area,
                model.elideNameAt(index.row(), QFontMetrics(getUiFont(1, true)), area.width()),
                getUiFont(1, true), getTheme().text, Qt::ElideMiddle);
    painter->restore();
    return;
  }

  QRect name(area.topLeft(), QSize(area.width(), area.height() * 11 / 20));
  const QFont small = getUiFont(0.88);
  QString note = index.data(kBarNoteRole).toString();
  // Omit a long count if the name would not fit; the tooltip also has it.
  if (note.size() > 5 && note.startsWith(u'×') &&
      option.fontMetrics.horizontalAdvance(index.data().toString() + note) > name.width())
    note.clear();
  painter->setFont(small);
  painter->setPen(getTheme().muted);
  painter->drawText(name, Qt::AlignRight | Qt::AlignVCenter, note);
  name.setRight(name.right() - QFontMetrics(small).horizontalAdvance(note) - 4);
  paintTag(*painter, name, index.data(LaunchListModel::kTagRole).toString(), getTheme().purple);
  QString text = index.data().toString();
  if (row.kind != Kind::Origin && text == toQString(model.getGroup(index.row()).shortName))
    text = model.elideNameAt(index.row(), QFontMetrics(option.font), name.width());
  paintElided(*painter, name, text, option.font, getTheme().text, Qt::ElideMiddle);

  area.setTop(name.bottom() + 1);
  const QVariant share = index.data(kBarPercentRole);
  painter->setFont(small);
  painter->setPen(getTheme().muted);
  painter->drawText(area, Qt::AlignVCenter, index.data(LaunchListModel::kTimeRole).toString());
  if (share.isValid()) {
    painter->drawText(area, Qt::AlignRight | Qt::AlignVCenter, toPercentText(share.toDouble()));
    const int left = area.left() + convertLinesToPixels(3.5);
    paintBar(
        *painter,
        QRectF(left, area.center().y() - 1, area.right() - convertLinesToPixels(3.4) - left, 4),
        share.toDouble(), getTheme().accent);
  }
  painter->restore();
}

}  // namespace stallscope
