#include "widgets/tree/stall_tree_model.h"

#include <QStringList>
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/metrics/evidence.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {
constexpr int kNodeRole = Qt::UserRole + 20;

bool isSourceLineNode(const TreeNode& node) {
  return node.kind == NodeKind::Source || node.id == "other_lines";
}

const PairedNode* findPairedNode(const PairedNode& root, const std::string& id) {
  if (root.id == id) return &root;
  for (const PairedNode& child : root.children) {
    if (const PairedNode* found = findPairedNode(child, id)) return found;
  }
  return nullptr;
}

QString buildNodeSearchText(const TreeNode& node) {
  QStringList names = {toQString(node.label), toQString(node.tag)};
  if (!isSourceLineNode(node)) names << toQString(node.id);
  if (!node.evidence.empty() && !isStallNode(node)) {
    for (const Counter& counter : node.evidence.front().counters) names << toQString(counter.name);
  }
  return normalizeSearchText(names.join('\n'));
}
}  // namespace

void StallTreeModel::setTree(std::optional<TreeNode> root) {
  beginResetModel();
  root_ = std::move(root);
  parents_.clear();
  if (root_) recordParents(*root_);
  endResetModel();
}

void StallTreeModel::setComparison(std::shared_ptr<const Comparison> comparison) {
  comparison_ = std::move(comparison);
}

Difference StallTreeModel::findDifference(const TreeNode& node) const {
  if (!comparison_ || !comparison_->before.tree || !hasNumber(node) || isSourceLineNode(node))
    return {};
  const auto parent = parents_.find(&node);
  // A stall's share also changes if only the other stalls do, so its time is compared.
  if (parent == parents_.end() || isStallNode(node)) {
    const PairedNode* paired =
        comparison_->tree ? findPairedNode(*comparison_->tree, node.id) : nullptr;
    if (paired == nullptr) return {};
    return describeTimeDifference(paired->beforeNs, paired->afterNs,
                                  comparison_->before.durationNs);
  }
  const TreeNode* parentBefore = findNode(*comparison_->before.tree, parent->second->id);
  if (parentBefore == nullptr) return {};
  const auto before = std::ranges::find(parentBefore->children, node.id, &TreeNode::id);
  if (before == parentBefore->children.end()) return {};
  const Difference difference =
      node.percent.isNumber()
          ? describeDifference(before->percent, node.percent, "%", Polarity::Unknown)
          : describeDifference(before->value, node.value, node.unit, Polarity::Unknown);
  constexpr double kMinTaggedAmount = 0.05;  // A smaller one is displayed as 0.0.
  return std::abs(difference.amount.getNumberOr(0)) < kMinTaggedAmount ? Difference() : difference;
}

void StallTreeModel::recordParents(const TreeNode& node) {
  for (const TreeNode& child : node.children) {
    parents_[&child] = &node;
    recordParents(child);
  }
}

const TreeNode* StallTreeModel::getNode(const QModelIndex& index) {
  return static_cast<const TreeNode*>(index.data(kNodeRole).value<void*>());
}

QColor StallTreeModel::getNodeColor(const TreeNode& node) {
  if (node.kind == NodeKind::Latency) return getTheme().purple;
  if (node.kind == NodeKind::Suggestion) return getTheme().accent;
  if (isSourceLineNode(node)) return getTheme().orange;
  return node.highlighted ? getTheme().vermilion : getTheme().accent;
}

bool StallTreeModel::hasNumber(const TreeNode& node) {
  return !node.heading && node.kind != NodeKind::Suggestion;
}

bool StallTreeModel::isTagAfterNumber(const TreeNode& node) {
  return hasNumber(node) && !node.percent.isNumber();
}

QString StallTreeModel::formatNodeNumber(const TreeNode& node) {
  return node.percent.isNumber() || node.percent.isUndefined() ? toPercentText(node.percent)
                                                               : toValueText(node.value, node.unit);
}

QModelIndex StallTreeModel::index(int row, int column, const QModelIndex& parent) const {
  if (!root_ || !hasIndex(row, column, parent)) return {};
  const auto* ancestor = static_cast<const TreeNode*>(parent.constInternalPointer());
  return createIndex(row, column, ancestor == nullptr ? &*root_ : &ancestor->children[row]);
}

QModelIndex StallTreeModel::parent(const QModelIndex& child) const {
  const auto parent = parents_.find(static_cast<const TreeNode*>(child.constInternalPointer()));
  if (parent == parents_.end()) return {};
  const auto ancestor = parents_.find(parent->second);
  const auto row =
      ancestor == parents_.end() ? 0 : parent->second - ancestor->second->children.data();
  return createIndex(static_cast<int>(row), 0, parent->second);
}

int StallTreeModel::rowCount(const QModelIndex& parent) const {
  if (!parent.isValid()) return root_ ? 1 : 0;
  const auto* node = static_cast<const TreeNode*>(parent.constInternalPointer());
  return parent.column() == 0 ? static_cast<int>(node->children.size()) : 0;
}

QVariant StallTreeModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const auto& node = *static_cast<const TreeNode*>(index.constInternalPointer());
  const QString number = hasNumber(node) ? formatNodeNumber(node) : "";
  const QString whole =
      hasNumber(node) && node.percent.isNumber() ? toQString(node.percentBasis) : "";
  switch (role) {
    case kNodeRole:
      return QVariant::fromValue(index.internalPointer());
    case Qt::DisplayRole:
      return index.column() == 0 ? toQString(node.label) : number;
    case kDifferenceRole:
      return findDifference(node).text;
    case kDifferenceColorRole:
      return findDifference(node).color;
    case kSearchRole:
      return buildNodeSearchText(node);
    case kBarPercentRole:
      return toBarPercent(node.percent);
    case kBarColorRole:
      return getNodeColor(node);
    case kBarNoteRole:
      if (isTagAfterNumber(node)) return node.tag.empty() ? "" : "(" + toQString(node.tag) + ")";
      return isSourceLineNode(node) ? tr("of samples") : whole;
    case Qt::ForegroundRole:
      return node.percent.isNumber() || node.value.isNumber() ? getTheme().text : getTheme().muted;
    case Qt::BackgroundRole:
      return node.kind == NodeKind::Latency ? applyOpacity(getTheme().purple, 0.1) : QVariant();
    case Qt::ToolTipRole: {
      QStringList lines = {toQString(node.label), joinNonEmptyTexts({number, whole}, " ")};
      if (const QString difference = findDifference(node).text; !difference.isEmpty())
        lines << tr("Difference from the baseline: %1").arg(difference);
      if (!node.evidence.empty()) {
        for (const Counter& counter : node.evidence.front().counters)
          lines << toQString(counter.name);
      }
      return makePlainToolTip(joinNonEmptyTexts(lines.mid(0, 6), "\n"));
    }
    default:
      return {};
  }
}

}  // namespace stallscope
