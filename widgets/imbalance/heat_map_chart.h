#pragma once

#include <QPoint>
#include <QString>
#include <optional>

#include "core/analysis/charts/spread_charts.h"
#include "widgets/charts/chart_card.h"
#include "widgets/charts/plot_card.h"

class QCPColorScale;

namespace stallscope {

/// Each unit in each launch, against that launch's mean.
class HeatMapChart : public PlotCard {
  Q_OBJECT

 public:
  HeatMapChart();
  void setMap(HeatMap map, const QString& instance);
  ChartData getChartData() const override;

 signals:
  void launchClicked(std::size_t launch);

 protected:
  QString formatToolTipAt(QPointF pixel) const override;
  void handleClickAt(QPointF pixel) override;

 private:
  std::optional<QPoint> findCellAt(QPointF pixel) const;

  HeatMap map_;
  QString instance_;
  QCPColorScale* scale_;
};

}  // namespace stallscope
