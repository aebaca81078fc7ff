#include "core/history/report_versions.h"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/errors.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

/// The kernels of `listed` that `other` lacks.
std::vector<const KernelGroup*> listExclusiveKernels(const ListedReport& listed,
                                                     const ListedReport& other) {
  std::set<std::string_view> otherKernels;
  for (const KernelGroup& group : *other.groups) otherKernels.insert(group.kernel);
  std::vector<const KernelGroup*> exclusive;
  for (const KernelGroup& group : *listed.groups) {
    if (!otherKernels.contains(group.kernel)) exclusive.push_back(&group);
  }
  return exclusive;
}

/// Tuning changes the template arguments of a kernel, or renames it and nothing else.
const KernelGroup* findReplacementKernel(const std::string& kernel,
                                         std::vector<const KernelGroup*> removed,
                                         std::vector<const KernelGroup*> added) {
  if (removed.size() == 1 && added.size() == 1) return added.front();
  const auto isOtherFunction = [function = extractFunctionName(kernel)](const KernelGroup* group) {
    return extractFunctionName(group->kernel) != function;
  };
  std::erase_if(removed, isOtherFunction);
  std::erase_if(added, isOtherFunction);
  return removed.size() == 1 && added.size() == 1 ? added.front() : nullptr;
}

/// Whether `stored` has attached data that `reloaded` lacks.
bool hasMoreAttachedData(const Launch& stored, const Launch& reloaded) {
  return (stored.samples && !reloaded.samples) || (stored.program && !reloaded.program) ||
         (stored.residency && !reloaded.residency) ||
         stored.perUnit.size() > reloaded.perUnit.size();
}

}  // namespace

bool isTruncatedReport(const Report& report) {
  return std::ranges::any_of(report.notices, [](const Notice& notice) {
    return notice.code == "truncated" || notice.code == "damaged";
  });
}

VersionChange compareVersions(const Measurement& earlier, const Report& report) {
  if (isTruncatedReport(report)) return VersionChange::Incomplete;
  const Report& before = earlier.getReport();
  for (std::size_t index = 0; index < std::min(before.launches.size(), report.launches.size());
       ++index) {
    if (before.getKernelName(index) != report.getKernelName(index) ||
        (before.launches[index].durationNs - report.launches[index].durationNs).isTrue())
      return VersionChange::Replaced;
  }
  if (earlier.launch->index >= report.launches.size()) return VersionChange::Incomplete;
  const Launch launch = report.loadLaunch(earlier.launch->index, LaunchParts::Counters);
  if (!isSameMeasurement(*earlier.launch, launch)) return VersionChange::Replaced;
  const std::pair sizeBefore(before.launches.size(), countCounters(*earlier.launch));
  const std::pair sizeAfter(report.launches.size(), countCounters(launch));
  return sizeAfter == sizeBefore  ? VersionChange::None
         : sizeAfter < sizeBefore ? VersionChange::Incomplete
                                  : VersionChange::Extended;
}

std::optional<std::size_t> findCounterpartLaunch(const ListedReport& before,
                                                 std::size_t launchIndex,
                                                 const ListedReport& after) {
  const std::string& kernel = before.report->getKernelName(launchIndex);
  const std::vector<const KernelGroup*> removed = listExclusiveKernels(before, after);
  const KernelGroup* group = findKernelGroup(after, kernel);
  const bool isRenamed = group == nullptr;
  if (isRenamed)
    group = findReplacementKernel(kernel, removed, listExclusiveKernels(after, before));
  if (group == nullptr) return {};
  // Another kernel on another GPU is another program.
  if (isRenamed && before.report->getDeviceName(launchIndex) !=
                       after.report->getDeviceName(group->typicalLaunch))
    return {};
  const std::vector<std::size_t>& launches = findKernelGroup(before, kernel)->launches;
  const auto invocation =
      static_cast<std::size_t>(std::ranges::find(launches, launchIndex) - launches.begin());
  if (invocation < group->launches.size()) return group->launches[invocation];
  // If other kernels are missing too, the profiler has not reached this invocation yet.
  if (!isRenamed && !removed.empty()) return {};
  return group->typicalLaunch;
}

Measurement rebindMeasurement(const Measurement& measurement, const ListedReport& listed) try {
  const Launch& stored = *measurement.launch;
  const Report& report = *listed.report;
  if (listed.report == measurement.listed.report || stored.index >= report.launches.size() ||
      (report.launches[stored.index].durationNs - stored.durationNs).isTrue())
    return measurement;
  const Measurement reloaded = loadMeasurement(listed, stored.index);
  const bool isSame = computeMeasurementId(report.path, *reloaded.launch) ==
                      computeMeasurementId(measurement.getReport().path, stored);
  return isSame && !hasMoreAttachedData(stored, *reloaded.launch) ? reloaded : measurement;
} catch (const InputError&) {
  return measurement;  // The file has changed again.
}

}  // namespace stallscope
