#include "widgets/imbalance/residency_chart.h"

#include <qcustomplot.h>
#include <algorithm>
#include <cmath>

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

ResidencyChart::ResidencyChart()
    : PlotCard("residency", tr("Waves on each CU over time (measured)")),
      scale_(new QCPColorScale(&getPlot())) {
  getPlot().plotLayout()->addElement(0, 1, scale_);
  auto* margins = new QCPMarginGroup(&getPlot());
  getPlot().axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
  scale_->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
  scale_->setBarWidth(10);
  scale_->setLabel(tr("Waves"));
  styleAxis(*scale_->axis());
  auto integerTicker = QSharedPointer<QCPAxisTickerFixed>::create();
  integerTicker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
  getPlot().yAxis->setTicker(integerTicker);
  getPlot().yAxis->setRangeReversed(true);
  enableZoom(Qt::Horizontal | Qt::Vertical);
}

void ResidencyChart::setWaves(const WavesOverTime& waves) {
  trace_ = waves;
  setVisible(!trace_.waves.empty());
  if (trace_.waves.empty()) return;
  beginPlot(tr("Cycles since the first wave"), tr("CU"));
  const auto unitCount = static_cast<int>(trace_.waves.size());
  const auto stepCount = static_cast<int>(trace_.waves.front().size());
  // QCustomPlot gives a single row no extent, so each CU is drawn as two.
  auto* cells = new QCPColorMap(getPlot().xAxis, getPlot().yAxis);
  cells->data()->setSize(stepCount, 2 * unitCount);
  cells->data()->setRange({0.5 * trace_.cyclesPerStep, (stepCount - 0.5) * trace_.cyclesPerStep},
                          {-0.25, unitCount - 0.75});
  double maxWaveCount = 1;
  for (int y = 0; y < 2 * unitCount; ++y) {
    for (int x = 0; x < stepCount; ++x) {
      cells->data()->setCell(x, y, trace_.waves[y / 2][x]);
      maxWaveCount = std::max(maxWaveCount, trace_.waves[y / 2][x]);
    }
  }
  QCPColorGradient gradient;
  gradient.setColorStops({{0, getTheme().track}, {1, getTheme().accent}});
  cells->setInterpolate(false);
  cells->setTightBoundary(false);
  cells->setColorScale(scale_);
  cells->setGradient(gradient);
  cells->setDataRange({0, maxWaveCount});
  getPlot().xAxis->setRange(0, stepCount * trace_.cyclesPerStep);
  getPlot().yAxis->setRange(-0.5, unitCount - 0.5);
  endPlot(tr("A CU whose row fades early has run out of work while others go on."),
          convertLinesToPixels(std::clamp(unitCount / 2 + 8, 11, 18)));
}

ChartData ResidencyChart::getChartData() const {
  ChartData table{{tr("CU"), tr("Cycles since the first wave"), tr("Waves")}, {}};
  for (std::size_t unit = 0; unit < trace_.waves.size(); ++unit) {
    for (std::size_t step = 0; step < trace_.waves[unit].size(); ++step) {
      table.rows.push_back({qulonglong{unit}, static_cast<double>(step) * trace_.cyclesPerStep,
                            trace_.waves[unit][step]});
    }
  }
  return table;
}

QString ResidencyChart::formatToolTipAt(QPointF pixel) const {
  const QPointF coordinates = mapPixelToCoordinates(pixel);
  const int unit = qRound(coordinates.y());
  if (unit < 0 || unit >= std::ssize(trace_.waves)) return {};
  const double step = std::floor(coordinates.x() / trace_.cyclesPerStep);
  if (step < 0 || step >= static_cast<double>(trace_.waves[unit].size())) return {};
  return tr("CU") + " " + QString::number(unit) + "\n" +
         toValueText(std::round(coordinates.x()), "cycles") + "\n" + tr("Waves") + ": " +
         toNumberText(trace_.waves[unit][static_cast<std::size_t>(step)]);
}

}  // namespace stallscope
