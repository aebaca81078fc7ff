#pragma once

#include <optional>
#include "core/analysis/charts/limit_charts.h"
#include "core/metrics/evidence.h"
#include "widgets/charts/chart_card.h"

namespace stallscope {

/// Requests, bytes and hit rates between the levels of memory, colored by utilization.
class MemoryChart : public ChartCard {
  Q_OBJECT

 public:
  MemoryChart();
  void setDiagram(const OrMissing<MemoryDiagram>& diagram,
                  const std::optional<MemoryDiagram>& baseline);
  ChartData getChartData() const override;

 private:
  MemoryDiagram diagram_;
  MemoryDiagram baseline_;  ///< Empty without a baseline.
};

}  // namespace stallscope
