#include "core/presentation/content/run_comparison_content.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/analysis/compare/compare.h"
#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/presentation/content/run_content.h"

namespace stallscope {
namespace {

TimeChangeTable buildTotalsChangeTable(const RunSummary& before, const RunSummary& after) {
  TimeChangeTable table{i18n("Totals and idle causes")};
  const auto addTimes = [&](const std::string& label, Value beforeNs, Value afterNs) {
    if (beforeNs > 0 || afterNs > 0) table.rows.push_back({label, label, beforeNs, afterNs});
  };
  const auto addRow = [&](const std::string& label, const auto& getNs) {
    addTimes(label, getNs(before.time), getNs(after.time));
  };
  addRow(i18n("Span"), std::mem_fn(&RunTime::spanNs));
  addRow(i18n("Busy"), std::mem_fn(&RunTime::busyNs));
  addRow(i18n("Kernel time"), std::mem_fn(&RunTime::kernelNs));
  addRow(i18n("Communication"), std::mem_fn(&RunTime::communicationNs));
  addRow(i18n("Exposed communication"), std::mem_fn(&RunTime::exposedCommunicationNs));
  addRow(i18n("Copies"), std::mem_fn(&RunTime::copyNs));
  addRow(i18n("Idle"), std::mem_fn(&RunTime::getIdleNs));
  for (const IdleCause cause : kIdleCauses) {
    addTimes("– " + getIdleCauseLabel(cause), before.getIdleNs(cause), after.getIdleNs(cause));
  }
  return table;
}

TimeChangeTable buildStepChangeTable(const std::vector<StepTime>& before,
                                     const std::vector<StepTime>& after) {
  TimeChangeTable table{i18n("Steps"), {}, true};
  for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
    const std::string name =
        before[i].name == after[i].name ? before[i].name : before[i].name + " → " + after[i].name;
    table.rows.push_back({name, name, before[i].getTimeNs(), after[i].getTimeNs(),
                          before[i].launchCount, after[i].launchCount});
  }
  return table;
}

}  // namespace

std::string formatComparedRuns(const RunComparison& comparison) {
  const auto formatSide = [](const Run& run) {
    return fmt::format("{}, GPU {}", getBaseName(run.path), run.gpu);
  };
  return formatSide(*comparison.before->run) + " → " + formatSide(*comparison.after->run);
}

std::string formatRunComparisonHeadline(const RunComparison& comparison) {
  const std::string basis = comparison.basis == RunTimeBasis::Step   ? i18n("median step")
                            : comparison.basis == RunTimeBasis::Span ? i18n("span of the trace")
                                                                     : i18n("sum of the kernels");
  return formatDurationChange(comparison.durations) + " (" + basis + ")";
}

std::vector<TimeChangeTable> buildRunComparisonTables(const RunComparison& comparison) {
  std::vector<TimeChangeTable> tables = {
      buildTotalsChangeTable(*comparison.before, *comparison.after),
      {i18n("Kernels"), comparison.kernels, true},
      buildStepChangeTable(comparison.before->steps, comparison.after->steps),
      {i18n("Kernel time by range"), comparison.ranges, true},
      {i18n("Kernel time by operator"), comparison.operators, true}};
  tables.erase(std::remove_if(tables.begin() + 1, tables.end(),
                              [](const TimeChangeTable& table) { return table.rows.empty(); }),
               tables.end());
  return tables;
}

std::string formatTimeDifference(const NamedTimeChange& change) {
  const Value difference = change.afterNs - change.beforeNs;
  if (difference < 0) return "−" + formatDuration(-difference.getNumber());
  return (difference > 0 ? "+" : "") + formatDuration(difference);
}

std::string formatLaunchCountChange(const NamedTimeChange& change) {
  const auto formatSide = [](Value ns, std::uint64_t count) {
    return ns.isNumber() ? formatCount(count) : "–";
  };
  const std::string before = formatSide(change.beforeNs, change.beforeLaunchCount);
  const std::string after = formatSide(change.afterNs, change.afterLaunchCount);
  return before == after ? before : before + " → " + after;
}

void addRunComparison(DocumentPage& page, const RunComparison& comparison) {
  page.addHeading(1, formatComparedRuns(comparison));
  page.addHeading(2, formatRunComparisonHeadline(comparison));
  for (const Notice& notice : comparison.notices) page.addWarning(notice.text);
  for (const TimeChangeTable& table : buildRunComparisonTables(comparison)) {
    TextGrid grid{
        {i18n("Before"), i18n("After"), i18n("Difference"), i18n("Launches"), i18n("Name")},
        "rrrrl"};
    for (const NamedTimeChange& row : table.rows) {
      grid.rows.push_back(
          {formatDuration(row.beforeNs), formatDuration(row.afterNs), formatTimeDifference(row),
           table.hasLaunchCounts ? formatLaunchCountChange(row) : "", row.shortName});
    }
    dropEmptyColumns(grid);
    addTruncatedGrid(page, table.title, std::move(grid));
  }
}

}  // namespace stallscope
