#include "app/gui/window/report_area.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QWidget>
#include <vector>

#include <utility>
#include "app/gui/pages/imbalance_page.h"
#include "app/gui/pages/metrics_page.h"
#include "app/gui/pages/roofline_page.h"
#include "app/gui/pages/utilization_page.h"
#include "app/gui/pages/what_if_page.h"
#include "app/gui/state/open_reports.h"
#include "app/gui/work/report_loader.h"
#include "core/analysis/application/kernels.h"
#include "core/analysis/compare/compare.h"
#include "core/model/launch.h"
#include "core/presentation/wording/wording.h"
#include "widgets/charts/chart_card.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/launch_list/launch_list_model.h"

namespace stallscope {

ReportArea::ReportArea(Session& session)
    : session_(session),
      launches_(new LaunchList),
      kernel_(setWidgetNames(new ElidedLabel(TextRole::Title), "kernelName")),
      launchSummary_(setWidgetNames(new ElidedLabel(TextRole::Muted), "launchFacts")),
      shape_(setWidgetNames(new ElidedLabel(TextRole::Muted), "launchShape")),
      tabs_(setWidgetNames(new QTabWidget, "tabs", tr("Views"))),
      bottlenecks_(new BottlenecksPage(session)),
      code_(new CodePage(session)),
      overview_(new OverviewPage(session)),
      compare_(new ComparePage(session)) {
  tabs_->addTab(bottlenecks_, tr("Bottlenecks"));
  tabs_->addTab(code_, tr("Code"));
  tabs_->addTab(new UtilizationPage(session), tr("Utilization"));
  auto* imbalance = new ImbalancePage(session);
  tabs_->addTab(imbalance, tr("Imbalance"));
  tabs_->addTab(new MetricsPage(session), tr("Metrics"));
  tabs_->addTab(new RooflinePage(session), tr("Roofline"));
  tabs_->addTab(overview_, tr("Overview"));
  tabs_->addTab(compare_, tr("Compare"));
  auto* whatIf = new WhatIfPage(session);
  tabs_->addTab(whatIf, tr("What if"));
  auto* right = new QWidget;
  // The kernel name gets the width that the summary leaves, up to its size hint.
  right->setLayout(
      makeColumnLayout({makeRowLayout({{kernel_, 100}, launchSummary_, {}}, kPadding, {2, 0, 0, 0}),
                        makeRowLayout({shape_}, 0, {2, 0, 0, 0}), tabs_},
                       0));
  addWidget(launches_);
  addWidget(right);
  setHandleWidth(kPadding);
  setCollapsible(1, false);
  setStretchFactor(1, 1);
  setSizes({convertLinesToPixels(14.5), convertLinesToPixels(60)});

  // A view takes tens of milliseconds to build. The first is built while the file is read, and the
  // others one at a time afterwards, so that no click and no single event waits for them.
  const ReportLoader& loader = session.getReports().getLoader();
  connect(&loader, &ReportLoader::progressed, this, [this] { getCurrentPage().prepareView(); });
  connect(&loader, &ReportLoader::finished, &prepareViewsTimer_,
          [this] { prepareViewsTimer_.start(100); });
  connect(&prepareViewsTimer_, &QTimer::timeout, this, [this] {
    for (TabPage* page : findChildren<TabPage*>()) {
      if (page->prepareView()) return;
    }
    prepareViewsTimer_.stop();
  });
  listUpdateTimer_.setSingleShot(true);
  connect(&listUpdateTimer_, &QTimer::timeout, this, &ReportArea::updateReportList);
  connect(&session.getReports(), &OpenReports::listChanged, &listUpdateTimer_,
          qOverload<>(&QTimer::start));
  connect(&session, &Session::changed, this, &ReportArea::showSelection);
  connect(&session, &Session::perUnitValuesOpened, this, [this] { showChart("unit-bars"); });
  connect(&session, &Session::unprofiledCodeOpened, this, [this] {
    if (!keepsView_) showView("code");
  });
  connect(&session.getReports(), &OpenReports::loadingFinished, this,
          [this] { keepsView_ = false; });
  connect(launches_, &LaunchList::launchesSelected, &session, &Session::select);
  connect(bottlenecks_, &BottlenecksPage::chartRequested, this, &ReportArea::showChart);
  connect(bottlenecks_, &BottlenecksPage::codeRequested, this,
          [this](const CodeLocation& location, const std::string& reason) {
            code_->setReason(reason);
            showView("code");
            runWhenPresented([this, location] { code_->showLocation(location); });
          });
  connect(bottlenecks_, &BottlenecksPage::whatIfRequested, this,
          [this, whatIf](const std::string& rule) {
            showView("whatif");
            runWhenPresented([whatIf, rule] { whatIf->selectChange(rule); });
          });
  connect(imbalance, &ImbalancePage::findingRequested, this, [this](const QString& rule) {
    showView("bottlenecks");
    runWhenPresented([this, rule] { bottlenecks_->showRule(rule); });
  });
  connect(overview_, &OverviewPage::findingSelected, this, [this] { showView("bottlenecks"); });
  connect(compare_, &ComparePage::stepSelected, this, [this] { showView("bottlenecks"); });
  connect(&session, &Session::seriesRequested, this, [this] { showView("compare"); });
  connect(&session, &Session::runOpened, this, [this] {
    if (!keepsView_) showView("overview");
  });
  connect(launches_, &LaunchList::originsRequested, this, &ReportArea::fetchOrigins);
  connect(&origins_, &BackgroundJob::failed, &session, &Session::failed);
  connect(tabs_, &QTabWidget::currentChanged, this, [this] { pendingCallback_ = nullptr; });
  for (const TabPage* page : findChildren<TabPage*>())
    connect(page, &TabPage::presented, this, &ReportArea::runPendingCallback);
  updateReportList();
  showSelection();
}

QStringList ReportArea::getViewNames() {
  return {"bottlenecks", "code",     "utilization", "imbalance", "metrics",
          "roofline",    "overview", "compare",     "whatif"};
}

void ReportArea::showView(const QString& name) {
  tabs_->setCurrentIndex(static_cast<int>(getViewNames().indexOf(name)));
}

QString ReportArea::getCurrentView() const { return getViewNames().at(tabs_->currentIndex()); }

void ReportArea::showChart(const QString& chart) {
  const bool isImbalanceChart = QStringList{"imbalance", "unit-bars", "waves"}.contains(chart);
  showView(chart == "roofline" ? chart : isImbalanceChart ? "imbalance" : "utilization");
  runWhenPresented([this, chart] {
    const auto* card = getCurrentPage().findChild<ChartCard*>(chart);
    for (QWidget* ancestor = card != nullptr ? card->parentWidget() : nullptr; ancestor != nullptr;
         ancestor = ancestor->parentWidget()) {
      if (auto* area = qobject_cast<QScrollArea*>(ancestor))
        area->verticalScrollBar()->setValue(card->y());
    }
  });
}

void ReportArea::runWhenPresented(std::function<void()> step) {
  pendingCallback_ = std::move(step);
  runPendingCallback();
}

void ReportArea::runPendingCallback() {
  if (pendingCallback_ && getCurrentPage().isPresented())
    QTimer::singleShot(0, this, std::exchange(pendingCallback_, nullptr));
}

CodeLocation ReportArea::getCurrentLine() const {
  return tabs_->currentWidget() == code_ ? code_->getCurrentLine() : bottlenecks_->getCurrentLine();
}

void ReportArea::updateReportList() {
  listUpdateTimer_.stop();
  std::vector<ListedReport> listed;
  for (const OpenReport& report : session_.getReports().getAll()) listed.push_back(report.listed);
  launches_->setReports(std::move(listed));
}

void ReportArea::fetchOrigins() {
  origins_.fetch(makeOriginsQuery(session_),
                 [this](const auto& origins) { launches_->getModel().setOrigins(origins); });
}

void ReportArea::showSelection() {
  const Selection& selection = session_.getSelection();
  const RetainedLaunch& baseline = session_.getBaseline();
  launches_->getModel().setBaseline(baseline.getReport(), baseline ? baseline.launch->index : 0);
  if (!selection) {
    kernel_->clear();
    launchSummary_->clear();
    shape_->clear();
    return;
  }
  const Launch& launch = *selection.launch;
  const KernelGroup& group = selection.getGroup();
  if (listUpdateTimer_.isActive()) updateReportList();
  launches_->showSelection(
      {selection.getReport()->path, launch.index, selection.wholeKernel, selection.marked});
  kernel_->setText(toQString(group.shortName));
  kernel_->setMaximumWidth(kernel_->sizeHint().width());
  kernel_->setToolTip(makePlainToolTip(toQString(launch.kernel)));
  QString launchDescription = tr("launch %1").arg(launch.index);
  if (selection.wholeKernel) {
    launchDescription = tr("%1 launches in %2; a typical one is launch %3")
                            .arg(toCountText(group.invocationCount), toDurationText(group.totalNs),
                                 QString::number(launch.index));
  } else if (launch.invocationCount > 1) {
    launchDescription = tr("mean of %1 launches").arg(toCountText(launch.invocationCount));
  }
  if (const OpenReport* openReport = session_.getReports().find(selection.getReport()->path);
      openReport == nullptr || openReport->getReport()->loader != selection.getReport()->loader)
    launchDescription = tr("%1 of an earlier step").arg(launchDescription);
  launchSummary_->setText(
      joinNonEmptyTexts({toQString(launch.device), launchDescription,
                         launch.durationNs.isNumber() ? toDurationText(launch.durationNs) : ""}));
  LaunchScope scope(launch, *session_.getConfig());
  const std::vector<RetainedLaunch>& steps = session_.getSeries().getAll();
  QString progress;
  for (std::size_t step = 1; step < steps.size(); ++step) {
    if (steps[step].isSameLaunch(selection))
      progress = tr("Step %1: %2")
                     .arg(QString::number(step + 1),
                          toQString(formatSpeedupHeadline(steps[step - 1].launch->durationNs,
                                                          launch.durationNs)));
  }

  shape_->setText(
      joinNonEmptyTexts({progress, toQString(formatLaunchShape(getLaunchShape(scope)))}));
}

}  // namespace stallscope
