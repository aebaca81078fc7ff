#pragma once

#include <QTreeWidget>

#include "core/analysis/compare/compare.h"

namespace stallscope {

/// The stall tree of two launches, with a bar of time for each.
class PairedTree : public QTreeWidget {
  Q_OBJECT

 public:
  PairedTree();
  void setTree(const PairedNode& root);

 private:
  static QTreeWidgetItem* buildItem(const PairedNode& node, double maxDurationNs);
};

}  // namespace stallscope
