#include "widgets/tree/node_delegate.h"

#include <QColor>
#include <QPen>
#include <QRect>

#include "core/analysis/launch/tree_node.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/tree/stall_tree_model.h"

namespace stallscope {
namespace {

bool isLatencyRow(const QModelIndex& index) {
  return index.isValid() && StallTreeModel::getNode(index)->kind == NodeKind::Latency;
}

void paintKindSymbol(QPainter& painter, const TreeNode& node, const QRectF& box,
                     const QModelIndex& index) {
  const QColor color = StallTreeModel::getNodeColor(node);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(box.center());
  painter.setPen(QPen(color, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(color);
  if (node.kind == NodeKind::Latency) {
    // Adjacent latency nodes are dots joined by a vertical line.
    if (isLatencyRow(index.siblingAtRow(index.row() - 1)))
      painter.drawLine(QLineF(0, 0, 0, -box.height() / 2));
    if (isLatencyRow(index.siblingAtRow(index.row() + 1)))
      painter.drawLine(QLineF(0, 0, 0, box.height() / 2));
    painter.drawEllipse(QPointF(), 3, 3);
  } else if (node.kind == NodeKind::Source) {
    painter.drawPolyline(QPolygonF({{-2, -3.5}, {-5.5, 0}, {-2, 3.5}}));
    painter.drawPolyline(QPolygonF({{2, -3.5}, {5.5, 0}, {2, 3.5}}));
  } else {
    painter.setPen(Qt::NoPen);
    painter.drawPolygon(
        QPolygonF({{0, -7}, {2, -2}, {7, 0}, {2, 2}, {0, 7}, {-2, 2}, {-7, 0}, {-2, -2}}));
  }
  painter.restore();
}

}  // namespace

void NodeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
  const TreeNode& node = *StallTreeModel::getNode(index);
  const QColor color = StallTreeModel::getNodeColor(node);
  painter->save();
  paintCellBackground(*painter, option, index);
  QRect area = option.rect.adjusted(2, 0, -3, 0);
  if (node.kind != NodeKind::Metric) {
    paintKindSymbol(*painter, node, QRectF(area.left(), area.top(), 14, area.height()), index);
    area.adjust(19, 0, 0, 0);
  }
  const bool suggestion = node.kind == NodeKind::Suggestion;
  // There is room for one tag.
  if (const QString difference = index.data(StallTreeModel::kDifferenceRole).toString();
      !difference.isEmpty()) {
    paintTag(*painter, area, difference,
             index.data(StallTreeModel::kDifferenceColorRole).value<QColor>());
  } else if (!StallTreeModel::isTagAfterNumber(node)) {
    paintTag(*painter, area, toQString(node.tag), color);
  }
  paintElided(*painter, area, toQString(node.label), getUiFont(1, !index.parent().isValid()),
              suggestion ? getTheme().computeTextColor(color) : getTheme().text,
              node.kind == NodeKind::Source
                  ? (node.location.file.empty() ? Qt::ElideMiddle : Qt::ElideLeft)
                  : Qt::ElideRight);
  painter->restore();
}

QSize NodeDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& /*index*/) const {
  return {convertLinesToPixels(10), convertLinesToPixels(1.58)};
}

}  // namespace stallscope
