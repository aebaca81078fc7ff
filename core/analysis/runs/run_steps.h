#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/runs/run_part.h"
#include "core/base/value.h"

namespace stallscope {

/// The GPU work launched during one step.
struct StepTime {
  std::string name;
  /// From the completion of the previous step's work to the completion of this step's. The first
  /// step starts with its first event.
  TimeSpan span;
  double kernelNs = 0;
  std::uint64_t launchCount = 0;
  /// For the first step, the length of its range on the host, which `span` may leave out in part.
  double hostNs = 0;

  double getTimeNs() const { return std::max(span.getDurationNs(), hostNs); }
};

/// The steps all of whose work is in `selection`.
std::vector<StepTime> computeStepTimes(const Run& run, const RunSelection& selection);

/// Not collected if `steps` is empty.
Value computeMedianStepNs(const std::vector<StepTime>& steps);

/// The run without its start-up and shutdown; its whole span if it has neither. Empty if too little
/// repeats to tell. Pauses shorter than `longGapNs` are never start-up.
std::optional<TimeSpan> findSteadyState(const Run& run, double longGapNs);

}  // namespace stallscope
