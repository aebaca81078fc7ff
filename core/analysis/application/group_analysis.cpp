#include "core/analysis/application/group_analysis.h"

#include <algorithm>

#include "core/analysis/application/sampling.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/parallel.h"
#include "core/expr/statistics.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxWeightedLaunches = 500;
constexpr std::size_t kStallsInSpread = 3;

using MatchingNodes = std::vector<const TreeNode*>;  // One for each launch; null where it has none.

MatchingNodes findChildrenById(const MatchingNodes& parents, const std::string& id) {
  MatchingNodes children(parents.size());
  for (std::size_t i = 0; i < parents.size(); ++i) {
    if (parents[i] == nullptr) continue;
    for (const TreeNode& child : parents[i]->children) {
      if (child.id == id) children[i] = &child;
    }
  }
  return children;
}

std::vector<Value> collectNodeField(const MatchingNodes& nodes, Value TreeNode::* field,
                                    Value ifAbsent = {}) {
  std::vector<Value> values;
  values.reserve(nodes.size());
  for (const TreeNode* node : nodes) values.push_back(node != nullptr ? node->*field : ifAbsent);
  return values;
}

/// Adds the source lines that were sampled only in other launches.
void mergeSourceLineNodes(TreeNode& node, const MatchingNodes& matchingNodes) {
  for (const TreeNode* other : matchingNodes) {
    if (other == nullptr) continue;
    for (const TreeNode& line : other->children) {
      const auto isLine = [&](const TreeNode& child) { return child.id == line.id; };
      if (line.kind == NodeKind::Source &&
          std::none_of(node.children.begin(), node.children.end(), isLine))
        node.children.push_back(line);
    }
  }
}

/// Sorts the children that satisfy `predicate` by descending percentage, from the first one's
/// index.
template <typename UnaryPredicate>
void resortChildren(TreeNode& node, UnaryPredicate predicate) {
  const auto first = std::find_if(node.children.begin(), node.children.end(), predicate);
  const auto last = std::stable_partition(first, node.children.end(), predicate);
  std::stable_sort(first, last, [](const TreeNode& a, const TreeNode& b) {
    return a.percent.getNumberOr(0) > b.percent.getNumberOr(0);
  });
}

void applyTimeWeights(TreeNode& node, const MatchingNodes& matchingNodes,
                      const std::vector<Value>& durations) {
  const Value ifAbsent = node.kind == NodeKind::Source ? Value(0.0) : Value();
  node.percent =
      computeWeightedMean(collectNodeField(matchingNodes, &TreeNode::percent, ifAbsent), durations);
  node.value =
      computeWeightedMean(collectNodeField(matchingNodes, &TreeNode::value, ifAbsent), durations);
  mergeSourceLineNodes(node, matchingNodes);
  for (TreeNode& child : node.children)
    applyTimeWeights(child, findChildrenById(matchingNodes, child.id), durations);
  resortChildren(node, isStallNode);
  resortChildren(node, [](const TreeNode& child) { return child.kind == NodeKind::Source; });
}

Spread computeSpread(std::string label, std::string unit, const std::vector<Value>& values) {
  return {std::move(label), std::move(unit), computeMin(values), computeQuantile(values, 0.5),
          computeMax(values)};
}

}  // namespace

GroupAnalysis analyzeGroup(const Report& report, const KernelGroup& group, const Config& config,
                           const AnalysisOptions& options) {
  const std::stop_token& stop = options.stop;
  const std::size_t typical = group.typicalLaunch;
  GroupAnalysis result{analyzeLaunch(report, report.loadLaunch(typical, LaunchParts::Samples, stop),
                                     config, options)};
  std::vector<Value> allDurations;
  allDurations.reserve(group.launches.size());
  for (const std::size_t index : group.launches)
    allDurations.push_back(report.launches[index].durationNs);
  result.spread.push_back(computeSpread(i18n("Duration"), "ns", allDurations));
  result.note =
      i18n("Advice, evidence and source are those of launch {0}, a typical one.", typical);
  if (!result.analysis.tree) return result;

  const std::vector<std::size_t> launches =
      sampleLaunchesEvenly(group.launches, kMaxWeightedLaunches);
  std::vector<std::optional<TreeNode>> trees(launches.size());
  std::vector<Value> durations(launches.size());
  MatchingNodes roots(launches.size());
  parallelFor(
      launches.size(),
      [&](std::size_t i) {
        trees[i] = analyzeLaunch(report, report.loadLaunch(launches[i], LaunchParts::Samples, stop),
                                 config, {false, options.rollUpInlined})
                       .tree;
        durations[i] = report.launches[launches[i]].getTotalNs();
        if (trees[i]) roots[i] = &*trees[i];
      },
      stop);
  TreeNode& tree = *result.analysis.tree;
  applyTimeWeights(tree, roots, durations);
  result.spread.push_back(
      computeSpread(tree.label, "%", collectNodeField(roots, &TreeNode::percent)));
  for (const TreeNode& stall : tree.children) {
    if (!isStallNode(stall) || result.spread.size() == 2 + kStallsInSpread) break;
    result.spread.push_back(computeSpread(
        stall.label, "%", collectNodeField(findChildrenById(roots, stall.id), &TreeNode::percent)));
  }
  const std::string count = formatCount(launches.size());
  result.note = i18n("The tree is the mean of {0} launches, weighted by their time.", count) + " " +
                result.note;
  if (launches.size() < group.launches.size()) {
    result.note += " " + i18n("From {0} of the {1} launches, evenly spaced.", count,
                              formatCount(group.launches.size()));
  }
  return result;
}

}  // namespace stallscope
