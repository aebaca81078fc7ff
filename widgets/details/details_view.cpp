#include "widgets/details/details_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStringList>
#include <algorithm>
#include <utility>

#include "core/base/value.h"
#include "core/presentation/content/glossary.h"
#include "core/presentation/wording/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/tree/stall_tree_model.h"

namespace stallscope {
namespace {

std::vector<RichText::Row> buildEvidenceRows(const std::vector<Evidence>& evidence) {
  std::vector<RichText::Row> rows;
  rows.reserve(evidence.size());
  for (const Evidence& each : evidence)
    rows.push_back({toQString(each.label), toValueText(each.value, each.unit), {}});
  return rows;
}

}  // namespace

DetailsView::DetailsView() { setWidgetNames(this, "details", tr("Details")); }

void DetailsView::showNode(const TreeNode& node, const QString& note) {
  RichText page;
  const QString number =
      StallTreeModel::hasNumber(node) ? StallTreeModel::formatNodeNumber(node) : "";
  const bool both = node.percent.isNumber() && node.value.isNumber() && node.unit != "%";
  page.addTitle(
      toQString(node.label),
      joinNonEmptyTexts(
          {joinNonEmptyTexts({number, node.percent.isNumber() ? toQString(node.percentBasis) : ""},
                             " "),
           both ? toValueText(node.value, node.unit) : "", toQString(node.tag)}));
  page.addParagraph(toQString(node.description));
  page.addParagraph(note);
  addCodeLink(page, node.location, node.reason);
  addTerms(page, node.terms);
  if (node.evidence.empty()) {
    std::vector<RichText::Row> parts;
    for (const TreeNode& child : node.children) {
      if (StallTreeModel::hasNumber(child))
        parts.push_back(
            {toQString(child.label), StallTreeModel::formatNodeNumber(child), child.percent});
    }
    page.addRows(parts);
  }
  addEvidence(page, node.evidence);
  setPage(page);
}

void DetailsView::showFinding(const Finding& finding, const std::vector<std::string>& terms,
                              bool hasCard) {
  RichText page;
  if (!hasCard) page.addTitle(toQString(finding.title), toQString(finding.size));
  page.addParagraph(toQString(finding.text));
  page.addParagraph(toQString(finding.advice), tr("Try:"));
  addLocationLinks(page, finding);
  page.addCodeBlock(toQString(finding.before), tr("Before"));
  page.addCodeBlock(toQString(finding.after), tr("After"));
  page.addParagraph(toQString(finding.caveat), tr("When it will not help:"));
  const bool isPredictionOnCard =
      hasCard && finding.gain.afterNs.isNumber() && !finding.gain.fromCode;
  page.addParagraph(
      toQString(isPredictionOnCard ? formatGain(finding.gain) : formatGainReasoning(finding.gain)),
      tr("Estimated gain:"));
  if (!finding.lines.empty()) page.addMutedText(toQString(finding.linesNote));
  if (!finding.mergedRules.empty()) {
    QStringList titles;
    for (const std::string& title : finding.mergedTitles) titles << toQString(title);
    page.addMutedText(tr("Has the same cause as: %1").arg(joinNonEmptyTexts(titles)));
  }
  addTerms(page, terms);
  addEvidence(page, finding.evidence);
  setPage(page);
}

RichText::Link DetailsView::makeCodeLink(CodeLocation location, const std::string& reason) {
  // A source line links to its hottest instruction.
  if (location.instruction.empty() && !location.file.empty()) location.offset.reset();
  return {
      toQString(location.offset ? formatInstructionLabel(location) : formatSourceLabel(location)),
      [this, location, reason] { emit codeRequested(location, reason); }};
}

void DetailsView::addCodeLink(RichText& page, const CodeLocation& location,
                              const std::string& reason) {
  if (location.offset) page.addLinks({makeCodeLink(location, reason)}, tr("In the code:"));
}

void DetailsView::addLocationLinks(RichText& page, const Finding& finding) {
  std::vector<RichText::Link> links;
  links.reserve(finding.lines.size() + 1);
  std::vector<RichText::Link> instructions;
  for (const CodeLocation& location : finding.lines) {
    if (location.file.empty()) {
      links.push_back(makeCodeLink(location, {}));
      continue;
    }
    links.push_back({toQString(formatSourceLabel(location)),
                     [this, location] { emit lineRequested(location); }});
    if (location.offset) instructions.push_back(makeCodeLink(location, {}));
  }
  if (!finding.chart.empty()) {
    links.push_back({tr("Show the chart"),
                     [this, chart = toQString(finding.chart)] { emit chartRequested(chart); }});
  }
  page.addLinks(links, finding.lines.empty() ? "" : tr("Where:"));
  page.addLinks(instructions, tr("In the code:"));
}

void DetailsView::showLine(const SourceLines& source, const LineSamples& line,
                           const TreeNode* node) {
  RichText page;
  const QString sampled = tr("%1 of %2 samples (%3)")
                              .arg(toNumberText(line.samples), toNumberText(source.totalSamples),
                                   toPercentText(line.percent));
  if (node != nullptr) {
    page.addTitle(toQString(node->label),
                  joinNonEmptyTexts({node->percent.isNumber() ? toPercentText(node->percent) + " " +
                                                                    toQString(node->percentBasis)
                                                              : "",
                                     toQString(node->tag)}));
    page.addParagraph(toQString(node->description));
    addCodeLink(page, node->location, node->reason);
    page.addParagraph(sampled, tr("Sampled here:"));
  } else {
    page.addTitle(toQString(formatSourceLabel(line.location)), sampled);
    addCodeLink(page, line.location, {});
    if (source.isTraced && line.causedSamples > 0) {
      page.addParagraph(
          joinNonEmptyTexts({toPercentText(100 * Value(line.causedSamples) / source.totalSamples),
                             toQString(line.dominantCauseLabel)}),
          tr("Causes:"));
    }
  }
  std::vector<RichText::Row> mix;
  for (std::size_t reason = 0; reason < line.reasonSamples.size(); ++reason) {
    const Value share = Value(line.reasonSamples[reason]) / line.samples * 100;
    if (!(share > 0)) continue;
    const auto kind = line.waitKinds.find(reason);
    mix.push_back({toQString(kind != line.waitKinds.end() ? formatWaitKindLabel(kind->second)
                                                          : source.reasons[reason].label),
                   toPercentText(share), share});
  }
  std::stable_sort(mix.begin(), mix.end(),
                   [](const auto& a, const auto& b) { return a.barPercent > b.barPercent; });
  std::vector<RichText::Row> excess;
  if (line.excessGlobalSectors > 0)
    excess.push_back(
        {tr("Global sectors above the ideal"), toNumberText(line.excessGlobalSectors), {}});
  if (line.excessSharedWavefronts > 0)
    excess.push_back(
        {tr("Shared wavefronts above the ideal"), toNumberText(line.excessSharedWavefronts), {}});
  page.addRows(excess);
  if (!mix.empty()) page.addHeading(tr("Stall mix of this line"));
  page.addRows(mix);
  page.addMutedText(
      tr("A sample lands on the instruction that waits. The cause may be on an earlier line."));
  if (node != nullptr) addTerms(page, node->terms);
  setPage(page);
}

void DetailsView::showSummary(const Analysis& analysis) {
  RichText page;
  page.addTitle(tr("Key metrics"));
  page.addParagraph(toQString(formatBoundDetail(analysis.bound)));
  page.addParagraph(toQString(analysis.treeNote));
  if (analysis.overview.empty())
    page.addMutedText(
        tr("This input holds none of the key figures. The Metrics tab lists what it has."));
  addEvidence(page, analysis.overview);
  setPage(page);
}

void DetailsView::showGroup(const GroupAnalysis& group) {
  RichText page;
  page.addTitle(tr("Spread over the launches"), toQString(group.note));
  std::vector<RichText::Row> rows;
  rows.reserve(group.spread.size());
  for (const Spread& spread : group.spread) {
    const QString range =
        toValueText(spread.min, spread.unit) + " – " + toValueText(spread.max, spread.unit);
    rows.push_back({toQString(spread.label),
                    spread.median.isNumber()
                        ? tr("%1, median %2").arg(range, toValueText(spread.median, spread.unit))
                        : toValueText(spread.median, spread.unit),
                    {}});
  }
  page.addRows(rows);
  setPage(page);
}

void DetailsView::showChangesWithoutGain(const std::vector<const WhatIfChange*>& changes) {
  RichText page;
  page.addTitle(tr("Not worth trying"),
                tr("The time model predicts no gain from any of these changes alone."));
  for (const WhatIfChange* change : changes) {
    page.addHeading(toQString(change->title));
    page.addParagraph(toQString(change->noGainReason));
  }
  setPage(page);
}

void DetailsView::showSuppressedRules(const std::vector<SuppressedRule>& rules) {
  RichText page;
  page.addTitle(tr("Suppressed findings"),
                tr("The counters match these rules, but they would mislead for this kernel."));
  for (const SuppressedRule& rule : rules) {
    page.addHeading(toQString(rule.title));
    page.addParagraph(toQString(rule.reason));
  }
  setPage(page);
}

void DetailsView::showMissing(const std::vector<Missing>& missing) {
  RichText page;
  page.addTitle(tr("What this report lacks"));
  for (const Missing& each : missing) {
    page.addParagraph(toQString(each.reason));
    if (each.command.empty()) continue;
    page.addCodeBlock(toQString(each.command));
    page.addLinks({{tr("Copy the command"), [command = toQString(each.command)] {
                      QGuiApplication::clipboard()->setText(command);
                    }}});
  }
  setPage(page);
}

void DetailsView::addEvidence(RichText& page, const std::vector<Evidence>& evidence) {
  if (evidence.empty()) return;
  page.addHeading(tr("Evidence"));
  page.addRows(buildEvidenceRows(evidence));
  bool first = true;
  for (const Evidence& each : evidence) {
    if (each.formula.empty() && each.counters.empty()) continue;
    if (std::exchange(first, false)) page.addHeading(tr("Formulas and raw counters"));
    page.addCodeBlock(
        toQString(each.formula.empty() ? each.name : each.formula),
        joinNonEmptyTexts({toQString(each.label), toQString(each.description)}, ": "));
    std::vector<RichText::Row> counters;
    counters.reserve(each.counters.size());
    for (const Counter& counter : each.counters)
      counters.push_back({toQString(counter.name), toValueText(counter.value, counter.unit), {}});
    page.addSmallRows(counters);
  }
}

void DetailsView::addTerms(RichText& page, const std::vector<std::string>& terms) {
  std::vector<RichText::Link> links;
  for (const GlossaryEntry& entry : glossary_) {
    if (std::find(terms.begin(), terms.end(), entry.id) == terms.end()) continue;
    links.push_back(
        {toQString(entry.term), [this, id = toQString(entry.id)] { emit termRequested(id); }});
  }
  if (links.empty()) links.push_back({tr("all terms"), [this] { emit termRequested({}); }});
  page.addLinks(links, tr("Glossary:"));
}

}  // namespace stallscope
