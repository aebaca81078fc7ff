#include "core/analysis/runs/run_part.h"

#include <re2/re2.h>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/base/errors.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/strings.h"

namespace stallscope {

std::optional<double> parseDurationWithUnit(std::string_view text) {
  constexpr std::pair<std::string_view, double> kUnits[] = {{"ns", 1},   {"us", 1e3}, {"µs", 1e3},
                                                            {"μs", 1e3}, {"ms", 1e6}, {"s", 1e9}};
  double number = 0;
  const char* const end = text.end();
  const auto [unit, error] = std::from_chars(text.begin(), end, number);
  if (error != std::errc() || !std::isfinite(number) || number < 0) return {};
  for (const auto& [symbol, nanoseconds] : kUnits) {
    if (trimWhitespace({unit, end}) == symbol) return number * nanoseconds;
  }
  return {};
}

TimeSpan computeRunSpan(const Run& run) {
  return {run.events.front().start, std::ranges::max(run.events, {}, &TimeSpan::end).end};
}

std::optional<std::size_t> findLaunchStep(const Run& run, const GpuEvent& event) {
  const HostCall* call = run.findLaunchCall(event);
  if (call == nullptr) return {};
  const auto step = std::ranges::upper_bound(run.steps, call->start, {}, &TimeSpan::end);
  if (step == run.steps.end() || step->start > call->start) return {};
  return static_cast<std::size_t>(step - run.steps.begin());
}

RunSelection::RunSelection(const Run& run, const RunPart& part, std::optional<TimeSpan> steadyState)
    : run_(run) {
  if (run.events.empty()) {
    if (part.isWholeRun()) return;
    throw InputError(run.path, "", i18n("a summary has no timeline, so no part can be selected"));
  }
  const TimeSpan span = computeRunSpan(run);
  const auto toTimestamp = [&](double offsetNs) {
    return offsetNs >= span.getDurationNs() ? span.end
                                            : span.start + std::llround(std::max(offsetNs, 0.0));
  };
  window_ = part.isSteadyState ? steadyState.value_or(span) : span;
  if (part.fromNs) window_.start = std::max<std::int64_t>(window_.start, toTimestamp(*part.fromNs));
  if (part.toNs) window_.end = std::min<std::int64_t>(window_.end, toTimestamp(*part.toNs));
  if ((part.fromNs || part.toNs) && window_.start >= window_.end) {
    throw EmptyRunPartError(run.path, "",
                            i18n("the selected interval is empty; the run on GPU {0} lasts {1}",
                                 run.gpu, formatDuration(span.getDurationNs())));
  }
  if (part.range.empty()) return;
  selectRanges(part);
  if (std::ranges::none_of(run.events, [&](const GpuEvent& event) { return includes(event); })) {
    throw EmptyRunPartError(
        run.path, "",
        i18n("no work on GPU {0} was launched in a range that matches '{1}'", run.gpu, part.range));
  }
}

void RunSelection::selectRanges(const RunPart& part) {
  const RE2 pattern(part.isRangeExact ? "^" + RE2::QuoteMeta(part.range) + "$" : part.range,
                    RE2::Quiet);
  if (!pattern.ok()) throw InputError(part.range, "", pattern.error());
  std::vector<std::optional<bool>> isMatchByName(run_.tables->names.size());
  const auto matchesName = [&](std::uint32_t name) {
    std::optional<bool>& isMatch = isMatchByName[name];
    if (!isMatch) isMatch = RE2::PartialMatch(run_.getName(name), pattern);
    return *isMatch;
  };
  filtersByRange_ = true;
  for (const RunRange& range : run_.tables->ranges)
    isRangeSelected_.push_back((range.parent >= 0 && isRangeSelected_[range.parent]) ||
                               matchesName(range.name));
  for (const RunStep& step : run_.steps) isStepSelected_.push_back(matchesName(step.name));
}

TimeSpan RunSelection::clipToWindow(TimeSpan span) const {
  return {std::clamp(span.start, window_.start, window_.end),
          std::clamp(span.end, window_.start, window_.end)};
}

bool RunSelection::isInSelectedRange(const GpuEvent& event) const {
  if (!filtersByRange_ || std::ranges::any_of(event.ranges, [&](int range) {
        return range >= 0 && isRangeSelected_[range];
      }))
    return true;
  const std::optional<std::size_t> step = findLaunchStep(run_, event);
  return step && isStepSelected_[*step];
}

bool RunSelection::includes(const GpuEvent& event) const {
  const bool isInWindow = event.start == event.end
                              ? event.start >= window_.start && event.end <= window_.end
                              : clipToWindow(event).getDuration() > 0;
  return isInWindow && isInSelectedRange(event);
}

}  // namespace stallscope
