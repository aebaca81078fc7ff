#include "core/program/cfg/loops.h"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dominator_tree.hpp>
#include <numeric>

namespace stallscope {
namespace {

/// The dominator tree, numbered so that each subtree is a range.
class Dominators {
 public:
  explicit Dominators(const ControlFlow& flow) {
    const std::vector<std::size_t> parents = computeImmediateDominators(flow);
    const std::size_t root = flow.blocks.size();
    std::vector<std::vector<std::uint32_t>> children(root + 1);
    for (std::uint32_t block = 0; block < root; ++block) {
      if (parents[block] <= root) children[parents[block]].push_back(block);
    }
    position_.resize(root);
    size_.resize(root + 1);
    for (std::vector<std::uint32_t> worklist = children[root]; !worklist.empty();) {
      const std::uint32_t block = worklist.back();
      worklist.pop_back();
      position_[block] = order.size();
      order.push_back(block);
      worklist.insert(worklist.end(), children[block].begin(), children[block].end());
    }
    for (auto block = order.rbegin(); block != order.rend(); ++block) {
      size_[parents[*block]] += ++size_[*block];
    }
  }

  bool dominates(std::uint32_t dominator, std::uint32_t dominated) const {
    return size_[dominated] > 0 && position_[dominated] - position_[dominator] < size_[dominator];
  }

  std::vector<std::uint32_t> order;  ///< Reachable blocks, each before those that it dominates.

 private:
  /// One more vertex, after the blocks, leads to the entry of each function.
  static std::vector<std::size_t> computeImmediateDominators(const ControlFlow& flow) {
    using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS>;
    const std::size_t root = flow.blocks.size();
    Graph graph(root + 1);
    for (const FlowFunction& function : flow.functions) add_edge(root, function.entry, graph);
    for (std::size_t block = 0; block < root; ++block) {
      if (flow.blocks[block].function < 0) continue;
      for (const std::uint32_t next : flow.blocks[block].successors) add_edge(block, next, graph);
    }
    std::vector<std::size_t> parents(root + 1, Graph::null_vertex());
    boost::lengauer_tarjan_dominator_tree(
        graph, root,
        boost::make_iterator_property_map(parents.begin(), get(boost::vertex_index, graph)));
    return parents;
  }

  std::vector<std::size_t> position_;
  std::vector<std::size_t> size_;
};

/// Per block: the header of the innermost loop that contains it, excluding a loop that it heads.
struct LoopHeaders {
  std::vector<int> enclosing;
  std::vector<bool> isHeader;
};

/// Inner loops come first and are collapsed into their header, so that no block is visited twice.
LoopHeaders findLoopHeaders(const ControlFlow& flow) {
  const Dominators dominators(flow);
  LoopHeaders headers{std::vector<int>(flow.blocks.size(), -1),
                      std::vector<bool>(flow.blocks.size())};
  std::vector<std::uint32_t> outermost(flow.blocks.size());
  std::iota(outermost.begin(), outermost.end(), 0);
  std::vector<std::uint32_t> worklist;
  for (auto header = dominators.order.rbegin(); header != dominators.order.rend(); ++header) {
    const auto addPredecessors = [&](std::uint32_t block) {
      for (const std::uint32_t predecessor : flow.blocks[block].predecessors) {
        if (dominators.dominates(*header, predecessor)) worklist.push_back(predecessor);
      }
    };
    addPredecessors(*header);
    headers.isHeader[*header] = !worklist.empty();
    while (!worklist.empty()) {
      std::uint32_t block = worklist.back();
      worklist.pop_back();
      while (outermost[block] != block) block = outermost[block] = outermost[outermost[block]];
      if (block == *header) continue;
      outermost[block] = *header;
      headers.enclosing[block] = static_cast<int>(*header);
      addPredecessors(block);
    }
  }
  return headers;
}

/// Lists the loops in `nest`, and maps each header to its loop.
void numberLoops(const ControlFlow& flow, const LoopHeaders& headers, LoopNest& nest) {
  std::vector<std::vector<std::uint32_t>> inner(flow.blocks.size());
  std::vector<std::uint32_t> worklist;
  for (auto block = static_cast<std::uint32_t>(flow.blocks.size()); block-- > 0;) {
    if (!headers.isHeader[block]) continue;
    (headers.enclosing[block] < 0 ? worklist : inner[headers.enclosing[block]]).push_back(block);
  }
  while (!worklist.empty()) {
    const std::uint32_t header = worklist.back();
    worklist.pop_back();
    worklist.insert(worklist.end(), inner[header].begin(), inner[header].end());
    const int enclosing = headers.enclosing[header];
    const int parent = enclosing < 0 ? -1 : nest.loopByBlock[enclosing];
    const int depth = parent < 0 ? 0 : nest.loops[parent].depth + 1;
    nest.loopByBlock[header] = depth < kMaxLoopDepth ? static_cast<int>(nest.loops.size()) : parent;
    if (depth == kMaxLoopDepth) continue;
    nest.loops.push_back({parent, depth, header, flow.blocks[header].firstInstruction,
                          flow.blocks[header].lastInstruction});
  }
}

}  // namespace

bool LoopNest::contains(int loop, std::uint32_t block) const {
  int enclosing = loopByBlock[block];
  while (enclosing > loop) enclosing = loops[enclosing].parent;
  return enclosing == loop;
}

LoopNest findLoopNest(const ControlFlow& flow) {
  LoopNest nest{.loopByBlock = std::vector<int>(flow.blocks.size(), -1)};
  if (flow.blocks.size() > kMaxLoopBlocks) return nest;
  const LoopHeaders headers = findLoopHeaders(flow);
  numberLoops(flow, headers, nest);
  for (std::size_t block = 0; block < flow.blocks.size(); ++block) {
    if (!headers.isHeader[block] && headers.enclosing[block] >= 0) {
      nest.loopByBlock[block] = nest.loopByBlock[headers.enclosing[block]];
    }
    for (int index = nest.loopByBlock[block]; index >= 0; index = nest.loops[index].parent) {
      Loop& loop = nest.loops[index];
      loop.firstInstruction = std::min(loop.firstInstruction, flow.blocks[block].firstInstruction);
      loop.lastInstruction = std::max(loop.lastInstruction, flow.blocks[block].lastInstruction);
    }
  }
  return nest;
}

}  // namespace stallscope
