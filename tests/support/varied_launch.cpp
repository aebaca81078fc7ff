#include <fmt/format.h>

#include <random>

#include "tests/support/demo_launches.h"

namespace stallscope {

Launch makeVariedLaunch(const Launch& launch, std::size_t index, std::size_t metricCount) {
  thread_local std::shared_ptr<const MetricLayout> layout;
  thread_local std::vector<MetricId> layoutSource;
  const std::span<const MetricId> ids = launch.metrics.getLayout()->getIds();
  if (!layout || layout->size() != metricCount ||
      !std::equal(ids.begin(), ids.end(), layoutSource.begin(), layoutSource.end())) {
    const bool amd = launch.vendor == Vendor::Amd;
    auto newLayout = std::make_shared<MetricLayout>();
    for (std::size_t i = 0; i < metricCount; ++i) {
      newLayout->add(i < ids.size() ? ids[i]
                     : amd ? internMetricName(fmt::format("SYNTHETIC_{}_sum", i))
                           : internMetricName(fmt::format("lts__t_synthetic_counter_{}.sum", i)));
    }
    layout = newLayout;
    layoutSource.assign(ids.begin(), ids.end());
  }
  std::minstd_rand random(index + 1);
  std::vector<Value> values(metricCount);
  for (std::size_t i = 0; i < metricCount; ++i) {
    if (i >= ids.size()) {
      values[i] = static_cast<double>(random() >> (i % 31));
      continue;
    }
    values[i] = launch.metrics.getValues()[i];
    if (values[i] > 1e5 &&
        (layout->getNames()[i].ends_with("sum") || layout->getNames()[i].starts_with("SQ"))) {
      values[i] =
          std::round(values[i].getNumber() * (1 + static_cast<double>(random() % 1000) / 1e5));
    }
  }
  Launch varied = launch;
  varied.metrics = MetricStore(layout, std::move(values));
  for (const auto& [id, text] : launch.metrics.getTexts()) varied.metrics.setText(id, text);
  for (const auto& [id, series] : launch.metrics.getInstancedMetrics())
    varied.metrics.setInstances(id, series);
  varied.index = index;
  varied.durationNs = varied.metrics.getValue("gpu__time_duration.sum").orElse(launch.durationNs);
  varied.kernel.insert(std::min(varied.kernel.find('('), varied.kernel.size()),
                       fmt::format("<{}>", index % 50));
  return varied;
}

Launch makeLaunchWithSourceFile(const SourceFile& file) {
  Launch launch = makeDemoLaunches().front();
  SourceProfile source = extractSourceProfile(launch);
  source.files.front() = file;
  setCode(launch, source);
  return launch;
}

}  // namespace stallscope
