#include "core/analysis/tables/raw_metrics.h"

#include <algorithm>

#include "core/vendor/nvidia/metric_units.h"

namespace stallscope {

std::vector<RawMetric> collectRawMetrics(const Launch& launch) {
  const MetricStore& store = launch.metrics;
  std::vector<RawMetric> metrics;
  for (const auto& [id, text] : store.getTexts()) {
    if (!text.empty() && !store.getValue(id).isNumber())
      metrics.push_back({.name = getMetricName(id), .text = text});
  }
  for (std::size_t slot = 0; slot < store.getValues().size(); ++slot) {
    const std::string_view name = store.getLayout()->getNames()[slot];
    if (!store.getValues()[slot].isNotCollected())
      metrics.push_back({name, store.getValues()[slot], "", inferMetricUnit(name)});
  }
  std::sort(metrics.begin(), metrics.end(),
            [](const RawMetric& a, const RawMetric& b) { return a.name < b.name; });
  return metrics;
}

}  // namespace stallscope
