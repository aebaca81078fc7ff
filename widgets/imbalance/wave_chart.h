#pragma once

#include "core/analysis/charts/spread_charts.h"
#include "core/metrics/evidence.h"
#include "widgets/charts/chart_card.h"
#include "widgets/charts/plot_card.h"

namespace stallscope {

/// How the blocks fill the GPU wave by wave, and what the last wave leaves idle.
class WaveChart : public PlotCard {
  Q_OBJECT

 public:
  WaveChart();
  void setModel(const OrMissing<WaveModel>& model);
  ChartData getChartData() const override;

 private:
  QString applyVendorTerms(const QString& text) const;

  WaveModel model_;
};

}  // namespace stallscope
