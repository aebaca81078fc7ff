#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/metrics/evidence.h"
#include "core/profile/lines/source_lines.h"

namespace stallscope {

enum class NodeKind : std::uint8_t { Metric, Latency, Suggestion, Source };

struct TreeNode {
  std::string id;  ///< Unique among its siblings. A suggestion's id is that of its rule.
  NodeKind kind = NodeKind::Metric;
  std::string label;
  Value percent;             ///< The bar. Where it is not a number, show formatValue(value, unit).
  std::string percentBasis;  ///< What `percent` is a share of: "of stalls", "of peak".
  Value value;
  std::string unit;
  bool heading = false;      ///< Only groups its children, and has no number of its own.
  bool highlighted = false;  ///< The busiest of its siblings: the bottleneck.
  std::string tag;           ///< A word or two beside the label: "bottleneck", "model".
  CodeLocation location;     ///< Of a source node.
  std::string reason;        ///< The stall reason that the node belongs to, if any.
  // Filled only with AnalysisOptions::explain:
  std::string description;
  std::vector<Evidence> evidence;  ///< The node's own metric first.
  std::vector<std::string> terms;  ///< Glossary entries that help with this node.

  std::vector<TreeNode> children;
};

/// Whether it is the node of a stall reason.
bool isStallNode(const TreeNode& node);

/// The tree as the window and the text output show it: under each node, stall reasons past
/// `maxReasons` and source lines past `maxLines` move into one "other" node with their sum.
TreeNode foldStallTree(const TreeNode& root, std::size_t maxReasons, std::size_t maxLines);

/// Depth first; null if there is none.
const TreeNode* findNode(const TreeNode& root, std::string_view id);

}  // namespace stallscope
