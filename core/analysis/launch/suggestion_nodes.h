#pragma once

#include <string>
#include <vector>

#include "core/advice/finding.h"
#include "core/analysis/launch/tree_node.h"

namespace stallscope {

/// The node of `parentIds` under the largest stall reason; else `root`.
TreeNode& findRuleParentNode(TreeNode& root, const std::vector<std::string>& parentIds);

/// Inserts a leaf for each of `suggestions` before its siblings, in their order.
void insertSuggestionNodes(TreeNode& root, const std::vector<Finding>& suggestions, bool explain);

}  // namespace stallscope
