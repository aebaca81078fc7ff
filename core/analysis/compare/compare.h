#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/analysis/compare/distribution.h"
#include "core/analysis/compare/instruction_diff.h"
#include "core/analysis/launch/analysis.h"
#include "core/analysis/tables/table.h"
#include "core/expr/expression.h"

namespace stallscope {

/// A stall node on both sides, as time: the duration times the no-issue share times its share.
struct PairedNode {
  std::string id;
  std::string label;
  Value beforeNs;
  Value afterNs;
  Value beforePct;
  Value afterPct;
  std::vector<PairedNode> children;
};

struct Change {
  std::string name;  ///< A quantity's id, or "table id/row" for a table row.
  std::string label;
  std::string group;  ///< The table's title; empty for a key metric.
  std::string unit;
  Value before;
  Value after;
  Value changePct;
};

/// In percent, or for a percentage, in points.
Value computeChangeAmount(const Change& change);
/// "+12.5%" or "+3.0 points"; "–" if there is no amount.
std::string formatChange(const Change& change);

struct Comparison {
  Analysis before;
  Analysis after;
  Value speedup;
  std::string headline;  ///< "1.29× faster: 526 µs → 408 µs"
  std::string
      medians;  ///< For the caller to fill from formatMedianHeadline(), which reads all launches.
  std::optional<PairedNode> tree;    ///< The root is the whole duration.
  std::vector<Change> changes;       ///< Key metrics.
  std::vector<Change> tableChanges;  ///< Rows that both sides have.
  std::vector<Finding> resolved;
  std::vector<Finding> added;
  std::vector<Notice> warnings;  ///< What differs besides the code, and what cannot be compared.
  InstructionDiff instructions;
};

/// A launch with its report, as analyze() takes them.
struct ComparedLaunch {
  const Report& report;
  const Launch& launch;
};

Comparison compareLaunches(const ComparedLaunch& before, const ComparedLaunch& after,
                           const ConfigPtr& config,
                           Normalization normalization = Normalization::PerKernel,
                           const std::stop_token& stop = {});

/// What differs between two launches besides their code.
std::vector<Notice> collectComparisonWarnings(LaunchScope& before, LaunchScope& after);
/// The speedup between the median durations of the two kernels, since single launches vary. Empty
/// if each has one launch, or if both sides are the same launches.
std::string formatMedianHeadline(const ComparedLaunch& before, const ComparedLaunch& after);

/// "1.29× faster: 526 µs → 408 µs"
std::string formatSpeedupHeadline(Value beforeNs, Value afterNs);

std::string formatDurationChange(const DurationChange& change);
/// Makes the medians the headline of `comparison`, unless `change` is of single launches.
void applyMedianHeadline(Comparison& comparison, const DurationChange& change);

}  // namespace stallscope
