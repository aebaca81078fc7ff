#pragma once

#include <vector>
#include "core/analysis/charts/limit_charts.h"
#include "core/analysis/charts/spread_charts.h"

namespace stallscope {

/// What the charts of one launch need beyond its analysis.
struct LaunchCharts {
  OrMissing<Roofline> roofline;  ///< With the points of this launch alone.
  OrMissing<std::vector<TimeSeries>> activity;
  OrMissing<MemoryDiagram> memory;
};

LaunchCharts buildLaunchCharts(const Launch& launch, const Config& config);

}  // namespace stallscope
