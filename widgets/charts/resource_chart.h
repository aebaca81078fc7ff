#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "widgets/charts/chart_card.h"
#include "widgets/common/difference.h"

namespace stallscope {

struct ResourceRow {
  QString label;
  std::vector<Value> timesNs;  ///< Parallel to ResourceTimes::columns.
  bool isTotal = false;        ///< The time of the kernel, not of a resource.
  Difference difference;       ///< From the baseline.
};

struct ResourceColumn {
  QString title;
  QString limiter;  ///< The label of the row to mark.
  QString limiterTag;
};

struct ResourceTimes {
  std::vector<ResourceColumn> columns;
  std::vector<ResourceRow> rows;
  QString note;
};

/// The time that each resource needs, as columns of bars on one scale.
class ResourceChart : public ChartCard {
  Q_OBJECT

 public:
  explicit ResourceChart(const char* id);
  void setTimes(ResourceTimes times);
  ChartData getChartData() const override;

 private:
  ResourceTimes times_;
};

}  // namespace stallscope
