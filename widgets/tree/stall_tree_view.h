#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QString>
#include <QTreeView>
#include <QWidget>
#include <memory>
#include <optional>
#include <string>

#include "core/advice/finding.h"
#include "core/analysis/compare/compare.h"
#include "core/analysis/launch/tree_node.h"
#include "widgets/tree/stall_tree_model.h"

namespace stallscope {

/// The top-down tree, with a search field.
class StallTreeView : public QWidget {
  Q_OBJECT

 public:
  StallTreeView();

  /// Expands the heaviest path.
  void setTree(std::optional<TreeNode> root);
  /// Tags the nodes with their differences from the baseline; null removes the tags.
  void setComparison(std::shared_ptr<const Comparison> comparison);
  /// Selects the suggestion node of `finding`, or else its parent node. Emits no signal.
  void showFinding(const Finding& finding);
  /// Like showFinding(), for a new tree. Does nothing while a search is active.
  void showInitialFinding(const Finding& finding);
  void clearNodeSelection();
  void focusSearch();

 signals:
  void nodeSelected(const stallscope::TreeNode& node);
  /// By Enter or a double click.
  void nodeActivated(const stallscope::TreeNode& node);

 private:
  void applySearch(const QString& text);
  void expandHeaviestPath();
  void spanRows(const QModelIndex& parent);
  void expandMatches(const QModelIndex& parent, const QString& text);
  QModelIndex findIndex(const QModelIndex& parent, const std::string& id) const;
  void emitSelection(const QModelIndex& index);

  StallTreeModel* model_;
  QSortFilterProxyModel* filtered_;
  QLineEdit* search_;
  QTreeView* view_;
  QLabel* noMatch_;
  bool ignoreSignals_ = false;
};

}  // namespace stallscope
