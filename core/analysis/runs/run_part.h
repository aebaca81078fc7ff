#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/errors.h"
#include "core/model/run.h"

namespace stallscope {

/// The part of a run to analyze. An event must meet every condition that is set.
struct RunPart {
  std::optional<double> fromNs;  ///< From the run's first GPU event, as is `toNs`.
  std::optional<double> toNs;
  bool isSteadyState = false;
  /// Selects the work launched in a range, operator or step whose name matches.
  std::string range;
  bool isRangeExact = false;  ///< `range` is a whole name instead of a regular expression.

  bool operator==(const RunPart&) const = default;
  bool isWholeRun() const { return *this == RunPart(); }
};

/// Parses a duration with a unit, such as "84ms", to nanoseconds.
std::optional<double> parseDurationWithUnit(std::string_view text);

/// From the start of the first event to the end of the last. `run` must have events.
TimeSpan computeRunSpan(const Run& run);

/// The index of the step during which `event` was launched.
std::optional<std::size_t> findLaunchStep(const Run& run, const GpuEvent& event);

/// A part contains nothing of one run. It may contain work of another GPU.
class EmptyRunPartError : public InputError {
 public:
  using InputError::InputError;
};

/// A RunPart resolved against one run, which must outlive it.
class RunSelection {
 public:
  /// Throws InputError if `part` has an invalid pattern, and EmptyRunPartError.
  RunSelection(const Run& run, const RunPart& part, std::optional<TimeSpan> steadyState);

  TimeSpan getWindow() const { return window_; }
  /// The intersection with the window; its duration is 0 if they are disjoint.
  TimeSpan clipToWindow(TimeSpan span) const;
  bool isInSelectedRange(const GpuEvent& event) const;
  bool includes(const GpuEvent& event) const;

 private:
  void selectRanges(const RunPart& part);

  const Run& run_;
  TimeSpan window_;
  bool filtersByRange_ = false;
  std::vector<bool> isRangeSelected_;
  std::vector<bool> isStepSelected_;
};

}  // namespace stallscope
