#include "widgets/series/series_view.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QModelIndex>
#include <QString>
#include <QStringList>
#include <QTableView>
#include <algorithm>
#include <utility>
#include <vector>
#include "core/analysis/compare/compare.h"
#include "core/presentation/content/series_content.h"
#include "core/presentation/wording/wording.h"
#include "widgets/charts/time_bars.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

constexpr int kMaxVisibleSteps = 5;

}  // namespace

SeriesView::SeriesView()
    : headline_(setWidgetNames(new ElidedLabel(TextRole::Headline), "seriesSpeedup")),
      steps_(setWidgetNames(new GridView, "steps", tr("Steps"))),
      annotationEditor_(new StepAnnotationEditor),
      earlier_(setWidgetNames(makeLinkButton(tr("Earlier")), "stepEarlier")),
      later_(setWidgetNames(makeLinkButton(tr("Later")), "stepLater")),
      notices_(new NoticeStrip),
      tabs_(setWidgetNames(new QTabWidget, "seriesParts", tr("Views of the series"))),
      time_(new BarChart("series-time", tr("Time of each step, split by what it waits for"))),
      findings_(setWidgetNames(new GridView, "findingTracks", tr("Findings of each step"))),
      noFindings_(makePlainLabel(TextRole::Muted, tr("No step has a finding."))),
      path_(new RooflineChart("series-roofline")),
      tables_(new StepTablesView),
      code_(new StepCodeView) {
  steps_->setSortingEnabled(false);
  steps_->setDistinctNameColumn(0);
  steps_->setSelectionMode(QAbstractItemView::SingleSelection);
  findings_->setSortingEnabled(false);
  noFindings_->setAlignment(Qt::AlignCenter);
  const auto addTabPage = [this](QWidget* part, const QString& title) {
    auto* page = new QWidget;
    page->setLayout(makeColumnLayout({part}, 0, {0, kGap, 0, 0}));
    tabs_->addTab(page, title);
  };
  addTabPage(makeScrollArea(makeColumnLayout({time_, {}})), tr("Stalls"));
  addTabPage(
      makeFrame("card", makeColumnLayout({findings_, noFindings_}, 0, makeUniformMargins(5))),
      tr("Findings"));
  addTabPage(code_, tr("Loops and source"));
  addTabPage(makeScrollArea(makeColumnLayout({path_})), tr("Roofline"));
  addTabPage(tables_, tr("Tables"));
  setLayout(makeColumnLayout(
      {makeRowLayout({{headline_, 1}, buildStepButtons()}),
       makeFrame("card", makeColumnLayout({steps_, annotationEditor_}, 4, makeUniformMargins(5))),
       notices_,
       {tabs_, 1}},
      6));
  connect(steps_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& row) {
            if (row.isValid()) selectStep(row.row());
          });
  connect(steps_, &QTableView::doubleClicked, this, [this] { emit stepOpened(step_); });
  connect(
      annotationEditor_, &StepAnnotationEditor::edited, this,
      [this](const QString& name, const QString& note) {
        const Annotation& stored = annotations_.at(step_);
        if (name.trimmed() == toQString(stored.name) && note.trimmed() == toQString(stored.note))
          return;
        nextStep_ = step_;
        emit annotationEdited(step_, name, note);
      });
  connect(time_, &BarChart::categoryClicked, steps_, &QTableView::selectRow);
  connect(path_, &RooflineChart::launchClicked, steps_, &QTableView::selectRow);
}

QLayout* SeriesView::buildStepButtons() {
  QToolButton* open = setWidgetNames(makeLinkButton(tr("Open step")), "stepOpen");
  QToolButton* remove = setWidgetNames(makeLinkButton(tr("Remove")), "stepRemove");
  QToolButton* clear = setWidgetNames(makeLinkButton(tr("Clear")), "seriesClear");
  connect(open, &QToolButton::clicked, this, [this] { emit stepOpened(step_); });
  connect(earlier_, &QToolButton::clicked, this, [this] {
    nextStep_ = step_ - 1;
    emit swapRequested(step_ - 1);
  });
  connect(later_, &QToolButton::clicked, this, [this] {
    nextStep_ = step_ + 1;
    emit swapRequested(step_);
  });
  connect(remove, &QToolButton::clicked, this, [this] { emit removeRequested(step_); });
  connect(clear, &QToolButton::clicked, this, &SeriesView::clearRequested);
  return makeRowLayout({open, earlier_, later_, remove, clear}, 2);
}

void SeriesView::setSeries(std::shared_ptr<const Series> series,
                           std::vector<Annotation> annotations) {
  if (series == series_) return;
  series_ = std::move(series);
  annotations_ = std::move(annotations);
  const std::vector<SeriesStep>& steps = series_->steps;
  const bool hasMultipleSteps = steps.size() > 1;
  headline_->setText(hasMultipleSteps
                         ? toQString(formatSpeedupHeadline(steps.front().analysis.durationNs,
                                                           steps.back().analysis.durationNs))
                         : tr("Add another launch, or profile into the same file again"));
  MetricGrid grid = toMetricGrid(buildStepsGrid(*series_));
  QStringList labels;
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const Analysis& analysis = steps[step].analysis;
    labels << toQString(formatStepLabel(*series_, step));
    grid.rows[step].toolTip = joinNonEmptyTexts(
        {toQString(steps[step].path), tr("launch %1").arg(analysis.launchIndex),
         toQString(formatBoundHeadline(analysis.bound)),
         toQString(formatLaunchShape(analysis.shape)), grid.rows[step].cells.back().text,
         formatAnnotationDate(annotations_[step]), toQString(annotations_[step].note)},
        "\n");
  }
  steps_->setNameColumn(static_cast<int>(grid.columns.size()) - 1);
  steps_->setGrid(std::move(grid));
  steps_->setFixedHeight(steps_->computeHeightForRows(kMaxVisibleSteps));
  notices_->setNotices(collectSeriesNotices(*series_));
  findings_->setGrid(toMetricGrid(buildFindingTracksGrid(*series_)));
  findings_->setVisible(!series_->findings.empty());
  noFindings_->setVisible(series_->findings.empty());
  path_->setPath({series_, &series_->trajectory}, labels);
  tabs_->setTabEnabled(tabs_->indexOf(code_->parentWidget()), hasMultipleSteps);
  drawTimeChart();
  steps_->selectRow(static_cast<int>(
      std::min(std::exchange(nextStep_, {}).value_or(SIZE_MAX), steps.size() - 1)));
}

void SeriesView::drawTimeChart() {
  double maxDurationNs = 0;
  Bars bars{.categoryTitle = tr("Step")};
  for (std::size_t step = 0; step < series_->steps.size(); ++step) {
    const Value duration = series_->steps[step].analysis.durationNs;
    maxDurationNs = std::max(maxDurationNs, duration.getNumberOr(0));
    bars.categories << toQString(formatStepLabel(*series_, step));
    bars.endLabels << toDurationText(duration);
  }
  if (series_->time.empty()) return time_->showExplanation(tr("No step has a duration."));
  const TimeScale scale(maxDurationNs);
  bars.valueTitle = tr("Time (%1)").arg(scale.unit);
  bars.series = buildBarSeries(series_->time, scale);
  if (series_->time.front().id == "unknown")
    bars.note = tr("What the kernels wait for was not collected.");
  time_->setBars(bars);
}

void SeriesView::selectStep(std::size_t step) {
  annotationEditor_->setAnnotation(annotations_.at(step), step == step_);
  step_ = step;
  earlier_->setEnabled(step > 0);
  later_->setEnabled(step + 1 < series_->steps.size());
  if (series_->steps.size() > 1) code_->setStep(*series_, std::max<std::size_t>(step, 1));
}

}  // namespace stallscope
