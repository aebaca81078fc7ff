#include "app/gui/pages/overview_page.h"

#include "app/gui/state/queries.h"
#include "core/base/paths.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

QWidget* OverviewPage::buildView() {
  view_ = new OverviewView;
  watchJobFailures(files_);
  connect(&overview_, &BackgroundJob::failed, view_, &OverviewView::setPending);
  connect(view_, &OverviewView::kernelClicked, this,
          [this](std::size_t launch) { selectLaunch(launch, true); });
  connect(view_, &OverviewView::launchClicked, this, [this](std::size_t launch) {
    selectLaunch(launch);
    emit findingSelected();
  });
  connect(view_, &OverviewView::fileClicked, this, &OverviewPage::selectInFile);
  connect(&getSession().getReports(), &OpenReports::loadingFinished, this,
          &OverviewPage::invalidate);
  subject_ = setWidgetNames(makeComboBox(tr("What the overview is of")), "overviewSubject");
  subject_->setMaximumWidth(convertLinesToPixels(30));
  connect(subject_, &QComboBox::activated, this, [this] {
    selectedSubject_ = subject_->currentData().toString();
    invalidate();
  });
  auto* container = new QWidget;
  container->setLayout(
      makeColumnLayout({makeRowLayout({subject_, {}}), {view_, 1}, {buildRunView(), 1}}, 4));
  return container;
}

QWidget* OverviewPage::buildRunView() {
  runView_ = new RunView;
  runView_->hide();
  watchJobProgress(profiledRun_);
  connect(runView_, &RunView::profileSelected, this,
          [this](const std::string& path, std::size_t launch) {
            getSession().select({path, launch, false, {}});
            emit findingSelected();
          });
  connect(runView_, &RunView::kernelSelected, this, &OverviewPage::selectKernelOfRun);
  // Queued, since the refresh redraws the chart that is still processing the mouse event.
  connect(runView_, &RunView::partSelected, this, [this](const RunPart& part) {
    if (run_) run_->part = part;
    QMetaObject::invokeMethod(this, &OverviewPage::invalidate, Qt::QueuedConnection);
  });
  connect(runView_, &RunView::attachRequested, this, &OverviewPage::attachRequested);
  connect(
      runView_, &RunView::detachRequested, this,
      [this](const std::string& kernel) { getSession().linkProfile({kernel}); },
      Qt::QueuedConnection);
  return runView_;
}

/// A trace displays its own run. A profile defaults to the first open run, whose kernel weights are
/// more accurate than its own launches, unless the user selected another subject.
void OverviewPage::updateSubjectSelector() {
  const Selection& selection = getSession().getSelection();
  const Report& report = *selection.getReport();
  std::vector<OpenRun> runs = collectOpenRuns(getSession());
  if (!report.runs.empty())
    std::erase_if(runs, [&](const OpenRun& run) { return run.report->path != report.path; });
  subject_->clear();
  int defaultIndex = 0;
  for (const OpenRun& openRun : runs) {
    const Run& run = openRun.getRun();
    if (!report.runs.empty() && run.gpu == report.launches[selection.launch->index].gpu)
      defaultIndex = subject_->count();
    subject_->addItem(
        tr("The run in %1, GPU %2").arg(toQString(getBaseName(run.path)), QString::number(run.gpu)),
        toQString(run.path) + "\n" + QString::number(run.gpu));
  }
  if (report.runs.empty())
    subject_->addItem(tr("The launches in %1").arg(toQString(getBaseName(report.path))), "report");
  // A kernel of a trace belongs to one GPU, which overrides the previous subject.
  const bool isNewKernel =
      !report.runs.empty() && std::exchange(selectedLaunch_, selection.launch) != selection.launch;
  if (isNewKernel && selectedSubject_ != subject_->itemData(defaultIndex)) selectedSubject_.clear();
  const int selectedIndex = subject_->findData(selectedSubject_);
  subject_->setCurrentIndex(selectedIndex >= 0 ? selectedIndex : defaultIndex);
  subject_->setVisible(subject_->count() > 1);
  if (subject_->currentIndex() >= std::ssize(runs)) return run_.reset();
  // The selected part stays until another run is displayed.
  const OpenRun& run = runs[subject_->currentIndex()];
  if (!run_ || run_->report != run.report || run_->index != run.index) run_ = run;
}

void OverviewPage::refresh() {
  updateSubjectSelector();
  view_->setVisible(!run_);
  runView_->setVisible(run_.has_value());
  run_ ? refreshRun(*run_) : refreshReport();
}

void OverviewPage::refreshRun(const OpenRun& run) {
  overview_.cancel();
  files_.cancel();
  profiledRun_.fetch(makeProfiledRunQuery(getSession(), run), [this](const auto& result) {
    if (std::exchange(displayedRun_, result) != result)
      runView_->setRun(result, !collectOpenProfiles(getSession()).empty());
    if (const Selection& selection = getSession().getSelection())
      runView_->selectLaunch(*selection.getReport(), selection.launch->index);
    presentView();
  });
}

void OverviewPage::refreshReport() {
  profiledRun_.cancel();
  const auto drawOverview = [this](const std::shared_ptr<const Overview>& overview) {
    if (std::exchange(displayedOverview_, overview) != overview) view_->setOverview(overview);
  };
  if (!overview_.fetch(makeOverviewQuery(getSession()), drawOverview)) {
    displayedOverview_.reset();
    view_->setPending(getReadingLaunchesMessage());
  }
  view_->highlightKernel(getSession().getSelection().getGroup().kernel);
  files_.fetch(makeAcrossFilesQuery(getSession()), [this](const auto& files) {
    view_->setFiles(*files, getSession().getSelection().getReport()->path);
  });
  presentView();
}

void OverviewPage::selectKernelOfRun(const KernelProfile& profile, const std::string& kernel) {
  selectedSubject_ = subject_->currentData().toString();
  if (profile.report) return getSession().select({profile.report->path, profile.launch, false, {}});
  if (!run_) return;
  const Report& report = *run_->report;
  for (std::size_t launch = 0; launch < report.launches.size(); ++launch) {
    if (report.launches[launch].gpu == run_->getRun().gpu && report.getKernelName(launch) == kernel)
      return getSession().select({report.path, launch, false, {}});
  }
}

void OverviewPage::selectInFile(const QString& path) {
  const OpenReport* report = getSession().getReports().find(path.toStdString());
  if (report == nullptr) return;
  for (const KernelGroup& group : *report->listed.groups) {
    if (group.kernel != getSession().getSelection().getGroup().kernel) continue;
    getSession().select({report->source.path, group.typicalLaunch, false, {}});
    return;
  }
}

}  // namespace stallscope
