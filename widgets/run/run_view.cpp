#include "widgets/run/run_view.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QGuiApplication>
#include <QItemSelectionModel>
#include <QSplitter>
#include <QVariant>
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>
#include "core/presentation/content/run_content.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/overview/weighted_findings.h"
#include "widgets/run/run_grids.h"

namespace stallscope {
namespace {

constexpr int kByKernel = -1;
constexpr int kByStep = -2;

}  // namespace

RunView::RunView()
    : headline_(setWidgetNames(new ElidedLabel(TextRole::Headline), "runHeadline")),
      facts_(setWidgetNames(new ElidedLabel(TextRole::Muted), "runFacts")),
      partFacts_(setWidgetNames(new ElidedLabel(TextRole::Muted), "runPartFacts")),
      part_(new RunPartSelector),
      notices_(new NoticeStrip),
      activity_(new RunActivityChart),
      grouping_(setWidgetNames(makeComboBox(tr("What the kernels are grouped by")), "runGrouping")),
      rows_(setWidgetNames(new GridView, "runKernels", tr("Kernels of the run"))),
      findings_(setWidgetNames(new RichTextView, "runFindings", tr("Findings for the whole run"))),
      details_(
          setWidgetNames(new RichTextView, "runKernel", tr("The profile of the marked kernel"))) {
  rows_->setSelectionMode(QAbstractItemView::SingleSelection);
  rows_->setDistinctNameColumn(0);
  auto* left = new QWidget;
  left->setLayout(makeColumnLayout(
      {activity_,
       {makeFrame("card",
                  makeColumnLayout(
                      {makeRowLayout(
                           {{makePlainLabel(TextRole::Strong, tr("Kernel time")), 1}, grouping_},
                           kGap, {7, 2, 3, 0}),
                       rows_},
                      2, makeUniformMargins(5))),
        1}}));
  QSplitter* right = makeSplitter(
      Qt::Vertical,
      {{makeFrame("card", makeColumnLayout({findings_}, 0, makeUniformMargins(4))), 70},
       {makeFrame("card", makeColumnLayout({details_}, 0, makeUniformMargins(4))), 30}});
  setLayout(makeColumnLayout(
      {makeColumnLayout({makeRowLayout({{headline_, 1}, part_}), facts_, partFacts_}, 2),
       notices_,
       {makeSplitter(Qt::Horizontal, {{left, 68}, {right, 32}}), 1}}));
  connect(part_, &RunPartSelector::partSelected, this, &RunView::partSelected);
  connect(activity_, &RunActivityChart::intervalSelected, this,
          [this](double fromNs, double toNs) { emit partSelected({fromNs, toNs}); });
  connect(grouping_, &QComboBox::activated, this, &RunView::listRows);
  connect(rows_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
    const std::optional<std::size_t> row = rows_->getCurrentGridRow();
    if (!row || grouping_->currentData() != kByKernel || std::exchange(kernelIndex_, *row) == *row)
      return;
    describeKernel();
    emit kernelSelected(run_->profiles[kernelIndex_], run_->summary->kernels[kernelIndex_].kernel);
  });
}

void RunView::setRun(std::shared_ptr<const ProfiledRun> run, bool canAttach) {
  if (!run_ || run_->summary->run != run->summary->run || run_->summary->part != run->summary->part)
    kernelIndex_ = 0;
  run_ = std::move(run);
  canAttach_ = canAttach;
  const RunSummary& summary = *run_->summary;
  headline_->setText(toQString(formatRunHeadline(summary.time)));
  facts_->setText(toQString(formatRunTotals(summary)));
  setOptionalText(partFacts_, toQString(formatRunPart(summary)));
  part_->setSummary(summary);
  notices_->setNotices(collectRunNotices(*run_));
  const bool hasTimeline = summary.activity.getIntervalCount() > 0;
  activity_->setVisible(hasTimeline);
  if (hasTimeline) activity_->setActivity(summary.activity, summary.window);
  fillGroupings();
  listRows();
  listFindings();
  describeKernel();
}

void RunView::fillGroupings() {
  const QVariant selectedGrouping = grouping_->currentData();
  grouping_->clear();
  grouping_->addItem(tr("By name"), kByKernel);
  for (const auto& [kind, label] :
       {std::pair(RangeKind::Marked, tr("By range")), {RangeKind::Operator, tr("By operator")}}) {
    if (std::ranges::count(run_->summary->ranges, kind, &RangeTime::kind) > 0)
      grouping_->addItem(label, static_cast<int>(kind));
  }
  if (!run_->summary->steps.empty()) grouping_->addItem(tr("By step"), kByStep);
  grouping_->setCurrentIndex(std::max(0, grouping_->findData(selectedGrouping)));
  grouping_->setVisible(grouping_->count() > 1);
}

void RunView::listRows() {
  const int grouping = grouping_->currentData().toInt();
  rows_->setGrid(grouping == kByKernel ? buildRunKernelGrid(*run_)
                 : grouping == kByStep
                     ? buildRunStepGrid(*run_->summary)
                     : buildRunRangeGrid(*run_->summary, static_cast<RangeKind>(grouping)));
  selectKernelRow();
}

void RunView::selectKernelRow() {
  if (grouping_->currentData() == kByKernel) rows_->setCurrentGridRow(kernelIndex_);
}

void RunView::selectLaunch(const Report& report, std::size_t launch) {
  const auto matchesLaunch = [&](std::size_t kernel) {
    const KernelProfile& profile = run_->profiles[kernel];
    if (!report.runs.empty())
      return run_->summary->kernels[kernel].kernel == report.getKernelName(launch);
    return profile.report && profile.report->path == report.path &&
           profile.report->getKernelName(profile.launch) == report.getKernelName(launch);
  };
  for (std::size_t kernel = 0; kernel < run_->profiles.size() && !matchesLaunch(kernelIndex_);
       ++kernel) {
    if (!matchesLaunch(kernel)) continue;
    kernelIndex_ = kernel;
    selectKernelRow();
    describeKernel();
  }
}

void RunView::listFindings() {
  RichText page;
  page.addTitle(tr("The run"));
  const RunSummary& summary = *run_->summary;
  std::vector<RichText::Row> idleRows;
  for (const std::vector<std::string>& row : buildIdleGrid(summary.time).rows)
    idleRows.push_back({toQString(row[0]), toQString(row[1]), {}});
  if (!idleRows.empty()) {
    page.addHeading(tr("Idle time by cause"));
    page.addRows(idleRows);
  }
  for (const RunFinding& finding : summary.findings) {
    page.addHeading(toQString(finding.title + " (" + formatRunGain(finding) + ")"));
    page.addParagraph(toQString(finding.text));
    page.addParagraph(toQString(finding.advice), tr("Try:"));
    if (!finding.caveat.empty()) page.addMutedText(toQString(finding.caveat));
  }
  if (summary.findings.empty()) {
    page.addParagraph(
        summary.time.spanNs.isNumber()
            ? tr("Little time is lost outside the kernels.")
            : tr("A summary has no timeline. For idle time and copies, open the SQLite export."));
  }
  if (!run_->findings.empty())
    page.addTitle(tr("Its kernels"),
                  tr("Ranked by a finding's gain times its kernel's share of the run."));
  const auto openProfile = [this](const ApplicationFinding& finding) {
    emit profileSelected(finding.path, finding.launch);
  };
  listWeightedFindings(page, run_->findings, openProfile);
  if (!run_->plans.empty()) page.addTitle(tr("The best plan for each kernel"), {});
  listWeightedFindings(page, run_->plans, openProfile);
  findings_->setPage(page);
}

void RunView::describeKernel() {
  RichText page;
  if (kernelIndex_ < run_->profiles.size()) {
    const RunKernel& kernel = run_->summary->kernels[kernelIndex_];
    const KernelProfile& profile = run_->profiles[kernelIndex_];
    std::vector<RichText::Link> links;
    if (profile.report) {
      links.push_back({tr("Open %1").arg(toQString(formatProfileLabel(profile))),
                       [this, path = profile.report->path, launch = profile.launch] {
                         emit profileSelected(path, launch);
                       }});
    } else if (!profile.command.empty()) {
      links.push_back({tr("Copy the command"), [command = toQString(profile.command)] {
                         QGuiApplication::clipboard()->setText(command);
                       }});
    }
    if (profile.isManual) {
      links.push_back({tr("Detach"), [this, name = kernel.kernel] { emit detachRequested(name); }});
    } else if (canAttach_) {
      links.push_back({tr("Attach a profile by hand…"),
                       [this, name = kernel.kernel] { emit attachRequested(name); }});
    }
    page.addParagraph(profile.report ? tr("has a profile.")
                      : kernel.isCommunication
                          ? tr("is a communication kernel. It waits for other ranks, so a profiler "
                               "that replays it would hang.")
                          : tr("has no profile yet."),
                      toQString(kernel.shortName));
    page.addLinks(links);
    for (const Notice& warning : profile.warnings)
      page.addParagraph(toQString(warning.text.toString()), "⚠");
    if (!profile.command.empty()) page.addCodeBlock(toQString(profile.command));
  }
  details_->setPage(page);
}

}  // namespace stallscope
