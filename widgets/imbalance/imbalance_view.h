#pragma once

#include <QComboBox>
#include <QString>
#include <QWidget>
#include <string>
#include <vector>

#include <QToolButton>
#include "core/advice/finding.h"
#include "core/analysis/launch/imbalance.h"
#include "core/metrics/evidence.h"
#include "widgets/common/controls.h"
#include "widgets/imbalance/activity_chart.h"
#include "widgets/imbalance/heat_map_chart.h"
#include "widgets/imbalance/range_chart.h"
#include "widgets/imbalance/residency_chart.h"
#include "widgets/imbalance/unit_bars_chart.h"
#include "widgets/imbalance/wave_chart.h"

namespace stallscope {

/// The load balance across the GPU's units, and the cause of any imbalance.
class ImbalanceView : public QWidget {
  Q_OBJECT

 public:
  ImbalanceView();

  /// setImbalance() emits unitSelected(), and setMetricNames() emits metricSelected().
  void setImbalance(const ImbalanceSet& imbalance);
  /// Null if no rule explains the imbalance.
  void setCause(const Finding* finding);
  void setMetricNames(const std::vector<std::string>& names);
  void setMetric(const OrMissing<MetricRange>& range);
  HeatMapChart& getHeatMapChart() { return *heatMap_; }
  WaveChart& getWaveChart() { return *waves_; }
  ActivityChart& getActivityChart() { return *activity_; }
  ResidencyChart& getResidencyChart() { return *residency_; }

 signals:
  /// The unit whose instances are drawn, and which the heat map should show.
  void unitSelected(const stallscope::Imbalance& unit);
  void metricSelected(const QString& metric);
  void findingRequested(const QString& rule);

 private:
  void showSelectedUnit();

  std::vector<Imbalance> measured_;  ///< The units that have a value for each instance.
  QString causeRule_;
  ElidedLabel* headline_;
  QToolButton* cause_;
  RangeChart* ranges_;
  UnitBarsChart* bars_;
  QComboBox* units_;
  ResidencyChart* residency_;
  HeatMapChart* heatMap_;
  WaveChart* waves_;
  ActivityChart* activity_;
  RangeChart* metric_;
  QComboBox* metrics_;
};

}  // namespace stallscope
