#include "core/analysis/launch/stall_tree.h"

#include <algorithm>

#include "core/analysis/launch/cause_nodes.h"
#include "core/base/i18n.h"
#include "core/base/strings.h"
#include "core/metrics/explain.h"
#include "core/vendor/amd/terminology.h"

namespace stallscope {
namespace {

constexpr std::size_t kReservedExtraChildren = 4;  // Avoids moving large nodes.

std::string getStallBasisLabel(StallBasis basis) {
  if (basis == StallBasis::WaveTime) return i18n("of wave time");
  return basis == StallBasis::WarpTime ? i18n("of warp time") : i18n("of stalls");
}

class StallTreeBuilder {
 public:
  StallTreeBuilder(LaunchScope& scope, const SourceLines* source, const AnalysisOptions& options,
                   std::vector<SuppressedRule>& suppressedRules)
      : scope_(scope),
        vendorConfig_(scope.getVendorConfig()),
        source_(source),
        explain_(options.explain),
        rollUpInlined_(options.rollUpInlined),
        suppressedRules_(suppressedRules) {}

  TreeNode buildRoot(const NodeDef& definition) {
    TreeNode node = buildNode(definition);
    const StallShares& stalls = scope_.getStalls();
    node.children.reserve(stalls.reasons.size() + kReservedExtraChildren);
    for (const StallShare& share : stalls.reasons) node.children.push_back(buildStallNode(share));
    if (stalls.reasons.empty() || stalls.basis == StallBasis::WarpTime) {
      node.children.push_back(
          {.id = "uncollected_reasons",
           .label = stalls.reasons.empty() ? i18n("Stall reasons") : i18n("All other reasons"),
           .description = explain_ ? describeMissingData(scope_, "stall_tree").reason : ""});
    }
    addDefinedChildren(node, definition.id);
    return node;
  }

 private:
  TreeNode buildStallNode(const StallShare& share) {
    const std::string id = "stall." + share.reason;
    const NodeDef* definition = vendorConfig_.findNode(id);
    TreeNode node =
        definition != nullptr ? buildNode(*definition) : TreeNode{.id = id, .label = share.reason};
    node.heading = false;
    node.reason = share.reason;
    node.percent = share.percent;
    node.percentBasis = getStallBasisLabel(scope_.getStalls().basis);
    if (!share.percent.isNumber() && share.raw.isNumber()) {
      node.value = share.raw;
      node.unit = i18nMark("cycles per instruction");
    }
    if (explain_) explainStall(node, definition == nullptr);
    if (share.percent.orElse(share.raw) > 0) {
      addSourceLines(node);
      if (definition != nullptr) addChildren(node, *definition);
    }
    return node;
  }

  void explainStall(TreeNode& node, bool unknown) {
    if (unknown)
      node.description = i18n(
          "A stall reason that Stallscope has no description of. The profiler's guide for this GPU "
          "explains it.");
    Evidence primaryEvidence = buildEvidence(scope_, internMetricName(node.id), true);
    if (primaryEvidence.formula.empty()) {
      primaryEvidence.formula =
          scope_.getStalls().basis == StallBasis::WarpTime
              ? i18n("100 * this reason / all warp time")
              : i18n("100 * this reason / sum of all reasons except selected and not_selected");
      std::erase_if(primaryEvidence.counters,
                    [&](const Counter& counter) { return counter.name == node.id; });
    }
    node.evidence.insert(node.evidence.begin(), std::move(primaryEvidence));
  }

  /// Source nodes precede the other children of `stall`.
  void addSourceLines(TreeNode& stall) {
    if (source_ == nullptr) return;
    if (scope_.getCodeProfile().hasInstructions()) {
      addCauseNodes(stall, scope_.getLaunch(), scope_.getCodeProfile(), {explain_, rollUpInlined_});
      return;
    }
    const auto& reasons = source_->reasons;
    const auto reason =
        std::find_if(reasons.begin(), reasons.end(),
                     [&](const SampledReason& candidate) { return candidate.id == stall.reason; });
    if (reason == reasons.end()) return;
    const auto column = static_cast<std::size_t>(reason - reasons.begin());
    std::vector<const LineSamples*> lines;
    for (const LineSamples& line : source_->lines) {
      if (line.reasonSamples[column] > 0) lines.push_back(&line);
    }
    std::stable_sort(lines.begin(), lines.end(),
                     [column](const LineSamples* a, const LineSamples* b) {
                       return a->reasonSamples[column] > b->reasonSamples[column];
                     });
    const std::string percentBasis = i18n("of this reason's samples");
    const std::string description =
        explain_ ? i18n(
                       "Warps were found waiting here for this reason. A sample "
                       "lands on the instruction that waits, not on the one that "
                       "caused the wait, so look at the code just before it too.")
                 : "";
    for (const LineSamples* line : lines) {
      const std::string label = formatSourceLabel(line->location);
      const double samples = line->reasonSamples[column];
      stall.children.push_back({.id = makeSourceNodeId(line->location),
                                .kind = NodeKind::Source,
                                .label = label,
                                .percent = 100 * samples / reason->samples,
                                .percentBasis = percentBasis,
                                .value = samples,
                                .unit = std::string(i18nMark("samples")),
                                .location = line->location,
                                .reason = stall.reason,
                                .description = description});
    }
  }

  void addChildren(TreeNode& parent, const NodeDef& definition) {
    const std::size_t first = parent.children.size();
    parent.children.reserve(first + definition.show.size() + kReservedExtraChildren);
    for (const MetricId name : definition.show) {
      const QuantityDef* quantity = vendorConfig_.findQuantity(name);
      const Value value = scope_.lookup(name);
      // An undefined rate means that the kernel never performs the operation.
      if (value.isUndefined() || (quantity != nullptr && quantity->optional && !(value > 0)))
        continue;
      TreeNode leaf{.reason = parent.reason};
      assignMetric(leaf, name);
      parent.children.push_back(std::move(leaf));
    }
    if (definition.markBusiest) markBusiest(parent.children, first);
    addDefinedChildren(parent, definition.id);
  }

  void addDefinedChildren(TreeNode& parent, const std::string& id) {
    const auto children = vendorConfig_.nodesUnder.find(id);
    if (children == vendorConfig_.nodesUnder.end()) return;
    for (const std::size_t index : children->second) {
      const NodeDef& definition = vendorConfig_.nodes[index];
      if (definition.id.starts_with("stall.") || !scope_.passesCondition(definition.when)) continue;
      TreeNode node = buildNode(definition);
      if (scope_.isConditionTrue(definition.exemption.unless)) {
        suppressedRules_.push_back(
            {definition.id, node.label, expandTextTemplate(scope_, definition.exemption.reason)});
        continue;
      }
      node.reason = parent.reason;
      if (std::string_view reason = definition.id; dropPrefix(reason, "sampled.")) {
        if (!(node.percent > 0)) continue;
        node.reason = reason;
        node.percentBasis =
            scope_.getLaunch().samples && scope_.getLaunch().samples->areStallCycles()
                ? i18n("of traced time")
                : i18n("of samples");
        addSourceLines(node);
      }
      addChildren(node, definition);
      if (hasAnyNumber(node) || (definition.latency && hasAnyNumber(parent)))
        parent.children.push_back(std::move(node));
    }
  }

  TreeNode buildNode(const NodeDef& definition) {
    TreeNode node{.id = definition.id,
                  .kind = definition.latency ? NodeKind::Latency : NodeKind::Metric};
    if (definition.value.expression.op == Op::Name) {
      assignMetric(node, definition.value.expression.name);
    } else {
      node.value = scope_.getValue(definition.value);
    }
    if (definition.percent.isSpecified()) {
      node.percent = scope_.getValue(definition.percent);
      node.percentBasis = i18n("of the latency");
    }
    node.heading = !definition.value.isSpecified() && !definition.percent.isSpecified();
    if (!definition.label.empty()) node.label = expandTextTemplate(scope_, definition.label);
    if (node.label.empty()) node.label = definition.id;
    node.tag = expandTextTemplate(scope_, definition.tag);
    if (!explain_) return node;
    if (!definition.description.empty())
      node.description = expandTextTemplate(scope_, definition.description);
    for (Evidence& evidence : buildEvidence(scope_, definition.evidence, true))
      node.evidence.push_back(std::move(evidence));
    node.terms = definition.terms;
    return node;
  }

  void assignMetric(TreeNode& node, MetricId name) {
    Evidence primaryEvidence = buildEvidence(scope_, name, explain_);
    if (node.id.empty()) node.id = primaryEvidence.name;
    node.label = explain_ ? primaryEvidence.label : std::move(primaryEvidence.label);
    node.value = primaryEvidence.value;
    node.unit = primaryEvidence.unit;
    if (primaryEvidence.unit == "%") node.percent = primaryEvidence.value;
    if (const QuantityDef* quantity = vendorConfig_.findQuantity(name))
      node.percentBasis =
          applyVendorTerminology(vendorConfig_.vendor, translateText(quantity->whole));
    if (!explain_) return;
    node.description = primaryEvidence.description;
    node.evidence.push_back(std::move(primaryEvidence));
  }

  static void markBusiest(std::vector<TreeNode>& nodes, std::size_t first) {
    TreeNode* busiest = nullptr;
    for (std::size_t i = first; i < nodes.size(); ++i) {
      if (nodes[i].percent > (busiest != nullptr ? busiest->percent : 0.0)) busiest = &nodes[i];
    }
    if (busiest == nullptr) return;
    busiest->highlighted = true;
    busiest->tag = i18n("bottleneck");
  }

  static bool hasAnyNumber(const TreeNode& node) {
    if (node.value.isNumber() || (node.percent.isNumber() && !isStallNode(node))) return true;
    return !isStallNode(node) &&
           std::any_of(node.children.begin(), node.children.end(), hasAnyNumber);
  }

  LaunchScope& scope_;
  const VendorConfig& vendorConfig_;
  const SourceLines* source_;
  bool explain_;
  bool rollUpInlined_;
  std::vector<SuppressedRule>& suppressedRules_;
};

}  // namespace

std::optional<TreeNode> buildStallTree(LaunchScope& scope, const SourceLines* source,
                                       const AnalysisOptions& options,
                                       std::vector<SuppressedRule>& suppressedRules) {
  const NodeDef& root = scope.getVendorConfig().getRequiredNode("no_issue");
  if (scope.getStalls().reasons.empty() && !scope.getValue(root.value).isNumber())
    return std::nullopt;
  return StallTreeBuilder(scope, source, options, suppressedRules).buildRoot(root);
}

std::string formatStallTreeNote(LaunchScope& scope) {
  std::string note = expandPhrase(scope, "stalls_not_the_problem");
  const auto appendSentence = [&note](const std::string& sentence) {
    note += (note.empty() ? "" : " ") + sentence;
  };
  switch (scope.getStalls().basis) {
    case StallBasis::Stalls:
      appendSentence(i18n("Reasons are shares of all stalls, not of run time."));
      break;
    case StallBasis::Samples:
      appendSentence(i18n("Reasons are shares of the sampled stalls, not of run time."));
      break;
    case StallBasis::WarpTime:
      appendSentence(
          i18n("Only some reasons were collected, so they are shares of all warp time."));
      break;
    case StallBasis::WaveTime:
      appendSentence(i18n("Waits are shares of wave time, not of run time."));
      break;
    case StallBasis::None:
      break;
  }
  return note;
}

}  // namespace stallscope
