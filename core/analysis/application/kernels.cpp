#include "core/analysis/application/kernels.h"

#include <re2/re2.h>

#include <algorithm>

#include "core/base/errors.h"
#include "core/base/weighted_median.h"
#include "core/expr/operators.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

std::size_t findTypicalLaunch(const Report& report, const KernelGroup& group) {
  const auto getSortKey = [&](std::size_t index) {
    return std::pair(-report.launches[index].durationNs.getNumberOr(0), index);
  };
  std::vector<std::size_t> launches = group.launches;
  return findWeightedMedian(
      std::span(launches),
      [&](std::size_t a, std::size_t b) { return getSortKey(a) < getSortKey(b); },
      [&](std::size_t index) { return report.launches[index].getTotalNs().getNumberOr(0); });
}

template <typename Filter>
std::vector<KernelGroup> groupFilteredLaunches(const Report& report, Filter selection) {
  std::vector<std::string> shortNames = makeShortKernelNames(report.kernels);
  std::vector<KernelGroup> groups;
  groups.reserve(report.kernels.size());
  for (std::size_t i = 0; i < report.kernels.size(); ++i)
    groups.push_back({report.kernels[i], std::move(shortNames[i])});
  Value total;
  for (std::size_t index = 0; index < report.launches.size(); ++index) {
    const Value duration = report.launches[index].getTotalNs();
    total = applyBinary(Op::Total, total, duration);
    if (!selection(index)) continue;
    KernelGroup& group = groups[report.launches[index].kernel];
    group.launches.push_back(index);
    group.invocationCount += report.launches[index].invocationCount;
    group.totalNs = applyBinary(Op::Total, group.totalNs, duration);
  }
  std::erase_if(groups, [](const KernelGroup& group) { return group.launches.empty(); });
  for (KernelGroup& group : groups) {
    group.sharePct = 100 * group.totalNs / total;
    group.typicalLaunch = findTypicalLaunch(report, group);
  }
  std::stable_sort(groups.begin(), groups.end(), [](const KernelGroup& a, const KernelGroup& b) {
    return a.totalNs.getNumberOr(-1) > b.totalNs.getNumberOr(-1);
  });
  return groups;
}

}  // namespace

std::vector<KernelGroup> groupLaunchesByKernel(const Report& report,
                                               const std::vector<std::size_t>& launches) {
  std::vector<bool> selection(report.launches.size());
  for (const std::size_t launch : launches) selection[launch] = true;
  return groupFilteredLaunches(report,
                               [&](std::size_t launch) -> bool { return selection[launch]; });
}

std::vector<KernelGroup> groupLaunchesByKernel(const Report& report) {
  return groupFilteredLaunches(report, [](std::size_t) { return true; });
}

std::vector<std::size_t> findLaunchesByRegex(const Report& report, const std::string& regex) {
  const RE2 pattern(regex, RE2::Quiet);
  if (!pattern.ok()) throw InputError("--kernel", "", pattern.error());
  std::vector<bool> matches;
  matches.reserve(report.kernels.size());
  for (const std::string& kernel : report.kernels)
    matches.push_back(RE2::PartialMatch(kernel, pattern));
  std::vector<std::size_t> launches;
  for (std::size_t index = 0; index < report.launches.size(); ++index) {
    if (matches[report.launches[index].kernel]) launches.push_back(index);
  }
  return launches;
}

std::vector<KernelInFile> summarizeKernelAcrossFiles(const std::vector<ReportPtr>& reports,
                                                     const std::string& kernel) {
  std::vector<KernelInFile> files;
  for (const ReportPtr& report : reports) {
    KernelInFile file{report->path};
    const auto selection =
        static_cast<std::size_t>(std::find(report->kernels.begin(), report->kernels.end(), kernel) -
                                 report->kernels.begin());
    for (const LaunchSummary& launch : report->launches) {
      if (launch.kernel != selection) continue;
      file.launchCount += launch.invocationCount;
      if (launch.durationNs.isNumber()) file.timedLaunchCount += launch.invocationCount;
      file.totalNs = applyBinary(Op::Total, file.totalNs, launch.getTotalNs());
    }
    files.push_back(std::move(file));
  }
  return files;
}

}  // namespace stallscope
