#include "core/model/report.h"

#include "core/base/errors.h"
#include "core/base/name_index.h"
#include "core/base/parallel.h"

namespace stallscope {
namespace {

class InMemoryLoader : public LaunchLoader {
 public:
  explicit InMemoryLoader(std::vector<Launch> launches) : launches_(std::move(launches)) {}
  Launch load(std::size_t index, LaunchParts /*parts*/,
              const std::stop_token& /*stop*/) const override {
    return launches_.at(index);
  }

 private:
  std::vector<Launch> launches_;
};

}  // namespace

MetricColumns LaunchLoader::loadColumns(std::span<const std::size_t> launches,
                                        std::span<const MetricId> metrics,
                                        const std::stop_token& stop) const {
  MetricColumns result(metrics.size(), std::vector<Value>(launches.size()));
  parallelFor(
      launches.size(),
      [&](std::size_t row) {
        const Launch launch = load(launches[row], LaunchParts::Counters, stop);
        for (std::size_t column = 0; column < metrics.size(); ++column) {
          result[column][row] = launch.metrics.getValue(metrics[column]);
        }
      },
      stop);
  return result;
}

Launch Report::loadLaunch(std::size_t index, LaunchParts parts, const std::stop_token& stop) const {
  throwIfStopped(stop);
  Launch result = loader->load(index, parts, stop);
  if (result.block == Extent{}) result.block = assumedBlock;
  if (const auto found = attachments.find(index); found != attachments.end()) {
    if (found->second.samples) {
      result.program = found->second.program;
      result.samples = found->second.samples;
    }
    for (const auto& [unit, values] : found->second.perUnit) result.perUnit[unit] = values;
    if (found->second.residency) result.residency = found->second.residency;
    const std::vector<Notice>& notices = found->second.notices;
    result.notices.insert(result.notices.end(), notices.begin(), notices.end());
  }
  return result;
}

Report makeInMemoryReport(std::string path, std::string format, std::vector<Launch> launches) {
  Report report{.path = std::move(path), .format = std::move(format)};
  NameIndex kernels;
  NameIndex devices;
  for (Launch& launch : launches) {
    launch.index = report.launches.size();
    report.vendor = launch.vendor;
    report.launches.push_back({kernels.add(launch.kernel, report.kernels),
                               devices.add(launch.device, report.devices), launch.durationNs, 0,
                               launch.invocationCount});
  }
  report.loader = std::make_shared<InMemoryLoader>(std::move(launches));
  return report;
}

}  // namespace stallscope
