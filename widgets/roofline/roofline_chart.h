#pragma once

#include <QComboBox>
#include <QString>
#include <memory>
#include <vector>

#include "core/analysis/charts/limit_charts.h"
#include "core/metrics/evidence.h"
#include "core/model/report.h"
#include "widgets/charts/chart_card.h"
#include "widgets/charts/plot_card.h"

namespace stallscope {

/// Every launch as a point under the roofs of its device.
class RooflineChart : public PlotCard {
  Q_OBJECT

 public:
  explicit RooflineChart(const char* id = "roofline");
  void setRoofline(const std::shared_ptr<const OrMissing<Roofline>>& roofline, ReportPtr report,
                   std::size_t selected);
  /// Joins the points, whose `launch` fields are indexes into `steps`.
  void setPath(const std::shared_ptr<const OrMissing<Roofline>>& roofline, QStringList steps);
  ChartData getChartData() const override;

 signals:
  void launchClicked(std::size_t launch);

 protected:
  QString formatToolTipAt(QPointF pixel) const override;
  void handleClickAt(QPointF pixel) override;

 private:
  void drawRoofline();
  void fitRanges();
  void addRoofs();
  void addPoints();
  void addPath();
  QString getPointName(const RooflinePoint& point) const;
  QString describePoint(const RooflinePoint& point) const;
  const RooflinePoint* findPointAt(QPointF pixel) const;

  std::shared_ptr<const Roofline> roofline_;
  ReportPtr report_;  ///< Null for a path.
  QStringList steps_;
  std::size_t selected_ = 0;
  std::vector<const RooflinePoint*> points_;  ///< For the selected memory level.
  QComboBox* level_;
};

}  // namespace stallscope
