#pragma once

#include <QColor>
#include <string>
#include <vector>
#include "core/analysis/launch/time_split.h"
#include "widgets/charts/bar_chart.h"

namespace stallscope {

/// The color of a stall reason, or of another TimePart, in every chart.
QColor getTimePartColor(const std::string& id);

std::vector<BarSeries> buildBarSeries(const std::vector<TimePart>& parts, const TimeScale& scale);

}  // namespace stallscope
