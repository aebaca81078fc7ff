#include "app/gui/pages/imbalance_page.h"

#include "app/gui/state/queries.h"
#include "widgets/common/text.h"

namespace stallscope {

QWidget* ImbalancePage::buildView() {
  view_ = new ImbalanceView;
  watchJobProgress(charts_);
  connect(view_, &ImbalanceView::findingRequested, this, &ImbalancePage::findingRequested);
  connect(view_, &ImbalanceView::unitSelected, this, &ImbalancePage::fetchHeatMap);
  connect(view_, &ImbalanceView::metricSelected, this, [this](const QString& metric) {
    view_->setMetric(computeMetricRange(*launch_, metric.toStdString()));
  });
  connect(&view_->getHeatMapChart(), &HeatMapChart::launchClicked, this,
          [this](std::size_t launch) { selectLaunch(launch); });
  connect(&heatMap_, &BackgroundJob::failed, this,
          [this](const QString& message) { view_->getHeatMapChart().showExplanation(message); });
  return view_;
}

void ImbalancePage::refresh() {
  charts_.fetch(makeImbalanceQuery(getSession()), [this](const auto& charts) {
    launch_ = charts->launch;
    view_->setImbalance(charts->analysis->imbalance);
    view_->setCause(findImbalanceCause(*charts->analysis));
    view_->getWaveChart().setModel(charts->waves);
    view_->getActivityChart().setSeries(charts->activity);
    view_->getResidencyChart().setWaves(charts->residency);
    view_->getActivityChart().setVisible(charts->residency.waves.empty());
    view_->setMetricNames(charts->rangeMetrics);
    presentView();
  });
}

void ImbalancePage::fetchHeatMap(const Imbalance& unit) {
  const auto drawHeatMap = [this,
                            instance = toQString(getUnitInstanceLabel(unit))](const auto& map) {
    if (std::exchange(map_, map) != map) view_->getHeatMapChart().setMap(*map, instance);
  };
  if (heatMap_.fetch(makeHeatMapQuery(getSession(), unit.unit), drawHeatMap)) return;
  map_.reset();
  view_->getHeatMapChart().showExplanation(getReadingLaunchesMessage());
}

}  // namespace stallscope
