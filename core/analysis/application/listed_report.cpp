#include "core/analysis/application/listed_report.h"

#include <algorithm>

namespace stallscope {

ListedReport makeListedReport(const ReportPtr& report) {
  return {report, std::make_shared<const std::vector<KernelGroup>>(groupLaunchesByKernel(*report))};
}

const KernelGroup* findKernelGroup(const ListedReport& listed, const std::string& kernel) {
  const auto found = std::find_if(listed.groups->begin(), listed.groups->end(),
                                  [&](const KernelGroup& group) { return group.kernel == kernel; });
  return found == listed.groups->end() ? nullptr : &*found;
}

std::optional<std::size_t> findMatchingLaunch(const ListedReport& listed, const std::string& kernel,
                                              std::size_t index) {
  if (index < listed.report->launches.size() && listed.report->getKernelName(index) == kernel)
    return index;
  const KernelGroup* group = findKernelGroup(listed, kernel);
  return group != nullptr ? std::optional(group->typicalLaunch) : std::nullopt;
}

}  // namespace stallscope
