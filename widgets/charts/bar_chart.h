#pragma once

#include <QColor>
#include <QLabel>
#include <QPaintDevice>
#include <QString>
#include <QStringList>
#include <vector>

#include "core/base/value.h"
#include "widgets/charts/chart_card.h"

namespace stallscope {

struct BarSeries {
  QString name;
  QColor color;
  std::vector<Value> values;  ///< Parallel to Bars::categories.
};

/// A line across all bars.
struct BarMarker {
  double value = 0;
  QString label;
};

struct Bars {
  QString categoryTitle;
  QString valueTitle;
  QStringList categories;         ///< From the top down.
  std::vector<BarSeries> series;  ///< Stacked. More than one get a legend.
  QStringList endLabels;          ///< Written after each bar.
  double maximum = 0;             ///< Lower bound for the axis maximum.
  std::vector<BarMarker> markers;
  std::vector<int> highlighted;  ///< Category indexes.
  QString note;
};

class BarCanvas;

/// Horizontal bars, drawn by Qt Charts.
class BarChart : public ChartCard {
  Q_OBJECT

 public:
  BarChart(const char* id, const QString& title);
  void setBars(Bars bars);
  ChartData getChartData() const override;

 signals:
  void categoryClicked(int category);

 protected:
  void paintVectors(QPaintDevice& device) const override;

 private:
  Bars bars_;
  BarCanvas* view_;
};

/// A unit of time that suits a duration.
struct TimeScale {
  explicit TimeScale(double maxDurationNs);
  double nanoseconds = 1;
  QString unit = "ns";
};

}  // namespace stallscope
