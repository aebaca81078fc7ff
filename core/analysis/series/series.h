#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>
#include "core/analysis/charts/limit_charts.h"
#include "core/analysis/launch/time_split.h"
#include "core/analysis/series/expectation.h"
#include "core/analysis/series/finding_tracks.h"
#include "core/analysis/series/step_loops.h"
#include "core/source/source_changes.h"

namespace stallscope {

inline constexpr std::size_t kMaxSteps = 100;

/// A launch with its report, as analyze() takes them.
struct SeriesLaunch {
  ReportPtr report;
  std::shared_ptr<const Launch> launch;
};

struct SeriesStep {
  std::string path;
  std::string name;  ///< Distinguishes it from the other steps.
  Analysis analysis;
  Value speedup;  ///< Over the step before.
  Value totalSpeedup;
  Value savedPct;  ///< Of the time of the step before.
  std::optional<Expectation> expected;
  std::vector<Notice> warnings;  ///< What differs from the step before, besides the code.
  StepLoops loops;
  SourceChanges source;  ///< Since the step before.
};

/// Successive versions of one kernel.
struct Series {
  std::vector<SeriesStep> steps;
  std::vector<TimePart> time;
  std::vector<FindingTrack> findings;
  /// Uses the roofs of the last step that has any. A point's `launch` is its step index.
  OrMissing<Roofline> trajectory;
};

/// Keeps the numbers of the changed lines, but not their text.
Series removeSourceText(Series series);

/// Throws Cancelled.
Series buildSeries(const std::vector<SeriesLaunch>& launches, const Config& config,
                   const std::stop_token& stop = {});

}  // namespace stallscope
