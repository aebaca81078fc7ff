#include "widgets/compare/compare_view.h"

#include <QSplitter>
#include <QTabWidget>
#include <QWidget>
#include <algorithm>
#include <string>

#include "core/advice/finding.h"
#include "core/analysis/application/kernels.h"
#include "core/analysis/launch/analysis.h"
#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/base/value.h"
#include "core/presentation/content/instruction_diff_content.h"
#include "core/presentation/wording/wording.h"
#include "core/source/kernel_names.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/metrics/grid_model.h"

namespace stallscope {

CompareView::CompareView()
    : usageHint_(new MissingView),
      setBaseline_(setWidgetNames(new QPushButton(tr("Set the selected launch as baseline")),
                                  "setBaseline")),
      open_(new QPushButton(tr("Open another report…"))),
      headline_(setWidgetNames(new ElidedLabel(TextRole::Headline), "speedup")),
      medians_(setWidgetNames(new ElidedLabel(TextRole::Body), "medianSpeedup")),
      sides_(setWidgetNames(new ElidedLabel(TextRole::Muted), "comparedSides")),
      pairs_(setWidgetNames(makeComboBox(tr("Launches matched by kernel name")), "matchedPairs")),
      warnings_(new NoticeStrip),
      tree_(new PairedTree),
      noTree_(new MissingView),
      findings_(
          setWidgetNames(new RichTextView, "findingChanges", tr("Findings resolved and new"))),
      search_(makeSearchField(tr("Search metrics"))),
      allRows_(setWidgetNames(new QCheckBox(tr("All tables")), "allChanges")),
      changes_(setWidgetNames(new GridView, "changes", tr("Changed metrics"))),
      noMatch_(setWidgetNames(makePlainLabel(TextRole::Muted, tr("No metric matches.")),
                              "noChangeMatches")),
      diffNote_(setWidgetNames(new ElidedLabel(TextRole::Muted), "instructionDiffNote")),
      diff_(setWidgetNames(new GridView, "instructionDiff", tr("Instruction diff"))) {
  diff_->setSortingEnabled(false);
  noMatch_->setAlignment(Qt::AlignCenter);
  setBaseline_->setProperty("role", "primary");
  usageHint_->addButton(setBaseline_);
  usageHint_->addButton(open_);
  auto* series = setWidgetNames(new QPushButton(tr("Make a series")), "makeSeries");
  series->setToolTip(tr("A step for each open report, or for each kernel of the only one"));
  usageHint_->addButton(series);
  connect(series, &QPushButton::clicked, this, &CompareView::seriesRequested);
  addWidget(makeFrame("card", makeColumnLayout({usageHint_})));

  pairs_->setMaximumWidth(convertLinesToPixels(18));
  pairs_->setPlaceholderText(tr("Choose a matched pair"));
  noTree_->showExplanation(tr("Both launches need a duration and stall counters for this tree."));
  QSplitter* right = makeSplitter(
      Qt::Vertical,
      {{makeFrame("card", makeColumnLayout({findings_}, 0, makeUniformMargins(4))), 32},
       {makeFrame("card", makeColumnLayout(
                              {makeRowLayout({{search_, 1}, allRows_}, kGap, makeUniformMargins(3)),
                               {changes_, 1},
                               {noMatch_, 1}},
                              2, makeUniformMargins(5))),
        68}});
  auto* parts = setWidgetNames(new QTabWidget, "comparisonParts", tr("Views of the comparison"));
  QSplitter* summary = makeSplitter(
      Qt::Horizontal,
      {{makeFrame("card", makeColumnLayout({tree_, noTree_}, 0, makeUniformMargins(5))), 44},
       {right, 56}});
  parts->addTab(summary, tr("Summary"));
  parts->addTab(
      makeFrame("card", makeColumnLayout({diffNote_, {diff_, 100}, {}}, 2, makeUniformMargins(5))),
      tr("Instruction diff"));
  auto* result = new QWidget;
  result->setLayout(makeColumnLayout(
      {makeRowLayout({{makeColumnLayout({headline_, medians_, sides_}, 2), 1}, pairs_}),
       warnings_,
       {parts, 1}}));
  addWidget(result);

  connect(setBaseline_, &QPushButton::clicked, this, &CompareView::baselineRequested);
  connect(open_, &QPushButton::clicked, this, &CompareView::openRequested);
  connect(pairs_, &QComboBox::activated, this, &CompareView::pairSelected);
  connect(search_, &QLineEdit::textChanged, this, &CompareView::listChanges);
  connect(allRows_, &QCheckBox::toggled, this, &CompareView::listChanges);
}

void CompareView::showUsageHint(bool baselineIsSelected) {
  if (baselineIsSelected) {
    usageHint_->showExplanation(
        tr("Select another launch or open another report. Or profile again into the "
           "same file: it is reloaded, and the baseline stays."),
        tr("This launch is the baseline"));
  } else {
    usageHint_->showExplanation(
        tr("Set a launch as the baseline. Whichever launch you select then is compared with it."),
        tr("Did the change help?"));
  }
  setBaseline_->setVisible(!baselineIsSelected);
  setCurrentIndex(0);
}

void CompareView::setComparison(Comparison comparison, const QString& baselinePath,
                                const QString& selectedPath) {
  comparison_ = std::move(comparison);
  // A kernel name common to both launches is already shown above the tabs.
  const bool sameName = extractFunctionName(comparison_.before.kernel) ==
                        extractFunctionName(comparison_.after.kernel);
  const auto formatSideLabel = [sameName](const Analysis& analysis, const QString& path) {
    const QString name = toQString(extractFunctionName(analysis.kernel));
    const QString launch = sameName ? tr("launch %1").arg(analysis.launchIndex)
                                    : name + " #" + QString::number(analysis.launchIndex);
    return launch + " (" + toQString(getBaseName(path.toStdString())) + ")";
  };
  headline_->setText(toQString(comparison_.headline));
  setOptionalText(medians_, toQString(comparison_.medians));
  sides_->setText(formatSideLabel(comparison_.before, baselinePath) + "  →  " +
                  formatSideLabel(comparison_.after, selectedPath));
  warnings_->setNotices(comparison_.warnings);
  tree_->setVisible(comparison_.tree.has_value());
  noTree_->setVisible(!comparison_.tree);
  if (comparison_.tree) tree_->setTree(*comparison_.tree);
  listFindings();
  listChanges();
  diffNote_->setText(toQString(describeInstructionDiff(comparison_.instructions)));
  MetricGrid diffGrid = toMetricGrid(buildInstructionDiffGrid(comparison_.instructions));
  diff_->setNameColumn(std::max(0, static_cast<int>(diffGrid.columns.size()) - 1));
  diff_->setGrid(std::move(diffGrid));
  diff_->setVisible(!comparison_.instructions.hunks.empty());
  setCurrentIndex(1);
}

void CompareView::setPairs(const QStringList& labels, int current,
                           const std::vector<Notice>& notices) {
  pairs_->clear();
  pairs_->addItems(labels);
  pairs_->setCurrentIndex(current);
  pairs_->setVisible(labels.size() > (current < 0 ? 0 : 1));
  std::vector<Notice> warnings = comparison_.warnings;
  warnings.insert(warnings.end(), notices.begin(), notices.end());
  warnings_->setNotices(warnings);
}

void CompareView::listFindings() {
  RichText page;
  page.addTitle(tr("Findings"));
  for (const Finding& finding : comparison_.resolved)
    page.addParagraph(toQString(finding.title), tr("Resolved:"));
  for (const Finding& finding : comparison_.added)
    page.addParagraph(toQString(finding.title), tr("New:"));
  if (comparison_.resolved.empty() && comparison_.added.empty())
    page.addParagraph(tr("None was resolved, and none is new."));
  page.addParagraph(toQString(formatBoundHeadline(comparison_.before.bound)), tr("Before:"));
  page.addParagraph(toQString(formatBoundHeadline(comparison_.after.bound)), tr("After:"));
  findings_->setPage(page);
}

void CompareView::listChanges() {
  MetricGrid grid{{tr("Metric"), tr("Baseline"), tr("Selected"), tr("Change")}, {}};
  const QString query = search_->text().trimmed();
  for (const auto* changes : {&comparison_.changes, &comparison_.tableChanges}) {
    if (changes == &comparison_.tableChanges && !allRows_->isChecked() && query.isEmpty()) break;
    for (const Change& change : *changes) {
      const QString name =
          joinNonEmptyTexts({toQString(change.group), toQString(change.label)}, ": ");
      if (!normalizeSearchText(name + "\n" + toQString(change.name))
               .contains(normalizeSearchText(query)))
        continue;
      // Omit units without prefixes, which would overflow the cells.
      const bool scales = change.unit == "%" || hasPrefixes(change.unit) ||
                          change.unit.starts_with("bytes") || change.group.empty();
      const std::string unit = scales ? change.unit : "";
      grid.rows.push_back(
          {{GridCell::makeText(name),
            GridCell::makeNumber(change.before, toValueText(change.before, unit)),
            GridCell::makeNumber(change.after, toValueText(change.after, unit)),
            GridCell::makeNumber(computeChangeAmount(change), toQString(formatChange(change)))},
           joinNonEmptyTexts({name, toQString(change.unit)}, "\n")});
    }
  }
  noMatch_->setVisible(grid.rows.empty());
  changes_->setVisible(!grid.rows.empty());
  changes_->setGrid(std::move(grid));
}

}  // namespace stallscope
