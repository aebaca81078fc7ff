#include "core/presentation/content/comparison_content.h"

#include <algorithm>

#include "core/analysis/compare/paired_folding.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/presentation/content/instruction_diff_content.h"
#include "core/presentation/content/tree_lines.h"
#include "core/presentation/wording/wording.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxTableChangesShown = 15;

void addPairedLines(const PairedNode& node, int depth, double longestNs,
                    std::vector<BarLine>& lines) {
  lines.push_back({depth,
                   NodeKind::Metric,
                   node.label,
                   {100 * node.beforeNs / longestNs, 100 * node.afterNs / longestNs},
                   formatDuration(node.beforeNs) + " → " + formatDuration(node.afterNs)});
  if (node.id == "other") return;
  for (const PairedNode& child : node.children) addPairedLines(child, depth + 1, longestNs, lines);
}

TextGrid buildChangeGrid(const std::vector<Change>& changes) {
  TextGrid grid{{i18n("Metric"), i18n("Before"), i18n("After"), i18n("Change")}, "lrrr"};
  for (const Change& change : changes) {
    grid.rows.push_back({change.group.empty() ? change.label : change.group + ": " + change.label,
                         formatValue(change.before, change.unit),
                         formatValue(change.after, change.unit), formatChange(change)});
  }
  return grid;
}

std::vector<Change> selectLargestChanges(std::vector<Change> changes) {
  // By the ratio, so that halving counts as much as doubling.
  const auto computeMagnitude = [](const Change& change) {
    return change.before > 0 && change.after > 0
               ? std::abs(std::log(change.after.getNumber() / change.before.getNumber()))
               : 0;
  };
  std::erase_if(changes, [&](const Change& change) { return computeMagnitude(change) < 0.05; });
  std::stable_sort(changes.begin(), changes.end(), [&](const Change& a, const Change& b) {
    return computeMagnitude(a) > computeMagnitude(b);
  });
  if (changes.size() > kMaxTableChangesShown) changes.resize(kMaxTableChangesShown);
  return changes;
}

}  // namespace

void addComparison(DocumentPage& page, const Comparison& comparison) {
  const Analysis& before = comparison.before;
  const Analysis& after = comparison.after;
  page.addHeading(1, comparison.headline);
  if (!comparison.medians.empty()) page.addParagraph(comparison.medians + ".");
  page.addParagraph(i18n("Before: {0}, launch {1}. {2}.", extractFunctionName(before.kernel),
                         before.launchIndex, formatBoundHeadline(before.bound)));
  page.addParagraph(i18n("After: {0}, launch {1}. {2}.", extractFunctionName(after.kernel),
                         after.launchIndex, formatBoundHeadline(after.bound)));
  for (const Notice& warning : comparison.warnings) page.addWarning(warning.text);
  if (!comparison.resolved.empty() || !comparison.added.empty())
    page.addHeading(2, i18n("Findings"));
  for (const Finding& finding : comparison.resolved)
    page.addParagraph(i18n("Resolved: {0}", finding.title));
  for (const Finding& finding : comparison.added)
    page.addParagraph(i18n("New: {0}", finding.title));
  if (const std::vector<BarLine> lines = buildPairedBarLines(comparison); !lines.empty()) {
    page.addHeading(2, i18n("Where the time goes, before and after"));
    page.addBars(lines);
  }
  addInstructionDiff(page, comparison.instructions);
  page.addHeading(2, i18n("Key metrics"));
  page.addGrid(buildChangeGrid(comparison.changes));
  if (const std::vector<Change> largest = selectLargestChanges(comparison.tableChanges);
      !largest.empty()) {
    page.addHeading(2, i18n("Largest changes in the tables"));
    page.addGrid(buildChangeGrid(largest));
  }
}

std::vector<BarLine> buildPairedBarLines(const Comparison& comparison) {
  const double longest = std::max(comparison.before.durationNs.getNumberOr(0),
                                  comparison.after.durationNs.getNumberOr(0));
  std::vector<BarLine> lines;
  if (comparison.tree && longest > 0)
    addPairedLines(foldPairedTree(*comparison.tree), 0, longest, lines);
  return lines;
}

}  // namespace stallscope
