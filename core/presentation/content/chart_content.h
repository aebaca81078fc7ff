#pragma once

#include <vector>
#include "core/analysis/application/overview.h"
#include "core/analysis/charts/limit_charts.h"
#include "core/analysis/charts/spread_charts.h"
#include "core/analysis/launch/analysis.h"
#include "core/presentation/page/page.h"

namespace stallscope {

// The GUI's charts, for a page that supports graphics.

void addUnitUtilization(DocumentPage& page, const Bound& bound);
void addMemoryTraffic(DocumentPage& page, const MemoryDiagram& diagram);
/// With `isPath`, the points are the steps of a series, and are joined.
void addRoofline(DocumentPage& page, const Roofline& roofline, bool isPath);
void addUnitValues(DocumentPage& page, const Imbalance& unit);
void addActivity(DocumentPage& page, const std::vector<TimeSeries>& series);
void addKernelTimes(DocumentPage& page, const std::vector<KernelOverview>& kernels);

}  // namespace stallscope
