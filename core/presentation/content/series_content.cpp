#include "core/presentation/content/series_content.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include "core/analysis/compare/compare.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/presentation/content/chart_content.h"
#include "core/presentation/content/table_content.h"
#include "core/presentation/wording/wording.h"
#include "core/program/code_location.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

std::string formatSpeedupCell(Value speedup) {
  if (!speedup.isNumber()) return formatNumber(speedup);
  return (speedup < 0.1 ? formatNumber(speedup) : formatFixed(speedup.getNumber(), 2)) + "×";
}

std::string formatTimeSavedCell(Value percent) {
  if (!percent.isNumber()) return formatNumber(percent);
  const double saved = percent.getNumber();
  if (saved <= -100) return i18n("{0} the time", formatSpeedupCell(1 - saved / 100));
  if (saved <= -0.5) return i18n("{0}% more time", std::lround(-saved));
  // Round down above 99%, so that the result is never 100%.
  return i18n("{0}% less time", saved > 99 ? formatFixed(std::floor(saved * 10) / 10, 1)
                                           : std::to_string(std::lround(saved)));
}

/// Elides the middle of a long `name`, so that the numeric columns stay visible.
std::string elideStepName(const std::string& name) {
  constexpr std::size_t kAffixLength = 30;
  if (name.size() <= 2 * kAffixLength + 3) return name;
  const auto findCodePointStart = [&](std::size_t offset) {
    while (offset > 0 && (name[offset] & 0xc0) == 0x80) --offset;
    return offset;
  };
  return name.substr(0, findCodePointStart(kAffixLength)) + "…" +
         name.substr(findCodePointStart(name.size() - kAffixLength));
}

std::string formatTrendCell(const FindingState& state, Value previousNs) {
  std::string size =
      state.removableNs.isNumber() ? formatDuration(state.removableNs) : i18n("no estimate");
  switch (state.trend) {
    case Trend::Absent:
      return "–";
    case Trend::Unknown:
      return i18n("not collected");
    case Trend::Resolved:
      return i18n("resolved");
    case Trend::New:
      return i18n("new: {0}", size);
    case Trend::Increased:
    case Trend::Decreased:
      return previousNs.isNumber() ? formatDuration(previousNs) + " → " + size : size;
    default:
      return size;
  }
}

void addStepChanges(DocumentPage& page, const Series& series, std::size_t step) {
  page.addHeading(2, i18n("From step {0} to step {1}", step, step + 1));
  const auto buildStepGrid = [&](std::size_t side) {
    const StepLoops& loops = series.steps[side].loops;
    return CaptionedGrid{formatStepLabel(series, side) + ". " + formatLoopsNote(loops),
                         buildLoopsGrid(loops)};
  };

  page.addGridsSideBySide({buildStepGrid(step - 1), buildStepGrid(step)});
  const SourceChanges& source = series.steps[step].source;
  page.addParagraph(explainNoChangedLines(source));
  for (const FileChanges& file : source.files) {
    page.beginCollapsible(formatChangedFileTitle(file));
    if (!file.lines.empty()) page.addGrid(buildChangedLinesGrid(file));
    page.endCollapsible();
  }
}

}  // namespace

std::string formatStepLabel(const Series& series, std::size_t step) {
  return fmt::format("{}. {}", step + 1, elideStepName(series.steps[step].name));
}

TextGrid buildStepsGrid(const Series& series) {
  TextGrid grid{{i18n("Step"), i18n("Time"), i18n("Speedup"), i18n("Cumulative"), i18n("Measured"),
                 i18n("Estimated"), i18n("Finding")},
                "lrrrrrl"};
  for (std::size_t index = 0; index < series.steps.size(); ++index) {
    const SeriesStep& step = series.steps[index];
    std::vector<std::string> row = {
        fmt::format("{}. {}{}", index + 1, step.warnings.empty() ? "" : "⚠ ",
                    elideStepName(step.name)),
        formatDuration(step.analysis.durationNs)};
    if (index > 0)
      row.insert(row.end(), {formatSpeedupCell(step.speedup), formatSpeedupCell(step.totalSpeedup),
                             formatTimeSavedCell(step.savedPct)});
    if (const std::optional<Expectation>& expected = step.expected) {
      row.push_back(expected->gain.percent.isNumber() ? formatGain(expected->gain)
                                                      : i18n("no estimate"));
      row.push_back(expected->addressed ? expected->title
                                        : i18n("{0} (unresolved)", expected->title));
    } else if (index > 0) {
      row.push_back(i18n("no finding"));
    }
    row.resize(grid.headings.size());
    grid.rows.push_back(std::move(row));
  }
  return grid;
}

std::vector<Notice> collectSeriesNotices(const Series& series) {
  struct MergedNotice {
    const Notice* notice;
    int rank;
    std::string steps;
  };
  std::vector<MergedNotice> merged;
  const auto addNotice = [&](const Notice& notice, int rank, std::size_t step) {
    const auto existing = std::ranges::find_if(merged, [&](const MergedNotice& each) {
      return each.notice->text.toString() == notice.text.toString();
    });
    if (existing == merged.end()) {
      merged.push_back({&notice, rank, std::to_string(step + 1)});
    } else {
      existing->steps += ", " + std::to_string(step + 1);
    }
  };
  for (std::size_t index = 0; index < series.steps.size(); ++index) {
    const SeriesStep& step = series.steps[index];
    for (const Notice& mark : step.warnings)
      addNotice(mark, mark.code == "different_clock" ? 1 : 0, index);
    for (const Notice& notice : step.analysis.notices) addNotice(notice, 2, index);
  }
  std::ranges::stable_sort(merged, {}, &MergedNotice::rank);
  std::vector<Notice> notices;
  notices.reserve(merged.size());
  for (const MergedNotice& each : merged)
    notices.push_back({each.notice->code, i18n("Step {0}: {1}", each.steps, each.notice->text)});
  return notices;
}

TextGrid buildFindingTracksGrid(const Series& series) {
  TextGrid grid{{i18n("Finding, and the time that it costs")},
                "l" + std::string(series.steps.size(), 'r')};
  for (std::size_t step = 1; step <= series.steps.size(); ++step)
    grid.headings.push_back(i18n("Step {0}", step));
  for (const FindingTrack& track : series.findings) {
    std::vector<std::string>& row = grid.rows.emplace_back(1, track.title);
    Value previousNs;
    for (const FindingState& state : track.steps)
      row.push_back(formatTrendCell(state, std::exchange(previousNs, state.removableNs)));
  }
  return grid;
}

TextGrid buildLoopsGrid(const StepLoops& loops) {
  TextGrid grid{{i18n("Loop"), i18n("Iterations"), i18n("Instructions"), i18n("Loads"),
                 i18n("Shared"), i18n("Caused")},
                "lrrrrr"};
  const auto formatRoundedCount = [](Value count) {
    return count.isNumber() ? formatNumber(count >= 10 ? std::round(count.getNumber())
                                                       : std::round(count.getNumber() * 10) / 10)
                            : "";
  };
  for (const LoopMetrics& loop : loops.loops) {
    std::string name = loop.id == 0 ? i18n("Outside loops") : std::to_string(loop.id);
    if (!loop.location.file.empty()) name += ", " + i18n("line {0}", loop.location.line);
    for (int depth = 0; depth < loop.depth; ++depth) name.insert(0, "· ");
    grid.rows.push_back({name, formatRoundedCount(loop.iterations),
                         formatRoundedCount(loop.instructions), formatRoundedCount(loop.loads),
                         formatRoundedCount(loop.sharedLoads),
                         loop.causedNs.isNumber() ? formatDuration(loop.causedNs) : ""});
  }
  dropEmptyColumns(grid);
  return grid;
}

std::string formatLoopsNote(const StepLoops& loops) {
  if (loops.loops.empty()) return i18n("Its machine code was not collected.");
  return loops.isMeasured
             ? i18n("Instructions and loads are for each iteration, without inner loops.")
             : i18n("Executions were not collected, so each instruction counts once.");
}

TextGrid buildChangedLinesGrid(const FileChanges& changes) {
  TextGrid grid{{i18n("Before"), i18n("After"), i18n("Code")}, "rrc"};
  const auto formatLineNumber = [](int line) { return line > 0 ? std::to_string(line) : ""; };
  for (const ChangedLine& line : changes.lines) {
    grid.rows.push_back({formatLineNumber(line.oldLineNumber), formatLineNumber(line.newLineNumber),
                         (line.oldLineNumber == 0   ? "+ "
                          : line.newLineNumber == 0 ? "- "
                                                    : "  ") +
                             line.text});
    grid.heat.push_back(line.oldLineNumber == 0 ? 0.5 : 0);
  }
  return grid;
}

std::string formatChangedFileTitle(const FileChanges& changes) {
  std::string name(getBaseName(changes.newPath));
  if (getBaseName(changes.oldPath) != name)
    name = std::string(getBaseName(changes.oldPath)) + " → " + name;
  return changes.isTooLong ? i18n("{0} has changed in too many lines to list", name)
                           : i18n("Changed lines of {0}", name);
}

std::string explainNoChangedLines(const SourceChanges& changes) {
  if (!changes.isEmbedded)
    return i18n("To see the lines that changed, profile both steps with --import-source yes.");
  return changes.files.empty() ? i18n("The source is the same in both steps.") : "";
}

void addSeries(DocumentPage& page, const Series& series, const Tables& tables) {
  const std::vector<SeriesStep>& steps = series.steps;
  page.addHeading(1, extractFunctionName(steps.back().analysis.kernel) + ": " +
                         formatSpeedupHeadline(steps.front().analysis.durationNs,
                                               steps.back().analysis.durationNs));
  page.addGrid(buildStepsGrid(series));
  for (const Notice& notice : collectSeriesNotices(series)) page.addWarning(notice.text);
  page.addHeading(2, i18n("Steps"));
  StackedBars time{i18n("Step"), "ns"};
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const Analysis& analysis = steps[step].analysis;
    page.addParagraph(i18n("{0}: {3}, launch {1} of {2}.", formatStepLabel(series, step),
                           analysis.launchIndex, getBaseName(steps[step].path),
                           extractFunctionName(analysis.kernel)) +
                      " " + formatBoundHeadline(analysis.bound) + ". " +
                      joinSummaryItems({analysis.device, formatLaunchShape(analysis.shape)}));
    time.categories.push_back(page.supportsGraphics() ? formatStepLabel(series, step)
                                                      : std::to_string(step + 1));
    time.valueLabels.push_back(formatDuration(analysis.durationNs));
  }
  for (const TimePart& part : series.time)
    time.parts.push_back({part.label, part.ns, part.isRemainder()});
  if (!time.parts.empty()) {
    page.addHeading(2, i18n("Where the time goes"));
    page.addStackedBars(time);
  }
  if (!series.findings.empty()) {
    page.addHeading(2, i18n("Findings"));
    page.addGrid(buildFindingTracksGrid(series));
  }
  if (series.trajectory.result) addRoofline(page, *series.trajectory.result, true);
  for (std::size_t step = 1; step < steps.size(); ++step) addStepChanges(page, series, step);
  addTables(page, tables, true);
}

}  // namespace stallscope
