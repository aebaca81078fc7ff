#include "core/analysis/application/report_concatenation.h"

#include <map>

#include "core/analysis/application/kernels.h"
#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/base/name_index.h"

namespace stallscope {
namespace {

class ConcatenatedLoader : public LaunchLoader {
 public:
  explicit ConcatenatedLoader(const std::vector<ReportPtr>& reports) {
    std::size_t first = 0;
    for (const ReportPtr& report : reports) {
      byFirstLaunch_[first] = report;
      first += report->launches.size();
    }
  }

  Launch load(std::size_t index, LaunchParts parts, const std::stop_token& stop) const override {
    const auto part = std::prev(byFirstLaunch_.upper_bound(index));
    return part->second->loadLaunch(index - part->first, parts, stop);
  }

 private:
  std::map<std::size_t, ReportPtr> byFirstLaunch_;
};

/// The architecture and L2 channel count, which determine an AMD table's rows and channels.
std::pair<std::string, double> getGpuTableLayout(const Report& report) {
  if (report.vendor != Vendor::Amd || report.launches.empty()) return {};
  const Launch launch = report.loadLaunch(0, LaunchParts::Counters);
  return {std::string(launch.metrics.getText("$gpu_arch")),
          launch.metrics.getValue("$total_l2_chan").getNumberOr(0)};
}

}  // namespace

ReportPtr concatenateReports(const std::vector<ReportPtr>& reports) {
  if (reports.size() == 1) return reports.front();
  Report all{
      .path = reports.at(0)->path, .format = reports[0]->format, .vendor = reports[0]->vendor};
  const auto shape = getGpuTableLayout(*reports[0]);
  NameIndex kernels;
  NameIndex devices;
  for (const ReportPtr& report : reports) {
    if (report->vendor != all.vendor || getGpuTableLayout(*report) != shape) {
      throw InputError(
          report->path, "",
          i18n("is from another kind of GPU than {0}, so they share no table", all.path));
    }
    for (LaunchSummary launch : report->launches) {
      launch.kernel = kernels.add(report->kernels[launch.kernel], all.kernels);
      launch.device = devices.add(report->devices[launch.device], all.devices);
      all.launches.push_back(launch);
    }
  }
  all.loader = std::make_shared<ConcatenatedLoader>(reports);
  return std::make_shared<const Report>(std::move(all));
}

}  // namespace stallscope
