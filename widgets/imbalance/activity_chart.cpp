#include "widgets/imbalance/activity_chart.h"

#include <qcustomplot.h>

#include <QPen>
#include <QStringList>
#include <algorithm>

#include "core/presentation/wording/wording.h"
#include "widgets/charts/bar_chart.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

ActivityChart::ActivityChart() : PlotCard("activity", tr("Activity over time (measured)")) {
  getPlot().legend->setWrap(2);
  enableZoom(Qt::Horizontal);
}

void ActivityChart::setSeries(const OrMissing<std::vector<TimeSeries>>& series) {
  if (!series.result) {
    showExplanation(series.missing);
    return;
  }
  series_ = *series.result;
  double maxTimeNs = 0;
  double maxPercent = 100;
  for (const TimeSeries& each : series_) {
    for (const double time : each.timeNs) maxTimeNs = std::max(maxTimeNs, time);
    maxTimeNs = std::max(maxTimeNs, each.kernelNs.getNumberOr(0));
    for (const double percent : each.percent) maxPercent = std::max(maxPercent, percent);
  }
  const TimeScale scale(maxTimeNs);
  nanosecondsPerUnit_ = scale.nanoseconds;
  beginPlot(tr("Time (%1)").arg(scale.unit), tr("Activity (% of peak)"));
  for (std::size_t index = 0; index < series_.size(); ++index) {
    const TimeSeries& each = series_[index];
    QCPGraph* graph = getPlot().addGraph();
    graph->setName(toQString(each.label));
    graph->setPen(QPen(getTheme().getSeriesColor(index), 1.6));
    for (std::size_t sampleIndex = 0; sampleIndex < each.timeNs.size(); ++sampleIndex)
      graph->addData(each.timeNs[sampleIndex] / scale.nanoseconds, each.percent[sampleIndex]);
    graph->addToLegend();
  }
  getPlot().xAxis->setRange(0, maxTimeNs > 0 ? maxTimeNs / scale.nanoseconds : 1);
  getPlot().yAxis->setRange(0, maxPercent * 1.04);
  endPlot(toQString(formatActivityNote(series_)), convertLinesToPixels(14));
}

ChartData ActivityChart::getChartData() const {
  ChartData table{{tr("Metric"), tr("Time (%1)").arg("ns"), tr("Activity (% of peak)")}, {}};
  for (const TimeSeries& each : series_) {
    for (std::size_t sampleIndex = 0; sampleIndex < each.timeNs.size(); ++sampleIndex)
      table.rows.push_back(
          {toQString(each.metric), each.timeNs[sampleIndex], each.percent[sampleIndex]});
  }
  return table;
}

QString ActivityChart::formatToolTipAt(QPointF pixel) const {
  const double time = mapPixelToCoordinates(pixel).x() * nanosecondsPerUnit_;
  QStringList lines;
  for (const TimeSeries& each : series_) {
    const std::size_t sampleIndex =
        std::lower_bound(each.timeNs.begin(), each.timeNs.end(), time) - each.timeNs.begin();
    if (time >= 0 && sampleIndex < each.percent.size())
      lines << toQString(each.label) + ": " + toPercentText(each.percent[sampleIndex]);
  }
  return lines.isEmpty() ? "" : toDurationText(time) + "\n" + lines.join('\n');
}

}  // namespace stallscope
