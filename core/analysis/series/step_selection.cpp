#include "core/analysis/series/step_selection.h"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include "core/source/kernel_names.h"

namespace stallscope {

std::size_t selectStepLaunch(const std::vector<KernelGroup>& groups,
                             const std::string& previousKernel) {
  auto group = std::ranges::find(groups, previousKernel, &KernelGroup::kernel);
  if (group == groups.end())
    group =
        std::ranges::find(groups, extractFunctionName(previousKernel),
                          [](const KernelGroup& item) { return extractFunctionName(item.kernel); });
  return (group != groups.end() ? *group : groups.front()).typicalLaunch;
}

std::optional<std::size_t> findNextStepLaunch(const std::vector<KernelGroup>& groups,
                                              const Report& previous,
                                              const std::string& previousKernel, bool allowRename) {
  const auto same = std::ranges::find(groups, previousKernel, &KernelGroup::kernel);
  if (same != groups.end()) return same->typicalLaunch;
  // A kernel that ran beside `previousKernel` is not a version of it.
  const std::set<std::string_view> previousKernels(previous.kernels.begin(),
                                                   previous.kernels.end());
  const auto isNew = [&](const KernelGroup& group) {
    return !previousKernels.contains(group.kernel);
  };
  const auto sameFunction = std::ranges::find_if(groups, [&](const KernelGroup& group) {
    return isNew(group) && extractFunctionName(group.kernel) == extractFunctionName(previousKernel);
  });
  if (sameFunction != groups.end()) return sameFunction->typicalLaunch;
  if (allowRename && isNew(groups.front()) && std::ranges::count_if(groups, isNew) == 1)
    return groups.front().typicalLaunch;
  return std::nullopt;
}

std::vector<std::size_t> selectStepsWithinReport(const std::vector<KernelGroup>& groups) {
  if (groups.size() == 1) return groups.front().launches;
  std::map<std::size_t, std::size_t> byFirstLaunch;
  for (const KernelGroup& group : groups)
    byFirstLaunch[group.launches.front()] = group.typicalLaunch;
  std::vector<std::size_t> launches;
  launches.reserve(groups.size());
  for (const auto& entry : byFirstLaunch) launches.push_back(entry.second);
  return launches;
}

}  // namespace stallscope
