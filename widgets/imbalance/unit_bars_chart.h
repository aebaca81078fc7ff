#pragma once

#include <QCheckBox>
#include <QColor>
#include <QString>

#include "core/analysis/launch/imbalance.h"
#include "widgets/charts/chart_card.h"
#include "widgets/charts/plot_card.h"

namespace stallscope {

/// A bar for each SM or slice, for an input that has a value for each.
class UnitBarsChart : public PlotCard {
  Q_OBJECT

 public:
  UnitBarsChart();
  void setUnit(const Imbalance& unit);
  ChartData getChartData() const override;

 protected:
  QString formatToolTipAt(QPointF pixel) const override;

 private:
  void drawBars();
  void addBars(bool outliers, const QString& name, const QColor& color);
  QString formatUnitName(const UnitValue& value) const;

  Imbalance unit_;
  QCheckBox* sorted_;
};

}  // namespace stallscope
