#include "core/read/nvidia/common/nvidia_names.h"

#include <algorithm>
#include <numeric>

#include "core/base/i18n.h"
#include "core/base/strings.h"

namespace stallscope {
namespace {

/// A failed launch lists its counters, but none has a value.
bool areAllCountersMissing(const MetricStore& metrics) {
  const auto names = metrics.getLayout()->getNames();
  std::size_t counterCount = 0;
  for (std::size_t slot = 0; slot < names.size(); ++slot) {
    const std::string_view name = names[slot];
    const bool counter = contains(name, "__") && contains(name, ".") &&
                         !name.starts_with("device__") && !name.starts_with("launch__");
    if (counter && metrics.getValues()[slot].isNumber()) return false;
    counterCount += counter ? 1 : 0;
  }
  return counterCount > 1;
}

}  // namespace

void finalizeNvidiaLaunch(Launch& launch) {
  static const MetricId duration = internMetricName(kDurationMetric);

  static const MetricId device = internMetricName(kDeviceNameMetric);
  launch.durationNs = launch.metrics.getValue(duration);
  for (const std::string_view name : kDurationMetrics) {
    if (!launch.durationNs.isNumber()) launch.durationNs = launch.metrics.getValue(name);
  }
  if (launch.device.empty()) launch.device = launch.metrics.getText(device);
  launch.failed = launch.metrics.getLayout()->findSlot(duration) != MetricLayout::kNoSlot &&
                  !launch.durationNs.isNumber() && areAllCountersMissing(launch.metrics);
  if (launch.failed) {
    launch.notices.push_back(
        {"launch_failed",
         i18nLater(
             "The launch failed under the profiler, so nothing was measured. Fix the error that "
             "the profiler printed, then profile again.")});
  }
}

}  // namespace stallscope
