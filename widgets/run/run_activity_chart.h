#pragma once

#include <optional>

#include "core/analysis/runs/run_time.h"
#include "widgets/charts/plot_card.h"

namespace stallscope {

/// How busy each lane of the GPU was over the whole run. Dragging selects an interval.
class RunActivityChart : public PlotCard {
  Q_OBJECT

 public:
  RunActivityChart();

  /// Dims the time outside `window`, which counts from the start of the run.
  void setActivity(const RunActivity& activity, TimeSpan window);
  ChartData getChartData() const override;

 signals:
  void intervalSelected(double fromNs, double toNs);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void addLane(ActivityLane lane, double baseline);
  void dimOutside(double fromNs, double toNs);
  double mapPixelToNs(QPointF pixel) const;

  RunActivity activity_;
  double nsPerUnit_ = 1;
  QCPItemRect* leadingShade_ = nullptr;
  QCPItemRect* trailingShade_ = nullptr;
  std::optional<QPointF> dragStart_;
};

}  // namespace stallscope
