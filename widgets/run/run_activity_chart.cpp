#include "widgets/run/run_activity_chart.h"

#include <qcustomplot.h>
#include <QApplication>
#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/presentation/content/run_content.h"
#include "widgets/charts/bar_chart.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

/// A lane spans 100 units of the y axis, for 100%, and is followed by a margin.
constexpr double kLanePitch = 120;

QColor getActivityLaneColor(ActivityLane lane) {
  if (lane == ActivityLane::Compute) return getTheme().accent;
  return lane == ActivityLane::Communication ? getTheme().purple : getTheme().orange;
}

}  // namespace

RunActivityChart::RunActivityChart() : PlotCard("run-activity", tr("Activity over time")) {
  getPlot().legend->setVisible(false);
  getPlot().yAxis->grid()->setVisible(false);
  getPlot().setCursor(Qt::IBeamCursor);
}

void RunActivityChart::setActivity(const RunActivity& activity, TimeSpan window) {
  activity_ = activity;
  const TimeScale scale(activity.getSpanNs());
  nsPerUnit_ = scale.nanoseconds;
  beginPlot(tr("Time (%1). Drag to select a part.").arg(scale.unit), {});
  const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  double baseline = 0;
  for (const ActivityLane lane : kActivityLanes) {
    if (std::ranges::none_of(activity.getLane(lane), [](double percent) { return percent > 0; }))
      continue;
    baseline -= kLanePitch;
    addLane(lane, baseline);
    ticker->addTick(baseline + 50, toQString(getActivityLaneLabel(lane)));
  }
  getPlot().yAxis->setTicker(ticker);
  getPlot().xAxis->setRange(0, activity.getSpanNs() / nsPerUnit_);
  getPlot().yAxis->setRange(baseline, 0);
  for (QCPItemRect** shade : {&leadingShade_, &trailingShade_})
    *shade = addBox({QPointF(0, 0), QPointF(0, baseline)}, applyOpacity(getTheme().surface, 0.75));
  dimOutside(static_cast<double>(window.start), static_cast<double>(window.end));
  endPlot({}, convertLinesToPixels(9));
}

void RunActivityChart::addLane(ActivityLane lane, double baseline) {
  const std::vector<double>& percent = activity_.getLane(lane);
  const double width = activity_.intervalNs / nsPerUnit_;
  addBox({QPointF(0, baseline + 100), QPointF(activity_.getSpanNs() / nsPerUnit_, baseline)},
         getTheme().track)
      ->setLayer("grid");
  QCPGraph* base = getPlot().addGraph();
  QCPGraph* graph = getPlot().addGraph();
  base->setPen(Qt::NoPen);
  graph->setPen(Qt::NoPen);
  graph->setLineStyle(QCPGraph::lsStepLeft);
  graph->setBrush(getActivityLaneColor(lane));
  graph->setChannelFillGraph(base);
  for (std::size_t edge = 0; edge <= percent.size(); ++edge) {
    const double time = static_cast<double>(edge) * width;
    base->addData(time, baseline);
    graph->addData(time, baseline + percent[std::min(edge, percent.size() - 1)]);
  }
}

void RunActivityChart::dimOutside(double fromNs, double toNs) {
  const auto setTime = [&](QCPItemPosition& corner, double ns) {
    corner.setCoords(ns / nsPerUnit_, corner.value());
  };
  setTime(*leadingShade_->bottomRight, fromNs);
  setTime(*trailingShade_->topLeft, toNs);
  setTime(*trailingShade_->bottomRight, activity_.getSpanNs());
  getPlot().replot(QCustomPlot::rpQueuedReplot);
}

double RunActivityChart::mapPixelToNs(QPointF pixel) const {
  return std::clamp(mapPixelToCoordinates(pixel).x() * nsPerUnit_, 0.0, activity_.getSpanNs());
}

bool RunActivityChart::eventFilter(QObject* watched, QEvent* event) {
  const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
  if (mouse == nullptr || leadingShade_ == nullptr) return PlotCard::eventFilter(watched, event);
  if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton)
    dragStart_ = mouse->position();
  const bool isRelease = event->type() == QEvent::MouseButtonRelease;
  if (dragStart_ &&
      std::abs(mouse->position().x() - dragStart_->x()) >= QApplication::startDragDistance()) {
    const auto [fromNs, toNs] =
        std::minmax({mapPixelToNs(*dragStart_), mapPixelToNs(mouse->position())});
    if (toNs - fromNs >= 1) {
      dimOutside(fromNs, toNs);
      if (isRelease) emit intervalSelected(fromNs, toNs);
    }
  }
  if (isRelease) dragStart_.reset();
  return PlotCard::eventFilter(watched, event);
}

ChartData RunActivityChart::getChartData() const {
  ChartData table{{tr("Time (%1)").arg("ns")}, {}};
  for (const ActivityLane lane : kActivityLanes)
    table.columns << toQString(getActivityLaneLabel(lane) + " (%)");
  for (std::size_t interval = 0; interval < activity_.getIntervalCount(); ++interval) {
    QVariantList& row = table.rows.emplace_back();
    row << static_cast<double>(interval) * activity_.intervalNs;
    for (const ActivityLane lane : kActivityLanes) row << activity_.getLane(lane)[interval];
  }
  return table;
}

}  // namespace stallscope
