#include "widgets/compare/paired_tree.h"

#include <QHeaderView>
#include <QPainter>
#include <QRect>
#include <QStringList>
#include <QStyledItemDelegate>
#include <algorithm>
#include <utility>
#include <vector>

#include "core/analysis/compare/paired_folding.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

constexpr int kPairedPercentsRole = Qt::UserRole + 40;

/// The cell's two lines of text, each on its bar.
class PairedBarDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    painter->save();
    paintCellBackground(*painter, option, index);
    const QStringList texts = index.data().toString().split('\n');
    const QVariantList percents = index.data(kPairedPercentsRole).toList();
    const int height = (option.rect.height() - 6) / 2;
    for (int side = 0; side < 2; ++side) {
      QRect line(option.rect.left(), option.rect.top() + 3 + side * height, option.rect.width() - 4,
                 height);
      const int barWidth = line.width() - convertLinesToPixels(5.2);
      paintBar(*painter, QRectF(line.left(), line.top() + 3, barWidth, height - 5),
               percents.value(side).toDouble(), side == 0 ? getTheme().faint : getTheme().accent);
      line.setLeft(line.left() + barWidth + 6);
      paintElided(*painter, line, texts.value(side), getUiFont(0.88),
                  side == 0 ? getTheme().muted : getTheme().text);
    }
    painter->restore();
  }
};

}  // namespace

PairedTree::PairedTree() {
  setWidgetNames(this, "pairedTree", tr("Time before and after"));
  setHeaderLabels({tr("Where the time goes"), tr("Before (gray), after")});
  setIndentation(15);
  setUniformRowHeights(true);
  setItemDelegateForColumn(0, new BarDelegate(this));
  setItemDelegateForColumn(1, new PairedBarDelegate(this));
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  header()->resizeSection(1, convertLinesToPixels(12));
}

void PairedTree::setTree(const PairedNode& root) {
  clear();
  const PairedNode collapsed = foldPairedTree(root);
  addTopLevelItem(
      buildItem(collapsed, std::max(root.beforeNs.getNumberOr(0), root.afterNs.getNumberOr(0))));
  expandToDepth(1);
}

QTreeWidgetItem* PairedTree::buildItem(const PairedNode& node, double maxDurationNs) {
  auto* item = new QTreeWidgetItem(
      {toQString(node.label), toDurationText(node.beforeNs) + "\n" + toDurationText(node.afterNs)});
  item->setSizeHint(0, {1, convertLinesToPixels(2.3)});
  item->setData(1, kPairedPercentsRole,
                QVariantList{toBarPercent(node.beforeNs / maxDurationNs * 100),
                             toBarPercent(node.afterNs / maxDurationNs * 100)});
  item->setToolTip(0, makePlainToolTip(toQString(node.label)));
  item->setToolTip(
      1, makePlainToolTip(tr("Share before: %1. Share after: %2.")
                              .arg(toPercentText(node.beforePct), toPercentText(node.afterPct))));
  for (const PairedNode& child : node.children) item->addChild(buildItem(child, maxDurationNs));
  return item;
}

}  // namespace stallscope
