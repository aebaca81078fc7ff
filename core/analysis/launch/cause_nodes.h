#pragma once

#include "core/analysis/launch/tree_node.h"
#include "core/profile/code_profile.h"

namespace stallscope {

struct CauseNodeOptions {
  bool explain = false;
  bool rollUpInlined = false;
};

/// Adds to the node of a stall reason the loops and lines that cause it, and below each line the
/// instructions that wait for it. `profile` is that of `launch`, which has samples.
void addCauseNodes(TreeNode& stall, const Launch& launch, const CodeProfile& profile,
                   const CauseNodeOptions& options);

/// The id of the node for a line, or for an instruction where there is none.
std::string makeSourceNodeId(const CodeLocation& site);

}  // namespace stallscope
