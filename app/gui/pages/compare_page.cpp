#include "app/gui/pages/compare_page.h"

#include "app/gui/state/queries.h"
#include "app/gui/state/run_queries.h"
#include "app/gui/state/series_queries.h"
#include "core/analysis/application/kernels.h"
#include "core/read/runs/run_report.h"
#include "core/source/kernel_names.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"

namespace stallscope {

QWidget* ComparePage::buildView() {
  view_ = new CompareView;
  watchJobProgress(comparison_);
  watchJobFailures(matching_);
  connect(view_, &CompareView::baselineRequested, this,
          [this] { getSession().setBaseline(getSession().getSelection()); });
  connect(view_, &CompareView::openRequested, this, &ComparePage::openRequested);
  connect(view_, &CompareView::pairSelected, this, &ComparePage::selectPair);
  connect(view_, &CompareView::seriesRequested, &getSession(), &Session::addReportsToSeries);
  seriesView_ = new SeriesView;
  seriesView_->hide();
  runView_ = new RunCompareView;
  runView_->hide();
  watchJobProgress(runComparison_);
  connect(runView_, &RunCompareView::choiceChanged, this, &ComparePage::invalidate);
  mode_ = setWidgetNames(makeComboBox(tr("What is compared")), "compareMode");
  mode_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  connect(mode_, &QComboBox::activated, this, [this] {
    const auto mode = static_cast<Mode>(mode_->currentData().toInt());
    prefersRuns_ = mode == Mode::Runs;
    getSession().setPrefersSeries(mode == Mode::Series);
    invalidate();
  });
  connectSeries();
  auto* container = new QWidget;
  container->setLayout(makeColumnLayout(
      {makeRowLayout({mode_, {}}), {view_, 1}, {seriesView_, 1}, {runView_, 1}}, 4));
  return container;
}

void ComparePage::connectSeries() {
  watchJobProgress(series_);
  watchJobFailures(stepTables_);
  SeriesSteps* steps = &getSession().getSeries();
  connect(seriesView_, &SeriesView::removeRequested, steps, &SeriesSteps::remove);
  connect(seriesView_, &SeriesView::swapRequested, steps, &SeriesSteps::swapWithNext);
  connect(seriesView_, &SeriesView::clearRequested, steps, &SeriesSteps::clear);
  connect(seriesView_, &SeriesView::annotationEdited, steps, &SeriesSteps::setNameAndNote);
  connect(seriesView_, &SeriesView::stepOpened, this, &ComparePage::openStep);
  connect(&seriesView_->getTablesView(), &StepTablesView::normalizationSelected, this,
          &ComparePage::fetchStepTables);
}

void ComparePage::refreshSeries() {
  series_.fetch(makeSeriesQuery(getSession()), [this](const auto& series) {
    seriesView_->setSeries(series, getSession().getSeries().getAnnotations());
    presentView();
  });
  fetchStepTables();
}

void ComparePage::fetchStepTables() {
  StepTablesView& tables = seriesView_->getTablesView();
  stepTables_.fetch(makeStepTablesQuery(getSession(), tables.getNormalization()),
                    [&tables, vendor = getSession().getSeries().getAll().back().launch->vendor](
                        const auto& result) { tables.setTables(result, vendor); });
}

void ComparePage::openStep(std::size_t step) {
  if (step >= getSession().getSeries().getAll().size()) return;
  getSession().selectRetainedLaunch(getSession().getSeries().getAll()[step]);
  emit stepSelected();
}

ComparePage::Mode ComparePage::updateModeSelector(bool hasRunPairs) {
  const Session& session = getSession();
  // A trace without counters has no launches to compare.
  const bool hasOnlyRuns = hasRunPairs && isRunOnlyReport(*session.getSelection().getReport());
  const Mode mode = session.showsSeries()                          ? Mode::Series
                    : hasOnlyRuns || (hasRunPairs && prefersRuns_) ? Mode::Runs
                                                                   : Mode::Launches;
  mode_->clear();
  if (session.getBaseline() && !hasOnlyRuns)
    mode_->addItem(tr("The selected launch against the baseline"),
                   static_cast<int>(Mode::Launches));
  if (!session.getSeries().getAll().empty())
    mode_->addItem(tr("The series"), static_cast<int>(Mode::Series));
  if (hasRunPairs)
    mode_->addItem(tr("The run against the baseline's"), static_cast<int>(Mode::Runs));
  mode_->setCurrentIndex(mode_->findData(static_cast<int>(mode)));
  mode_->setVisible(mode_->count() > 1);
  return mode;
}

void ComparePage::refresh() {
  std::vector<Notice> notices;
  const std::vector<RunPair> runPairs = pairBaselineRuns(getSession(), notices);
  const Mode mode = updateModeSelector(!runPairs.empty());
  view_->setVisible(mode == Mode::Launches);
  seriesView_->setVisible(mode == Mode::Series);
  runView_->setVisible(mode == Mode::Runs);
  runQuery_.reset();
  for (const auto& [slot, slotMode] : {std::pair(&comparison_, Mode::Launches),
                                       {&matching_, Mode::Launches},
                                       {&series_, Mode::Series},
                                       {&stepTables_, Mode::Series},
                                       {&runComparison_, Mode::Runs}}) {
    if (slotMode != mode) slot->cancel();
  }
  if (mode == Mode::Runs) return refreshRuns(runPairs, notices);
  mode == Mode::Series ? refreshSeries() : refreshLaunches();
}

void ComparePage::refreshRuns(const std::vector<RunPair>& pairs,
                              const std::vector<Notice>& notices) {
  QStringList labels;
  for (const RunPair& pair : pairs)
    labels << QString("GPU %1 → GPU %2").arg(pair.before->gpu).arg(pair.after->gpu);
  runView_->setPairs(labels);
  runQuery_ =
      makeRunComparisonQuery(getSession(), pairs[runView_->getPairIndex()], runView_->getPart());
  runComparison_.fetch(*runQuery_, [this, notices](const auto& comparison) {
    runView_->setComparison(*comparison, notices);
    presentView();
  });
}

void ComparePage::refreshLaunches() {
  pairs_.reset();
  std::optional<Query<Comparison>> query = makeComparisonQuery(getSession());
  if (!query) {
    comparison_.cancel();
    matching_.cancel();
    view_->showUsageHint(static_cast<bool>(getSession().getBaseline()));
    presentView();
    return;
  }
  matching_.fetch(makeMatchingQuery(getSession()), [this](const auto& matching) {
    pairs_ = matching;
    if (isPresented()) populatePairList();
  });
  comparison_.fetch(std::move(*query), [this](const auto& comparison) {
    view_->setComparison(*comparison, toQString(getSession().getBaseline().getReport()->path),
                         toQString(getSession().getSelection().getReport()->path));
    populatePairList();
    presentView();
  });
}

void ComparePage::populatePairList() {
  const Matching emptyMatching;
  const Matching& matching = pairs_ ? *pairs_ : emptyMatching;
  const Selection& selection = getSession().getSelection();
  QStringList labels;
  int current = -1;
  for (const LaunchPair& pair : matching.pairs) {
    if (pair.before == getSession().getBaseline().launch->index &&
        pair.after == selection.launch->index)
      current = static_cast<int>(labels.size());
    labels << QString("#%1 → #%2  ").arg(pair.before).arg(pair.after) +
                  toQString(extractFunctionName(selection.getReport()->getKernelName(pair.after)));
  }
  view_->setPairs(labels, current, matching.notices);
}

void ComparePage::selectPair(int pair) {
  if (!pairs_ || pair >= std::ssize(pairs_->pairs)) return;
  const LaunchPair selectedPair = pairs_->pairs[pair];
  if (RetainedLaunch before =
          getSession().tryRetainLaunch(getSession().getBaseline().listed, selectedPair.before)) {
    getSession().setBaseline(std::move(before));
    selectLaunch(selectedPair.after);
  }
}

}  // namespace stallscope
