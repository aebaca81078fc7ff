#include "app/gui/state/retained_launch.h"

#include "core/base/errors.h"

namespace stallscope {
const KernelGroup& RetainedLaunch::getGroup() const {
  return *findKernelGroup(listed, getReport()->getKernelName(launch->index));
}

std::shared_ptr<const Launch> RetainedLaunch::loadFullOrCounters(const std::stop_token& stop) const
    try {
  return full->load(stop);
} catch (const InputError&) {
  return launch;
}

bool RetainedLaunch::isSameLaunch(const RetainedLaunch& other) const {
  return launch && other.launch && getReport()->loader == other.getReport()->loader &&
         launch->index == other.launch->index;
}

RetainedLaunch retainLaunch(const ListedReport& listed, std::size_t launch) {
  return {listed,
          std::make_shared<const Launch>(listed.report->loadLaunch(launch, LaunchParts::Counters)),
          std::make_shared<LazyFullLaunch>(listed.report, launch)};
}

RetainedLaunch retainMeasurement(const Measurement& measurement) {
  return {measurement.listed, measurement.launch,
          std::make_shared<LazyFullLaunch>(measurement.launch)};
}

}  // namespace stallscope
