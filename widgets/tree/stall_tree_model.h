#pragma once

#include <QAbstractItemModel>
#include <QColor>
#include <QString>
#include <QVariant>
#include <memory>
#include <optional>
#include <unordered_map>

#include "core/analysis/compare/compare.h"
#include "core/analysis/launch/tree_node.h"
#include "widgets/common/difference.h"

namespace stallscope {

/// Two columns: a node's label, and its number on a bar.
class StallTreeModel : public QAbstractItemModel {
  Q_OBJECT

 public:
  using QAbstractItemModel::QAbstractItemModel;
  /// The label, with the vendor's names for the node.
  static constexpr int kSearchRole = Qt::UserRole + 21;
  /// The text and the color of the node's difference from the baseline.
  static constexpr int kDifferenceRole = Qt::UserRole + 22;
  static constexpr int kDifferenceColorRole = Qt::UserRole + 23;

  void setTree(std::optional<TreeNode> root);
  /// `comparison` is of the baseline and the launch of the tree; null for none.
  void setComparison(std::shared_ptr<const Comparison> comparison);
  static const TreeNode* getNode(const QModelIndex& index);
  static QColor getNodeColor(const TreeNode& node);
  /// Whether the second column has anything to show.
  static bool hasNumber(const TreeNode& node);
  /// True if the number has no bar, in which case the tag is drawn beside it.
  static bool isTagAfterNumber(const TreeNode& node);
  static QString formatNodeNumber(const TreeNode& node);

  QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
  QModelIndex parent(const QModelIndex& child) const override;
  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  void recordParents(const TreeNode& node);

  Difference findDifference(const TreeNode& node) const;

  std::shared_ptr<const Comparison> comparison_;
  std::optional<TreeNode> root_;
  std::unordered_map<const TreeNode*, const TreeNode*> parents_;
};

}  // namespace stallscope
