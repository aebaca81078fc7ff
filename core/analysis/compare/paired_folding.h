#pragma once

#include "core/analysis/compare/compare.h"

namespace stallscope {

/// The tree as the window and the exports show it: siblings that are negligible in both launches
/// move into one node, "other".
PairedNode foldPairedTree(PairedNode root);

}  // namespace stallscope
