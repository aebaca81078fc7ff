#include "core/analysis/charts/launch_charts.h"

namespace stallscope {

LaunchCharts buildLaunchCharts(const Launch& launch, const Config& config) {
  return {buildRoofline(makeInMemoryReport("", "", {launch}), 0, config),
          computeActivityOverTime(launch, config), buildMemoryDiagram(launch, config)};
}

}  // namespace stallscope
