#include "widgets/tree/stall_tree_view.h"

#include <QHeaderView>
#include <QItemSelectionModel>
#include <QScopedValueRollback>
#include <QTimer>

#include "widgets/common/bar_delegate.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/tree/node_delegate.h"

namespace stallscope {

StallTreeView::StallTreeView()
    : model_(new StallTreeModel(this)),
      filtered_(new QSortFilterProxyModel(this)),
      search_(setWidgetNames(makeSearchField(tr("Search the tree")), "treeSearch")),
      view_(setWidgetNames(new QTreeView, "stallTree", tr("Stall tree"))),
      noMatch_(makeWrappedLabel(TextRole::Muted, tr("No node matches."))) {
  filtered_->setSourceModel(model_);
  filtered_->setRecursiveFilteringEnabled(true);
  filtered_->setAutoAcceptChildRows(true);
  filtered_->setFilterRole(StallTreeModel::kSearchRole);
  view_->setModel(filtered_);
  view_->setItemDelegateForColumn(0, new NodeDelegate(this));
  view_->setItemDelegateForColumn(1, new BarDelegate(this));
  view_->setHeaderHidden(true);
  view_->setUniformRowHeights(true);
  view_->setIndentation(14);
  view_->header()->setStretchLastSection(false);
  view_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  view_->header()->resizeSection(1, convertLinesToPixels(9.8));
  search_->setMaximumWidth(convertLinesToPixels(11));
  noMatch_->setIndent(kPadding);
  noMatch_->hide();
  auto* title = new ElidedLabel(TextRole::Strong);
  title->setText(tr("Why the kernel waits"));
  setLayout(makeColumnLayout(
      {makeRowLayout({{title, 1}, {search_, 1}}, kGap, {kGap, 0, 4, 0}), noMatch_, view_}, 4));

  connect(search_, &QLineEdit::textChanged, this, &StallTreeView::applySearch);
  connect(search_, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
  connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& selected) { emitSelection(selected.indexes().value(0)); });
  connect(view_, &QTreeView::clicked, this, &StallTreeView::emitSelection);
  connect(view_, &QTreeView::activated, this, [this](const QModelIndex& index) {
    emitSelection(index);
    emit nodeActivated(*StallTreeModel::getNode(index));
  });
}

void StallTreeView::setTree(std::optional<TreeNode> root) {
  model_->setTree(std::move(root));
  applySearch(search_->text());
}

void StallTreeView::setComparison(std::shared_ptr<const Comparison> comparison) {
  model_->setComparison(std::move(comparison));
  view_->viewport()->update();
}

void StallTreeView::showFinding(const Finding& finding) {
  search_->clear();
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  const QModelIndex node = findIndex({}, finding.node);
  QModelIndex leaf = findIndex(node, finding.rule);
  if (!leaf.isValid()) leaf = findIndex({}, finding.rule);
  view_->setCurrentIndex(leaf.isValid() ? leaf : node);
  view_->scrollTo(view_->currentIndex());
}

void StallTreeView::showInitialFinding(const Finding& finding) {
  if (!search_->text().isEmpty()) return;
  showFinding(finding);
  // The visible range depends on the height, which is known only after the layout pass.
  QTimer::singleShot(0, this, [this] {
    view_->scrollToTop();
    view_->scrollTo(view_->currentIndex());
  });
}

void StallTreeView::clearNodeSelection() { view_->clearSelection(); }

void StallTreeView::focusSearch() {
  search_->setFocus();
  search_->selectAll();
}

void StallTreeView::applySearch(const QString& text) {
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  const QString query = normalizeSearchText(text.trimmed());
  filtered_->setFilterFixedString(query);
  noMatch_->setVisible(!text.isEmpty() && filtered_->rowCount() == 0);
  view_->collapseAll();
  spanRows({});
  if (text.isEmpty()) {
    expandHeaviestPath();
  } else {
    expandMatches({}, query);
  }
}

void StallTreeView::expandHeaviestPath() {
  const QModelIndex root = filtered_->index(0, 0);
  view_->expand(root);
  QModelIndex heaviest;
  double maxPercent = 0;
  for (int row = 0; row < filtered_->rowCount(root); ++row) {
    const QModelIndex child = filtered_->index(row, 0, root);
    const TreeNode& node = *StallTreeModel::getNode(child);
    if (node.reason.empty() || node.children.empty() || !(node.percent > maxPercent)) continue;
    maxPercent = node.percent.getNumber();
    heaviest = child;
  }
  view_->expand(heaviest);
  for (int row = 0; heaviest.isValid() && row < filtered_->rowCount(heaviest); ++row) {
    const QModelIndex child = filtered_->index(row, 0, heaviest);
    if (StallTreeModel::getNode(child)->kind == NodeKind::Latency) view_->expand(child);
  }
}

void StallTreeView::expandMatches(const QModelIndex& parent, const QString& text) {
  for (int row = 0; row < filtered_->rowCount(parent); ++row) {
    const QModelIndex child = filtered_->index(row, 0, parent);
    if (child.data(StallTreeModel::kSearchRole).toString().contains(text)) {
      for (QModelIndex ancestor = parent; ancestor.isValid(); ancestor = ancestor.parent())
        view_->expand(ancestor);
    }
    expandMatches(child, text);
  }
}

void StallTreeView::spanRows(const QModelIndex& parent) {
  for (int row = 0; row < filtered_->rowCount(parent); ++row) {
    const QModelIndex child = filtered_->index(row, 0, parent);
    if (!StallTreeModel::hasNumber(*StallTreeModel::getNode(child)))
      view_->setFirstColumnSpanned(row, parent, true);
    spanRows(child);
  }
}

QModelIndex StallTreeView::findIndex(const QModelIndex& parent, const std::string& id) const {
  for (int row = 0; row < filtered_->rowCount(parent); ++row) {
    const QModelIndex child = filtered_->index(row, 0, parent);
    if (StallTreeModel::getNode(child)->id == id) return child;
    if (const QModelIndex descendant = findIndex(child, id); descendant.isValid())
      return descendant;
  }
  return {};
}

void StallTreeView::emitSelection(const QModelIndex& index) {
  if (!ignoreSignals_ && index.isValid()) emit nodeSelected(*StallTreeModel::getNode(index));
}

}  // namespace stallscope
