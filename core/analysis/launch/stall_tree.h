#pragma once

#include <optional>

#include "core/advice/suppressed_rule.h"
#include "core/analysis/launch/tree_node.h"
#include "core/metrics/launch_scope.h"
#include "core/metrics/options.h"

namespace stallscope {

/// The tree without its suggestions; empty if neither the root nor any reason was collected.
/// Nodes that would mislead for this kernel are added to `suppressedRules` instead.
std::optional<TreeNode> buildStallTree(LaunchScope& scope, const SourceLines* source,
                                       const AnalysisOptions& options,
                                       std::vector<SuppressedRule>& suppressedRules);

/// How to read the shares.
std::string formatStallTreeNote(LaunchScope& scope);

}  // namespace stallscope
