#include "core/analysis/compare/paired_folding.h"

#include <vector>

namespace stallscope {

namespace {

void foldNegligiblePairs(PairedNode& node, Value beforeTotalNs, Value afterTotalNs) {
  constexpr double kNegligibleShare = 0.01;
  std::vector<PairedNode>& children = node.children;
  for (PairedNode& child : children) foldNegligiblePairs(child, beforeTotalNs, afterTotalNs);
  const auto isSignificant = [&](const PairedNode& child) {
    return !(child.beforeNs / beforeTotalNs < kNegligibleShare &&
             child.afterNs / afterTotalNs < kNegligibleShare);
  };
  const auto negligible = std::stable_partition(children.begin(), children.end(), isSignificant);
  if (children.end() - negligible < 2) return;
  PairedNode other{.id = "other", .beforeNs = 0, .afterNs = 0, .beforePct = 0, .afterPct = 0};
  other.children.assign(negligible, children.end());
  other.label = i18n("Other reasons ({0})", other.children.size());
  for (const PairedNode& child : other.children) {
    other.beforeNs = other.beforeNs + child.beforeNs;
    other.afterNs = other.afterNs + child.afterNs;
    other.beforePct = other.beforePct + child.beforePct;
    other.afterPct = other.afterPct + child.afterPct;
  }
  children.erase(negligible, children.end());
  children.push_back(std::move(other));
}

}  // namespace

PairedNode foldPairedTree(PairedNode root) {
  foldNegligiblePairs(root, root.beforeNs, root.afterNs);
  return root;
}

}  // namespace stallscope
