#include "core/analysis/launch/cause_nodes.h"

#include <algorithm>
#include <optional>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/program/code_location.h"
#include "core/vendor/amd/terminology.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxWaitersPerCause = 3;
/// A cause with a smaller share of its reason's samples gets no waiter nodes.
constexpr double kMinShareWithWaiters = 0.01;

/// Above this number of links for one reason, only the largest causes get nodes of their own: in
/// each list, kMinNodesPerList plus the list's share of the samples times kNodeBudget.
constexpr std::size_t kMaxUnabridgedLinks = 10'000;
constexpr double kNodeBudget = 500;
constexpr std::size_t kMinNodesPerList = 10;

using Links = std::span<const CauseLink>;

/// Links with the same key.
struct LinkGroup {
  Links links;
  double samples = 0;
};

/// Sorts `links` by key, and gives the runs of equal keys, the one with most samples first.
template <typename Key>
std::vector<LinkGroup> groupLinks(std::vector<CauseLink>& links, Key getKey) {
  std::stable_sort(links.begin(), links.end(),
                   [&](const CauseLink& a, const CauseLink& b) { return getKey(a) < getKey(b); });
  std::vector<LinkGroup> groups;
  for (std::size_t first = 0, end = 0; first < links.size(); first = end) {
    double samples = 0;
    for (; end < links.size() && getKey(links[end]) == getKey(links[first]); ++end) {
      samples += links[end].samples;
    }
    groups.push_back({Links(links).subspan(first, end - first), samples});
  }
  std::stable_sort(groups.begin(), groups.end(),
                   [](const LinkGroup& a, const LinkGroup& b) { return a.samples > b.samples; });
  return groups;
}

/// The kind that more than half of the samples have.
WaitKind findDominantWaitKind(Links links) {
  std::array<double, kWaitKindCount> samples{};
  double total = 0;
  for (const CauseLink& link : links) {
    samples[static_cast<std::size_t>(link.kind)] += link.samples;
    total += link.samples;
  }
  const auto* largest = std::max_element(samples.begin(), samples.end());
  return *largest > total / 2 ? static_cast<WaitKind>(largest - samples.begin()) : WaitKind::Plain;
}

void sortBySamples(std::vector<TreeNode>& nodes) {
  std::stable_sort(nodes.begin(), nodes.end(), [](const TreeNode& a, const TreeNode& b) {
    return a.value.getNumber() > b.value.getNumber();
  });
}

class CauseNodeBuilder {
 public:
  CauseNodeBuilder(const std::string& reason, double total, const Launch& launch,
                   const CodeProfile& profile, const CauseNodeOptions& options,
                   std::size_t linkCount)
      : reason_(reason),
        total_(total),
        vendor_(launch.vendor),
        isStallCycles_(launch.samples->areStallCycles()),
        program_(*launch.program),
        profile_(profile),
        options_(options),
        isAbridged_(linkCount > kMaxUnabridgedLinks) {}

  std::vector<TreeNode> buildNodes(std::vector<CauseLink> traced, Links untraced) const {
    std::vector<TreeNode> nodes;
    const auto getLoopIndex = [&](const CauseLink& link) {
      return profile_.code->findNonSpinLoopIndex(link.cause);
    };
    std::vector<LinkGroup> groups = groupLinks(traced, getLoopIndex);
    std::optional<TreeNode> remainder = extractRemainder(groups, "remaining_loops");
    for (const LinkGroup& group : groups) {
      std::vector<TreeNode> locationNodes = buildLocationNodes(group.links);
      if (const int loop = getLoopIndex(group.links.front()); loop >= 0) {
        nodes.push_back(buildLoopNode(loop, group, std::move(locationNodes)));
      } else {
        std::move(locationNodes.begin(), locationNodes.end(), std::back_inserter(nodes));
      }
    }
    if (!untraced.empty()) nodes.push_back(buildUntracedNode(untraced));
    sortBySamples(nodes);
    if (remainder) nodes.push_back(std::move(*remainder));
    return nodes;
  }

 private:
  TreeNode makeNode(std::string id, std::string label, double samples, CodeLocation location,
                    std::string_view description) const {
    return {.id = std::move(id),
            .kind = NodeKind::Source,
            .label = std::move(label),
            .percent = 100 * samples / total_,
            .percentBasis = percentBasis_,
            .value = samples,
            .unit = std::string(isStallCycles_ ? i18nMark("cycles") : i18nMark("samples")),
            .location = std::move(location),
            .reason = reason_,
            .description = options_.explain
                               ? applyVendorTerminology(vendor_, translateText(description))
                               : ""};
  }

  CodeLocation getInstructionLocation(std::uint32_t instructionIndex) const {
    return makeInstructionLocation(program_, instructionIndex, options_.rollUpInlined);
  }

  std::vector<TreeNode> buildLocationNodes(Links links) const {
    std::vector<CauseLink> sorted(links.begin(), links.end());
    const auto getLineKey = [&](const CauseLink& link) {
      const SourcePosition position =
          program_.getSourcePosition(link.cause, options_.rollUpInlined);
      return std::pair(position.file,
                       position.file < 0 ? static_cast<int>(link.cause) : position.line);
    };
    std::vector<TreeNode> nodes;
    std::vector<LinkGroup> groups = groupLinks(sorted, getLineKey);
    std::optional<TreeNode> remainder = extractRemainder(groups, "remaining_lines");
    nodes.reserve(groups.size() + 1);
    for (const LinkGroup& group : groups) nodes.push_back(buildLocationNode(group));
    if (remainder) nodes.push_back(std::move(*remainder));
    return nodes;
  }

  /// Removes the `groups` that exceed the node budget, and returns one node with their sum.
  std::optional<TreeNode> extractRemainder(std::vector<LinkGroup>& groups, std::string id) const {
    if (!isAbridged_) return {};
    const auto sumSamples = [&groups](std::size_t first) {
      double samples = 0;
      for (std::size_t i = first; i < groups.size(); ++i) samples += groups[i].samples;
      return samples;
    };
    const std::size_t keepCount =
        kMinNodesPerList + static_cast<std::size_t>(kNodeBudget * sumSamples(0) / total_);
    if (groups.size() <= keepCount) return {};
    TreeNode remainder =
        makeNode(std::move(id), i18n("Other locations ({0})", groups.size() - keepCount),
                 sumSamples(keepCount), getInstructionLocation(groups[keepCount].links[0].cause),
                 i18nMark("The sum of the smaller causes. The Code tab lists each of them."));
    groups.resize(keepCount);
    return remainder;
  }

  TreeNode buildLocationNode(const LinkGroup& group) const {
    const std::uint32_t cause = std::max_element(group.links.begin(), group.links.end(),
                                                 [](const CauseLink& a, const CauseLink& b) {
                                                   return a.samples < b.samples;
                                                 })
                                    ->cause;
    const CodeLocation location = getInstructionLocation(cause);
    TreeNode site =
        makeNode(makeSourceNodeId(location), formatSourceLabel(location), group.samples, location,
                 i18nMark("Warps waited for this code, for this reason. Where a wait has "
                          "several causes, its samples are shared among them by estimate."));
    site.tag = formatWaitKindLabel(findDominantWaitKind(group.links));
    if (group.samples < kMinShareWithWaiters * total_) return site;
    // An instruction that is its own only waiter needs no child node.
    if (!location.file.empty() || group.links.size() > 1 || group.links.front().waiter != cause) {
      addWaiters(site, group.links);
    }
    if (const auto slowest = profile_.slowestBeforeBarrier.find(cause);
        slowest != profile_.slowestBeforeBarrier.end() && reason_ == "barrier") {
      site.children.push_back(buildSlowWarpsNode(slowest->second));
    }
    return site;
  }

  void addWaiters(TreeNode& parent, Links links) const {
    std::vector<CauseLink> sorted(links.begin(), links.end());
    for (const LinkGroup& group :
         groupLinks(sorted, [](const CauseLink& link) { return link.waiter; })) {
      if (parent.children.size() == kMaxWaitersPerCause) break;
      const std::uint32_t waiter = group.links.front().waiter;
      // Drain stalls are sampled at the instruction after the exit, which never executes.
      const bool afterExit = reason_ == "drain" && waiter > 0 && profile_.hasInstructions() &&
                             profile_.code->instructions[waiter - 1].getFlow() == Flow::Exit;
      const CodeLocation location = getInstructionLocation(afterExit ? waiter - 1 : waiter);
      parent.children.push_back(makeNode(
          "waiter." + std::to_string(waiter),
          i18n("Stalled at {0}", formatInstructionLabel(location)), group.samples, location,
          i18nMark("The instruction at which the warps were stalled when sampled.")));
    }
  }

  TreeNode buildSlowWarpsNode(std::uint32_t instructionIndex) const {
    const CodeLocation location = getInstructionLocation(instructionIndex);
    TreeNode slow =
        makeNode("slow_warps",
                 vendor_ == Vendor::Amd
                     ? i18n("The slow waves spend most on {0}", formatSourceLabel(location))
                     : i18n("The slow warps spend most on {0}", formatSourceLabel(location)),
                 0, location,
                 i18nMark("A barrier waits for the slowest warp. Of the code since the barrier "
                          "before, this causes the most samples."));
    slow.percent = slow.value = Value::makeNotCollected();
    slow.heading = true;
    return slow;
  }

  /// The node's location is that of its largest cause.
  TreeNode buildLoopNode(int index, const LinkGroup& group,
                         std::vector<TreeNode> locationNodes) const {
    const Value iterations = profile_.loops[index].iterations;
    const std::string name =
        formatLoopLabel(program_.getCodeLocation(profile_.code->nest.loops[index].lastInstruction,
                                                 options_.rollUpInlined),
                        index + 1);
    TreeNode loop = makeNode("loop." + std::to_string(index + 1),
                             iterations.isNumber() ? name + " ×" + formatNumber(iterations) : name,
                             group.samples, locationNodes.front().location,
                             i18nMark("The causes in this loop, excluding nested loops. The number "
                                      "is its average trip count."));
    loop.tag = formatWaitKindLabel(findDominantWaitKind(group.links));
    loop.children = std::move(locationNodes);
    return loop;
  }

  TreeNode buildUntracedNode(Links links) const {
    double samples = 0;
    for (const CauseLink& link : links) samples += link.samples;
    TreeNode untraced =
        makeNode("untraced", i18n("Cause not found"), samples, {},
                 i18nMark("The code that these samples waited for is not in the report, "
                          "or could not be read."));
    addWaiters(untraced, links);
    untraced.location = untraced.children.front().location;
    return untraced;
  }

  const std::string& reason_;
  double total_;
  Vendor vendor_;
  bool isStallCycles_;
  const Program& program_;
  const CodeProfile& profile_;
  const CauseNodeOptions& options_;
  bool isAbridged_;
  std::string percentBasis_ =
      isStallCycles_ ? i18n("of this reason's cycles") : i18n("of this reason's samples");
};

std::vector<CauseLink> filterLinksByReason(Links links, std::size_t reason) {
  std::vector<CauseLink> found;
  std::copy_if(links.begin(), links.end(), std::back_inserter(found),
               [&](const CauseLink& link) { return link.reason == reason; });
  return found;
}

}  // namespace

void addCauseNodes(TreeNode& stall, const Launch& launch, const CodeProfile& profile,
                   const CauseNodeOptions& options) {
  const std::vector<std::string>& reasons = launch.samples->getReasons();
  const auto reason = static_cast<std::size_t>(
      std::find(reasons.begin(), reasons.end(), stall.reason) - reasons.begin());
  std::vector<CauseLink> traced = filterLinksByReason(profile.causes.links, reason);
  if (stall.tag.empty()) stall.tag = formatWaitKindLabel(findDominantWaitKind(traced));
  const CauseNodeBuilder builder(stall.reason,
                                 launch.samples->getStallColumn(stall.reason).computeTotal(),
                                 launch, profile, options, traced.size());
  for (TreeNode& node : builder.buildNodes(std::move(traced),
                                           filterLinksByReason(profile.causes.untraced, reason))) {
    stall.children.push_back(std::move(node));
  }
}

std::string makeSourceNodeId(const CodeLocation& site) {
  if (!site.file.empty()) return "line." + site.file + ":" + std::to_string(site.line);
  if (!site.offset && !site.instruction.empty()) return "instruction." + site.instruction;
  if (site.kernelOffset) return "offset." + std::to_string(*site.kernelOffset);
  return "offset." + site.function + "+" + std::to_string(site.offset.value_or(0));
}

}  // namespace stallscope
