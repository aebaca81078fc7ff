#include "core/analysis/launch/tree_node.h"

#include <algorithm>

#include "core/base/i18n.h"

namespace stallscope {
namespace {

/// Replaces the children that satisfy `shouldFold`, after the first `keepCount` or below 0.1%, with
/// one node, `other`, that contains them.
template <typename UnaryPredicate>
void foldChildren(TreeNode& parent, std::size_t keepCount, UnaryPredicate shouldFold,
                  TreeNode other, std::string_view label) {
  constexpr double kMinUnfoldedPct = 0.1;
  std::vector<TreeNode>& children = parent.children;
  const auto significantCount = std::ranges::count_if(children, [&](const TreeNode& child) {
    return shouldFold(child) && !(child.percent < kMinUnfoldedPct);
  });
  keepCount = std::min(keepCount, std::max<std::size_t>(1, significantCount));
  if (static_cast<std::size_t>(std::count_if(children.begin(), children.end(), shouldFold)) <=
      keepCount + 1)
    return;
  std::vector<TreeNode> retained;
  std::size_t matchCount = 0;
  std::size_t position = 0;
  other.percent = 0.0;
  for (TreeNode& child : children) {
    if (!shouldFold(child) || ++matchCount <= keepCount) {
      retained.push_back(std::move(child));
      continue;
    }
    if (other.children.empty()) position = retained.size();
    other.percent = other.percent + child.percent;
    other.percentBasis = child.percentBasis;
    other.children.push_back(std::move(child));
  }
  other.label = i18n(label, other.children.size());
  retained.insert(retained.begin() + static_cast<std::ptrdiff_t>(position), std::move(other));
  children = std::move(retained);
}

void foldSubtree(TreeNode& node, std::size_t maxReasons, std::size_t maxLines) {
  for (TreeNode& child : node.children) foldSubtree(child, maxReasons, maxLines);
  foldChildren(node, maxReasons, isStallNode, {.id = "other"}, i18nMark("Other reasons ({0})"));
  foldChildren(
      node, maxLines, [](const TreeNode& child) { return child.kind == NodeKind::Source; },
      {.id = "other_lines", .reason = node.reason}, i18nMark("Other locations ({0})"));
}

}  // namespace

bool isStallNode(const TreeNode& node) { return node.id.starts_with("stall."); }

TreeNode foldStallTree(const TreeNode& root, std::size_t maxReasons, std::size_t maxLines) {
  TreeNode folded = root;
  foldSubtree(folded, maxReasons, maxLines);
  return folded;
}

const TreeNode* findNode(const TreeNode& root, std::string_view id) {
  if (root.id == id) return &root;
  for (const TreeNode& child : root.children) {
    if (const TreeNode* found = findNode(child, id)) return found;
  }
  return nullptr;
}

}  // namespace stallscope
