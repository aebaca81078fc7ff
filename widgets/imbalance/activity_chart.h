#pragma once

#include <QString>
#include <vector>

#include "core/analysis/charts/spread_charts.h"
#include "core/metrics/evidence.h"
#include "widgets/charts/chart_card.h"
#include "widgets/charts/plot_card.h"

namespace stallscope {

/// Sampled activity during the launch.
class ActivityChart : public PlotCard {
  Q_OBJECT

 public:
  ActivityChart();
  void setSeries(const OrMissing<std::vector<TimeSeries>>& series);
  ChartData getChartData() const override;

 protected:
  QString formatToolTipAt(QPointF pixel) const override;

 private:
  std::vector<TimeSeries> series_;
  double nanosecondsPerUnit_ = 1;
};

}  // namespace stallscope
