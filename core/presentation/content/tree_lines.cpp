#include "core/presentation/content/tree_lines.h"

#include "core/base/format.h"
#include "core/presentation/page/page.h"

namespace stallscope {
namespace {

constexpr double kSmallStallPct = 10;

std::string formatTreeLineValue(const TreeNode& node) {
  if (node.heading) return {};
  const std::string percent = formatPercent(node.percent) + " " + node.percentBasis;
  if (!node.percent.isNumber()) return formatValue(node.value, node.unit);
  return node.kind == NodeKind::Latency && node.unit != "%"
             ? formatValue(node.value, node.unit) + ", " + percent
             : percent;
}

void addBarLines(const TreeNode& node, int depth, bool brief, bool onlySuggestions,
                 const std::string& primaryNodeId, std::vector<BarLine>& lines) {
  const bool shown = !onlySuggestions || node.kind == NodeKind::Suggestion;
  if (shown &&
      !(brief && depth > 2 && !node.heading && !node.value.isNumber() && node.children.empty())) {
    lines.push_back({depth, node.kind,
                     node.tag.empty() ? node.label : node.label + " [" + node.tag + "]",
                     node.percent.isNumber() ? std::vector{node.percent} : std::vector<Value>(),
                     formatTreeLineValue(node), node.id == primaryNodeId});
  }
  const bool isAggregate = node.id == "other" || node.id == "other_lines";
  const bool small = brief && isStallNode(node) && node.percent < kSmallStallPct;
  for (const TreeNode& child : node.children)
    addBarLines(child, depth + (shown ? 1 : 0), brief, onlySuggestions || isAggregate || small,
                primaryNodeId, lines);
}

}  // namespace

std::vector<BarLine> buildBarLines(const TreeNode& root, bool brief,
                                   const std::string& primaryNodeId) {
  std::vector<BarLine> lines;
  addBarLines(foldStallTree(root, 5, brief ? 3 : 10), 0, brief, false, primaryNodeId, lines);
  return lines;
}

}  // namespace stallscope
