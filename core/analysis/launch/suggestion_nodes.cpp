#include "core/analysis/launch/suggestion_nodes.h"

#include <algorithm>

namespace stallscope {
namespace {

TreeNode* findMutableNode(TreeNode& root, std::string_view id) {
  if (root.id == id) return &root;
  for (TreeNode& child : root.children) {
    if (TreeNode* found = findMutableNode(child, id)) return found;
  }
  return nullptr;
}

}  // namespace

TreeNode& findRuleParentNode(TreeNode& root, const std::vector<std::string>& parentIds) {
  for (TreeNode& stall : root.children) {
    if (!isStallNode(stall) || !(stall.percent.orElse(stall.value) > 0)) continue;
    for (const std::string& id : parentIds) {
      if (TreeNode* node = findMutableNode(stall, id)) return *node;
    }
  }
  return root;
}

void insertSuggestionNodes(TreeNode& root, const std::vector<Finding>& suggestions, bool explain) {
  for (const Finding& finding : suggestions) {
    TreeNode& parent = findRuleParentNode(root, {finding.node});
    TreeNode leaf{.id = finding.rule,
                  .kind = NodeKind::Suggestion,
                  .label = finding.title,
                  .heading = true,
                  .reason = parent.reason};
    if (explain) {
      leaf.description = finding.text;
      leaf.evidence = finding.evidence;
    }
    const auto position = &parent == &root
                              ? parent.children.end()
                              : std::find_if(parent.children.begin(), parent.children.end(),
                                             [](const TreeNode& child) {
                                               return child.kind != NodeKind::Suggestion;
                                             });
    parent.children.insert(position, std::move(leaf));
  }
}

}  // namespace stallscope
