#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/advice/finding.h"
#include "core/analysis/runs/run_steps.h"
#include "core/analysis/runs/run_time.h"
#include "core/analysis/runs/straggler.h"
#include "core/config/config.h"

namespace stallscope {

struct RunKernel {
  std::string kernel;
  std::string shortName;
  std::uint64_t launchCount = 0;
  double totalNs = 0;
  Value sharePct;  ///< Of the time of all kernels.
  /// The time-weighted median duration; the mean if the input has only totals.
  Value typicalNs;
  GridShape typicalShape;
  std::uint64_t launchesBeforeTypical = 0;  ///< Of this kernel, in the whole run.
  bool hasSeveralShapes = false;
  Value idleSmsPct;  ///< The time-weighted share of SMs for which the grid has no block.
  bool isCommunication = false;

  double getMeanNs() const { return totalNs / static_cast<double>(launchCount); }
};

/// The kernels that were launched inside the ranges, or operators, of one name.
struct RangeTime {
  std::string name;
  RangeKind kind = RangeKind::Marked;
  std::uint64_t launchCount = 0;
  double kernelNs = 0;
  double selfNs = 0;  ///< Excludes nested ranges of the same kind.
  Value sharePct;
};

/// The result of a run rule. `gain.percent` is an upper bound, as a percentage of the span.
struct RunFinding : Finding {
  std::string kernel;  ///< Empty for a finding about the run as a whole.
};

/// The time breakdown of a part of a run. Time spans count from the run's first GPU event.
struct RunSummary {
  RunPtr run;
  RunPart part;
  TimeSpan window;
  std::optional<TimeSpan> steadyState;  ///< Of the whole run, as is `activity`.
  RunActivity activity;
  RunTime time;
  std::vector<StepTime> steps;
  std::optional<Straggler> straggler;
  std::vector<RunKernel> kernels;  ///< By descending time, as is `ranges`.
  std::vector<RangeTime> ranges;
  std::vector<RunFinding> findings;

  /// Not collected without a timeline, or if `cause` needs host calls and the trace has none.
  Value getIdleNs(IdleCause cause) const {
    const bool isKnown =
        time.spanNs.isNumber() && (run->tracedHostCalls || cause == IdleCause::Unknown);
    return isKnown ? time.idle.getGaps(cause).totalNs : Value();
  }
};

/// Throws InputError if `part` is invalid, and EmptyRunPartError.
RunSummary summarizeRun(const RunPtr& run, const Config& config, const RunPart& part = {});

}  // namespace stallscope
