#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/advice/finding.h"
#include "core/advice/suppressed_rule.h"
#include "core/advice/what_if.h"
#include "core/analysis/launch/imbalance.h"
#include "core/analysis/launch/tree_node.h"
#include "core/config/config.h"
#include "core/metrics/bound.h"
#include "core/metrics/launch_shape.h"
#include "core/metrics/options.h"
#include "core/model/report.h"
#include "core/profile/lines/source_lines.h"
#include "core/profile/listing/hot_loop.h"

namespace stallscope {

/// The analysis results of one launch.
struct Analysis {
  std::size_t launchIndex = 0;
  Vendor vendor = Vendor::Nvidia;
  std::string kernel;
  std::string device;
  Value durationNs;
  std::vector<Notice> notices;
  Bound bound;
  LaunchShape shape;
  std::vector<Evidence> overview;  ///< Key metrics, for a report with or without a tree.
  std::optional<TreeNode> tree;
  std::string treeNote;  ///< How to read the shares, and whether stalls are the problem at all.
  std::optional<SourceLines> source;
  std::optional<HotLoop> hotLoop;
  ImbalanceSet imbalance;
  std::vector<Finding> findings;     ///< Ranked; only those above the gain threshold.
  std::vector<Finding> suggestions;  ///< Every rule that fired: the leaves of the tree.
  std::vector<SuppressedRule> suppressedRules;
  std::shared_ptr<const WhatIfModel> whatIf;  ///< Null if too little was collected for a model.
  std::vector<Missing> missing;
};

/// `launch` is one of `report`, or an owned copy of one from before the file changed: only the
/// report's kernel names are read.
Analysis analyzeLaunch(const Report& report, const Launch& launch, const Config& config,
                       const AnalysisOptions& options = {});

/// The same, for a caller that reads more from the scope.
Analysis analyzeLaunch(LaunchScope& scope, const AnalysisOptions& options = {});

/// The message shown instead of an empty list of findings.
std::string explainEmptyFindings(const Analysis& analysis);

/// The finding or suggestion that explains the imbalance; null if there is none.
const Finding* findImbalanceCause(const Analysis& analysis);

}  // namespace stallscope
