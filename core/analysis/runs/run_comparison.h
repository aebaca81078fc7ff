#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/analysis/compare/distribution.h"
#include "core/analysis/runs/run_summary.h"

namespace stallscope {

/// The kernel time of one kernel or range on both sides. It is 0 on a side where nothing with that
/// name ran, and not collected if that side does not tell.
struct NamedTimeChange {
  std::string name;
  std::string shortName;
  Value beforeNs;
  Value afterNs;
  std::uint64_t beforeLaunchCount = 0;
  std::uint64_t afterLaunchCount = 0;
};

/// What the headline and the speedup compare: the first of these that both sides have.
enum class RunTimeBasis : std::uint8_t { Step, Span, KernelTime };

struct RunComparison {
  std::shared_ptr<const RunSummary> before;
  std::shared_ptr<const RunSummary> after;
  RunTimeBasis basis = RunTimeBasis::Span;
  DurationChange durations;
  std::vector<NamedTimeChange>
      kernels;  ///< By descending absolute difference, as are the next two.
  std::vector<NamedTimeChange> ranges;
  std::vector<NamedTimeChange> operators;
  std::vector<Notice> notices;  ///< Of both runs, and why they may not be comparable.
};

RunComparison compareRuns(std::shared_ptr<const RunSummary> before,
                          std::shared_ptr<const RunSummary> after);

struct RunPair {
  RunPtr before;
  RunPtr after;
};

/// Pairs GPUs by id if one side's ids are a subset of the other's, and otherwise by order. Appends
/// a notice if a GPU stays unpaired.
std::vector<RunPair> pairRuns(const std::vector<RunPtr>& before, const std::vector<RunPtr>& after,
                              std::vector<Notice>& notices);

}  // namespace stallscope
