#include "core/presentation/content/analysis_content.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/presentation/content/chart_content.h"
#include "core/presentation/content/code_content.h"
#include "core/presentation/content/source_content.h"
#include "core/presentation/content/tree_lines.h"
#include "core/presentation/content/what_if_content.h"
#include "core/presentation/wording/what_if_wording.h"
#include "core/presentation/wording/wording.h"
#include "core/program/code_location.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxDetailedFindings = 3;
constexpr std::size_t kMaxApplicationFindingsShown = 8;

std::string formatTitleWithGain(const Finding& finding) {
  const std::string gain = formatGain(finding.gain);
  return gain.empty() ? finding.title : finding.title + " (" + gain + ")";
}

std::vector<SummaryCard> buildFindingCards(const Analysis& analysis) {
  std::vector<SummaryCard> cards;
  for (const Finding& finding : analysis.findings) {
    if (cards.size() == kMaxDetailedFindings) break;
    cards.push_back({finding.title,
                     joinSummaryItems({finding.gain.afterNs.isNumber() && finding.gain.isUncertain()
                                           ? i18n("Uncertain")
                                           : "",
                                       finding.size, formatNextLimiter(finding.gain)}),
                     formatTimeAfter(analysis.whatIf ? analysis.whatIf->model.durationNs : Value(),
                                     finding.gain),
                     finding.lines.empty() ? "" : formatSourceLabel(finding.lines.front())});
  }
  return cards;
}

void addFindings(DocumentPage& page, const Analysis& analysis) {
  if (analysis.findings.empty() && !analysis.tree) return;
  page.addHeading(2, i18n("What to try"));
  if (analysis.findings.empty()) page.addParagraph(explainEmptyFindings(analysis));
  for (std::size_t i = 0; i < analysis.findings.size(); ++i) {
    const Finding& finding = analysis.findings[i];
    // In a terminal, the rule's id is the argument for "whatif --apply".
    page.addHeading(3, fmt::format("{}. {}{}", i + 1, formatTitleWithGain(finding),
                                   page.supportsGraphics() ? "" : " [" + finding.rule + "]"));
    if (i >= kMaxDetailedFindings && !page.supportsGraphics()) continue;
    page.addParagraph(finding.text + " " + finding.linesNote);
    page.addParagraph(finding.caveat.empty() ? finding.advice
                                             : finding.advice + " " + finding.caveat);
    if (!finding.before.empty()) {
      const auto formatSnippet = [](const std::string& title, const std::string& code) {
        return "// " + title + "\n" + code + (code.ends_with('\n') ? "" : "\n");
      };
      page.addCodeBlock(formatSnippet(i18n("before"), finding.before) +
                        formatSnippet(i18n("after"), finding.after));
    }
    page.addParagraph(joinSummaryItems({finding.size, formatGainReasoning(finding.gain)}));
    page.addParagraph(formatEvidenceLine(finding.evidence));
  }
}

void addImbalance(DocumentPage& page, const ImbalanceSet& set) {
  if (set.units.empty()) return;
  page.addHeading(2, i18n("Imbalance"));
  page.addParagraph(formatImbalanceHeadline(set));
  TextGrid grid{{i18n("Hardware"), i18n("Count"), i18n("Min"), i18n("Avg"), i18n("Max"), "",
                 i18n("Idle"), ""},
                "lrrrrlrl"};
  for (const Imbalance& unit : set.units) {
    grid.rows.push_back({getHardwareUnitLabel(unit), formatNumber(unit.instanceCount),
                         formatValue(unit.min, ""), formatValue(unit.avg, ""),
                         formatValue(unit.max, ""), getMeasureLabel(unit),
                         formatPercent(unit.idlePct), unit.costly ? i18n("flagged") : ""});
  }
  page.addGrid(grid);
  for (const Imbalance& unit : set.units) {
    if (unit.costly || !unit.values.empty())
      page.addParagraph(getHardwareUnitLabel(unit) + ": " + formatImbalanceSummary(unit));
    if (page.supportsGraphics()) addUnitValues(page, unit);
  }
  for (const Missing& missing : set.missing) page.addWarning(missing.reason);
}

void addSuppressedAndMissing(DocumentPage& page, const Analysis& analysis) {
  if (!analysis.suppressedRules.empty()) page.addHeading(2, i18n("Suppressed findings"));
  for (const SuppressedRule& suppressed : analysis.suppressedRules)
    page.addParagraph(suppressed.title + ": " + suppressed.reason);
  if (!analysis.missing.empty()) page.addHeading(2, i18n("Not collected"));
  for (const Missing& missing : analysis.missing) {
    page.addParagraph(missing.neededFor == "block_size"
                          ? missing.reason + " " + i18n("On the command line, use --block.")
                          : missing.reason);
    if (!missing.command.empty()) page.addCodeBlock(missing.command);
  }
}

void addStallTree(DocumentPage& page, const Analysis& analysis) {
  if (!analysis.tree) return;
  page.addHeading(2, i18n("Stall tree"));
  page.addParagraph(analysis.treeNote);
  page.addBars(buildBarLines(*analysis.tree, !page.supportsGraphics(),
                             analysis.findings.empty() ? "" : analysis.findings.front().rule));
}

void addCharts(DocumentPage& page, const Bound& bound, const LaunchCharts& charts) {
  addUnitUtilization(page, bound);
  if (charts.memory.result) addMemoryTraffic(page, *charts.memory.result);
  if (charts.roofline.result) addRoofline(page, *charts.roofline.result, false);
  if (charts.activity.result) addActivity(page, *charts.activity.result);
}

void addSpread(DocumentPage& page, const std::vector<Spread>& spread) {
  TextGrid grid{{"", i18n("Min"), i18n("Median"), i18n("Max")}, "lrrr"};
  for (const Spread& each : spread)
    grid.rows.push_back({each.label, formatValue(each.min, each.unit),
                         formatValue(each.median, each.unit), formatValue(each.max, each.unit)});
  if (!spread.empty()) page.addGrid(grid);
}

}  // namespace

void addAnalysis(DocumentPage& page, const AnalyzedLaunch& launch, const SourceQuoting& quoting) {
  const Analysis& analysis = launch.analysis;
  const std::string_view file = getBaseName(launch.path);
  const std::string name = extractFunctionName(analysis.kernel);
  page.addHeading(
      1, name.empty() ? i18n("Launch {0} of {1}", analysis.launchIndex, file)
         : launch.launchCount > 1
             ? i18n("{0}, {1} launches of {2}", name, formatCount(launch.launchCount), file)
             : i18n("{0}, launch {1} of {2}", name, analysis.launchIndex, file));
  page.addParagraph(analysis.kernel);
  page.addParagraph(joinSummaryItems({analysis.device,
                                      i18n("Duration") + ": " + formatDuration(analysis.durationNs),
                                      formatLaunchShape(analysis.shape)}));
  page.addHeading(2, formatBoundHeadline(analysis.bound));
  page.addParagraph(formatBoundDetail(analysis.bound));
  page.addCards(buildFindingCards(analysis));
  page.addParagraph(launch.note);
  addSpread(page, launch.spread);
  page.addParagraph(formatEvidenceLine(analysis.overview));
  if (!analysis.bound.issueSlots.empty()) {
    std::vector<std::string> slots;
    slots.reserve(analysis.bound.issueSlots.size());
    for (const Share& share : analysis.bound.issueSlots)
      slots.push_back(share.label + " " + formatPercent(share.percent));
    page.addParagraph(i18n("Issue slots: {0}", joinSummaryItems(std::move(slots))));
  }
  for (const Notice& notice : analysis.notices) page.addWarning(notice.text.toString());
  addFindings(page, analysis);
  if (analysis.whatIf) {
    addPlan(page, *analysis.whatIf);
    addTimeModel(page, analysis.whatIf->model);
  }
  addStallTree(page, analysis);
  if (analysis.source) addHottestLines(page, *analysis.source, quoting);
  if (analysis.hotLoop) addHotLoop(page, *analysis.hotLoop);
  if (page.supportsGraphics()) addCharts(page, analysis.bound, launch.charts);
  addImbalance(page, analysis.imbalance);
  addSuppressedAndMissing(page, analysis);
}

std::string formatOverallGain(const ApplicationFinding& entry) {
  if (!entry.gainPct.isNumber()) return {};
  const std::string gain = formatPercent(entry.gainPct);
  const std::string share = formatPercent(entry.kernelSharePct);
  if (!entry.spanGainPct.isNumber())
    return i18n("Saves about {0} of all kernel time. The kernel takes {1}.", gain, share);
  return i18n(
      "Saves about {0} of the run, or {1} of its kernel time. The kernel takes {2} of that.",
      formatPercent(entry.spanGainPct), gain, share);
}

TextGrid buildApplicationFindingsGrid(const std::vector<ApplicationFinding>& findings) {
  TextGrid grid{{i18n("Finding"), i18n("Kernel"), i18n("Launch"), i18n("Share of time"),
                 i18n("Gain overall"), i18n("Of the run")},
                "llrrrr"};
  for (const ApplicationFinding& entry : findings) {
    if (grid.rows.size() == kMaxApplicationFindingsShown) break;
    grid.rows.push_back(
        {entry.finding.title, entry.kernel, std::to_string(entry.launch),
         formatPercent(entry.kernelSharePct),
         entry.gainPct.isNumber() ? formatPercent(entry.gainPct) : i18n("no estimate"),
         entry.spanGainPct.isNumber() ? formatPercent(entry.spanGainPct) : ""});
  }
  dropEmptyColumns(grid);
  return grid;
}

void addApplication(DocumentPage& page, const Overview& overview) {
  if (overview.findings.empty() && overview.kernels.empty()) return;
  page.addHeading(1, i18n("The whole application"));
  if (!overview.findings.empty()) page.addGrid(buildApplicationFindingsGrid(overview.findings));
  addKernelTimes(page, overview.kernels);
}

}  // namespace stallscope
