#pragma once

#include <QString>
#include <vector>

#include "core/analysis/charts/spread_charts.h"
#include "core/analysis/launch/imbalance.h"
#include "widgets/charts/chart_card.h"
#include "widgets/charts/plot_card.h"

namespace stallscope {

struct ValueRange {
  QString label;
  QString unit;
  double min = 0;
  double avg = 0;
  double max = 0;
  double divisor = 1;  ///< Values are divided by this for plotting.
  QString remark;      ///< Written at the right.
  bool flagged = false;
};

/// Minimum, average and maximum as a range, with the part between average and maximum shaded.
class RangeChart : public PlotCard {
  Q_OBJECT

 public:
  using PlotCard::PlotCard;
  void setUnits(const std::vector<Imbalance>& units, const QString& note);
  void setMetric(const MetricRange& range);
  ChartData getChartData() const override;

 protected:
  QString formatToolTipAt(QPointF pixel) const override;

 private:
  void drawRanges(const QString& xTitle, const QString& yTitle, const QString& shadeName,
                  double axisMaximum, const QString& note);

  std::vector<ValueRange> ranges_;
};

}  // namespace stallscope
