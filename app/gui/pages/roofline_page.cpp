#include "app/gui/pages/roofline_page.h"

#include "app/gui/state/queries.h"

namespace stallscope {

QWidget* RooflinePage::buildView() {
  chart_ = new RooflineChart;
  watchJobFailures(roofs_);
  watchJobFailures(rates_);
  connect(chart_, &RooflineChart::launchClicked, this,
          [this](std::size_t launch) { selectLaunch(launch); });
  connect(&rates_, &BackgroundJob::progressDelayElapsed, this,
          [this] { chart_->showExplanation(getReadingLaunchesMessage()); });
  return chart_;
}

void RooflinePage::refresh() {
  presentView();
  ++selectionGeneration_;
  roofs_.fetch(makeRoofsQuery(getSession()), [this](const ChartPtr& roofs) { addPoints(roofs); });
}

void RooflinePage::addPoints(const ChartPtr& roofs) {
  if (!roofs->result) {
    rates_.cancel();
    drawRoofline(roofs);
    return;
  }
  rates_.fetch(makeRoofRatesQuery(getSession()),
               [this, roofs, expectedGeneration = selectionGeneration_](
                   const std::shared_ptr<const RoofRates>& rates) {
                 if (expectedGeneration != selectionGeneration_ || !roofs->result) return;
                 roofs_.fetch(makeRooflineQuery(getSession(), *roofs->result, rates),
                              [this](const ChartPtr& roofline) { drawRoofline(roofline); });
               });
}

void RooflinePage::drawRoofline(const ChartPtr& roofline) {
  const Selection& selection = getSession().getSelection();
  chart_->setRoofline(roofline, selection.getReport(), selection.launch->index);
}

}  // namespace stallscope
