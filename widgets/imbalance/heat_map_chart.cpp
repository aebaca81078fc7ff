#include "widgets/imbalance/heat_map_chart.h"

#include <qcustomplot.h>

#include <QRect>
#include <QSharedPointer>
#include <algorithm>
#include <vector>

#include "core/base/value.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

template <typename Index>
QSharedPointer<QCPAxisTickerText> makeIndexTicker(const std::vector<Index>& indexes,
                                                  std::size_t maxTickCount) {
  auto ticker = QSharedPointer<QCPAxisTickerText>::create();
  const std::size_t step = (indexes.size() + maxTickCount - 1) / maxTickCount;
  for (std::size_t position = 0; position < indexes.size(); position += step) {
    ticker->addTick(static_cast<double>(position), QString::number(indexes[position]));
  }
  return ticker;
}

}  // namespace

HeatMapChart::HeatMapChart()
    : PlotCard("heat-map", tr("Each unit in each launch")), scale_(new QCPColorScale(&getPlot())) {
  getPlot().plotLayout()->addElement(0, 1, scale_);
  auto* margins = new QCPMarginGroup(&getPlot());
  getPlot().axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
  scale_->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
  scale_->setBarWidth(10);
  scale_->setLabel(tr("% of the mean"));
  styleAxis(*scale_->axis());
  getPlot().yAxis->setRangeReversed(true);
  enableZoom(Qt::Horizontal | Qt::Vertical);
}

void HeatMapChart::setMap(HeatMap map, const QString& instance) {
  map_ = std::move(map);
  instance_ = instance;
  if (map_.launches.empty() || map_.units.empty()) {
    showExplanation(tr("No launch of this report has a value for each unit."));
    return;
  }
  beginPlot(instance, tr("Launch"));
  const auto columnCount = static_cast<int>(map_.units.size());
  const auto rowCount = static_cast<int>(map_.launches.size());
  // QCustomPlot gives a single row or column no extent, so each cell is drawn as 2 by 2.
  auto* cells = new QCPColorMap(getPlot().xAxis, getPlot().yAxis);
  cells->data()->setSize(2 * columnCount, 2 * rowCount);
  cells->data()->setRange({-0.25, columnCount - 0.75}, {-0.25, rowCount - 0.75});
  double maxDeviation = 10;
  for (int y = 0; y < 2 * rowCount; ++y) {
    for (int x = 0; x < 2 * columnCount; ++x) {
      const Value percent = map_.percentOfMean[y / 2][x / 2];
      cells->data()->setCell(x, y, percent.getNumberOr(qQNaN()));
      maxDeviation = std::max(maxDeviation, std::abs(percent.getNumberOr(100) - 100));
    }
  }
  maxDeviation = std::min(maxDeviation, 100.0);
  QCPColorGradient gradient;
  gradient.setColorStops(
      {{0, getTheme().accent}, {0.5, getTheme().track}, {1, getTheme().vermilion}});
  gradient.setNanHandling(QCPColorGradient::nhNanColor);
  gradient.setNanColor(getTheme().muted);
  cells->setInterpolate(false);
  cells->setColorScale(scale_);
  cells->setGradient(gradient);
  cells->setDataRange({100 - maxDeviation, 100 + maxDeviation});
  getPlot().xAxis->setTicker(makeIndexTicker(map_.units, 17));
  getPlot().yAxis->setTicker(makeIndexTicker(map_.launches, 8));
  getPlot().xAxis->setRange(-0.5, columnCount - 0.5);
  getPlot().yAxis->setRange(-0.5, rowCount - 0.5);
  endPlot(joinNonEmptyTexts({toQString(map_.note), tr("Click a row to select its launch.")}, " "),
          convertLinesToPixels(std::clamp(rowCount + 6, 11, 18)));
}

ChartData HeatMapChart::getChartData() const {
  ChartData table{{tr("Launch"), instance_, tr("% of the mean")}, {}};
  for (std::size_t row = 0; row < map_.launches.size(); ++row) {
    for (std::size_t column = 0; column < map_.units.size(); ++column) {
      table.rows.push_back({qulonglong{map_.launches[row]}, map_.units[column],
                            toChartCell(map_.percentOfMean[row][column])});
    }
  }
  return table;
}

std::optional<QPoint> HeatMapChart::findCellAt(QPointF pixel) const {
  const QPoint cell = mapPixelToCoordinates(pixel).toPoint();
  const QRect cells(0, 0, static_cast<int>(map_.units.size()),
                    static_cast<int>(map_.launches.size()));
  return cells.contains(cell) ? std::optional(cell) : std::nullopt;
}

QString HeatMapChart::formatToolTipAt(QPointF pixel) const {
  const std::optional<QPoint> cell = findCellAt(pixel);
  if (!cell) return {};
  return tr("Launch %1").arg(map_.launches[cell->y()]) + "\n" + instance_ + " " +
         QString::number(map_.units[cell->x()]) + "\n" +
         tr("%1 of the mean").arg(toPercentText(map_.percentOfMean[cell->y()][cell->x()]));
}

void HeatMapChart::handleClickAt(QPointF pixel) {
  if (const std::optional<QPoint> cell = findCellAt(pixel))
    emit launchClicked(map_.launches[cell->y()]);
}

}  // namespace stallscope
