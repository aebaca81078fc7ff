#pragma once

#include "core/analysis/charts/spread_charts.h"
#include "widgets/charts/plot_card.h"

class QCPColorScale;

namespace stallscope {

/// How many waves each traced CU held, over time.
class ResidencyChart : public PlotCard {
  Q_OBJECT

 public:
  ResidencyChart();

  /// Hides the card if there is no trace.
  void setWaves(const WavesOverTime& waves);
  ChartData getChartData() const override;

 protected:
  QString formatToolTipAt(QPointF pixel) const override;

 private:
  WavesOverTime trace_;
  QCPColorScale* scale_;
};

}  // namespace stallscope
