#pragma once

#include <QBoxLayout>
#include <QWidget>
#include <vector>

#include "core/analysis/launch/analysis.h"
#include "core/metrics/evidence.h"
#include "widgets/bottlenecks/verdict_view.h"
#include "widgets/charts/bar_chart.h"
#include "widgets/charts/resource_chart.h"
#include "widgets/utilization/memory_chart.h"
#include "widgets/utilization/occupancy_chart.h"

namespace stallscope {

/// The charts that support the verdict. Each has the object name that findings refer to it by.
class UtilizationView : public QWidget {
  Q_OBJECT

 public:
  UtilizationView();
  /// `baseline` is of the same vendor, or null.
  void setBound(const Analysis& analysis, const Analysis* baseline);
  MemoryChart& getMemoryChart() { return *memory_; }
  OccupancyChart& getOccupancyChart() { return *occupancy_; }

 private:
  static void fillUnits(BarChart& chart, const std::vector<Share>& units,
                        const std::vector<Share>& baselineUnits, const Analysis& analysis);
  void fillTimeModel(const Analysis& analysis, const Analysis* baseline);
  void fillIssueSlots(const Analysis& analysis, const std::vector<Share>& baselineSlots);

  VerdictView* verdict_;
  ResourceChart* timeModel_;
  BarChart* computeUnits_;
  BarChart* memoryUnits_;
  QBoxLayout* unitsLayout_;
  BarChart* issueSlots_;
  MemoryChart* memory_;
  OccupancyChart* occupancy_;
};

}  // namespace stallscope
