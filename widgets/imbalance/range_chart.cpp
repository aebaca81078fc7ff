#include "widgets/imbalance/range_chart.h"

#include <qcustomplot.h>

#include <QBrush>
#include <QPen>
#include <QSharedPointer>
#include <algorithm>

#include "core/presentation/wording/wording.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

void RangeChart::setUnits(const std::vector<Imbalance>& units, const QString& note) {
  ranges_.clear();
  bool allElapsed = true;
  for (const Imbalance& unit : units) {
    allElapsed = allElapsed && unit.elapsed > 0;
    const double total = unit.elapsed > 0 ? unit.elapsed.getNumber() : unit.max;
    ranges_.push_back(
        {toQString(getHardwareUnitLabel(unit)) + " (" +
             toNumberText(std::round(unit.instanceCount)) + ")",
         toQString(getMeasureLabel(unit)), unit.min, unit.avg, unit.max,
         total > 0 ? total / 100 : 1,
         unit.idlePct.isNumber() ? tr("%1 idle").arg(toPercentText(unit.idlePct)) : "",
         unit.costly});
  }
  drawRanges(allElapsed ? tr("Active (% of elapsed cycles)")
                        : tr("Load (% of elapsed cycles, or else of the busiest unit)"),
             tr("Unit (count)"), tr("Average to maximum"), 100, note);
}

void RangeChart::setMetric(const MetricRange& range) {
  ranges_ = {{"", toQString(range.unit), range.min, range.avg, range.max, 1, "", false}};
  drawRanges(toQString(range.metric) + " (" +
                 (range.unit.empty() ? tr("count") : toQString(range.unit)) + ")",
             tr("All units"), tr("Average to maximum"), 0,
             tr("Minimum %1, average %2, maximum %3")
                 .arg(toValueText(range.min, range.unit), toValueText(range.avg, range.unit),
                      toValueText(range.max, range.unit)));
}

void RangeChart::drawRanges(const QString& xTitle, const QString& yTitle, const QString& shadeName,
                            double axisMaximum, const QString& note) {
  beginPlot(xTitle, yTitle);
  const QBrush solid(applyOpacity(getTheme().accent, 0.6));
  const QBrush shade(applyOpacity(getTheme().orange, 0.75));
  addLegendSwatch(tr("Average"), solid);
  addLegendSwatch(shadeName, shade);
  auto* spread = new QCPCurve(getPlot().xAxis, getPlot().yAxis);
  spread->setName(tr("Minimum to maximum"));
  spread->setPen(QPen(getTheme().text, 1.3));
  spread->addToLegend();
  auto labels = QSharedPointer<QCPAxisTickerText>::create();
  auto remarks = QSharedPointer<QCPAxisTickerText>::create();
  double y = 0;
  for (const ValueRange& range : ranges_) {
    const double min = range.min / range.divisor;
    const double avg = range.avg / range.divisor;
    const double max = range.max / range.divisor;
    addBox(QRectF(0, y - 0.3, avg, 0.6), solid)->setLayer("grid");
    addBox(QRectF(avg, y - 0.3, max - avg, 0.6), shade)->setLayer("grid");
    spread->addData({min, min, min, max, max, max, max},
                    {y - 0.16, y + 0.16, y, y, y - 0.16, y + 0.16, qQNaN()});
    labels->addTick(y, range.label);
    remarks->addTick(y, (range.flagged ? "⚠ " : "") + range.remark);
    axisMaximum = std::max(axisMaximum, max);
    ++y;
  }
  getPlot().xAxis->setRange(0, axisMaximum > 0 ? axisMaximum * 1.01 : 1);
  getPlot().yAxis->setTicker(labels);
  getPlot().yAxis2->setTicker(remarks);
  getPlot().yAxis->grid()->setVisible(false);
  for (QCPAxis* axis : {getPlot().yAxis, getPlot().yAxis2}) {
    axis->setVisible(true);
    axis->setRange(-0.55, y - 0.45);
    axis->setRangeReversed(true);
    axis->setTickLabelColor(getTheme().text);
  }
  endPlot(note, convertLinesToPixels(5.5 + std::max(3.5, 1.9 * y)));
}

ChartData RangeChart::getChartData() const {
  ChartData table{{tr("Range"), tr("Unit"), tr("Minimum"), tr("Average"), tr("Maximum")}, {}};
  for (const ValueRange& range : ranges_) {
    table.rows.push_back({range.label.isEmpty() ? getPlot().xAxis->label() : range.label,
                          range.unit, range.min, range.avg, range.max});
  }
  return table;
}

QString RangeChart::formatToolTipAt(QPointF pixel) const {
  const int row = qRound(mapPixelToCoordinates(pixel).y());
  if (row < 0 || row >= std::ssize(ranges_)) return {};
  const ValueRange& range = ranges_[row];
  return joinNonEmptyTexts(
      {range.label,
       tr("Minimum %1, average %2, maximum %3")
           .arg(toNumberText(range.min), toNumberText(range.avg), toNumberText(range.max)),
       range.unit, range.remark},
      "\n");
}

}  // namespace stallscope
