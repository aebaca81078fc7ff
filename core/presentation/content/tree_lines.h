#pragma once

#include <string>
#include <vector>

#include "core/presentation/page/page.h"

namespace stallscope {

/// Flattens `root` depth first. With `brief`, small stalls keep only their suggestions. The line of
/// the node `primaryNodeId` is marked as primary.
std::vector<BarLine> buildBarLines(const TreeNode& root, bool brief,
                                   const std::string& primaryNodeId = {});

}  // namespace stallscope
