#include "core/analysis/compare/matching.h"

#include <algorithm>
#include <map>

#include "core/analysis/application/kernels.h"
#include "core/analysis/compare/compare.h"
#include "core/base/i18n.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxListedKernelNames = 5;

/// Pairs the groups whose key is the same and belongs to one group on each side, and removes them.
template <typename Key>
void pairGroups(std::vector<KernelGroup>& before, std::vector<KernelGroup>& after, Key getKey,
                Matching& matching) {
  std::map<std::string, std::pair<std::vector<KernelGroup*>, std::vector<KernelGroup*>>> byKey;
  for (KernelGroup& group : before) byKey[getKey(group)].first.push_back(&group);
  for (KernelGroup& group : after) byKey[getKey(group)].second.push_back(&group);
  for (auto& entry : byKey) {
    if (entry.second.first.size() != 1 || entry.second.second.size() != 1) continue;
    KernelGroup& baseline = *entry.second.first.front();
    KernelGroup& current = *entry.second.second.front();
    for (std::size_t i = 0; i < std::min(baseline.launches.size(), current.launches.size()); ++i) {
      matching.pairs.push_back({baseline.launches[i], current.launches[i]});
    }
    if (baseline.launches.size() != current.launches.size()) {
      matching.notices.push_back(
          {"unpaired_launches",
           i18n("{0} has {1} launches before and {2} after; the extra ones are in no pair.",
                current.shortName, baseline.launches.size(), current.launches.size())});
    }
    baseline.launches.clear();
    current.launches.clear();
  }
  for (std::vector<KernelGroup>* side : {&before, &after}) {
    std::erase_if(*side, [](const KernelGroup& group) { return group.launches.empty(); });
  }
}

void addUnmatchedKernelNotice(const std::vector<KernelGroup>& groups, const Report& report,
                              Matching& matching) {
  if (groups.empty()) return;
  std::string names;
  for (std::size_t i = 0; i < std::min(groups.size(), kMaxListedKernelNames); ++i)
    names += (i > 0 ? ", " : "") + groups[i].shortName;
  matching.notices.push_back(
      {"unmatched_kernels", i18n("Only in {0}: {1}.", report.path,
                                 groups.size() > kMaxListedKernelNames ? names + ", …" : names)});
}

}  // namespace

Matching matchLaunches(const Report& before, const Report& after) {
  std::vector<KernelGroup> baseline = groupLaunchesByKernel(before);
  std::vector<KernelGroup> current = groupLaunchesByKernel(after);
  Matching matching;
  pairGroups(baseline, current, [](const KernelGroup& group) { return group.kernel; }, matching);
  // Tuning changes template arguments and parameters, and exports spell them differently.
  pairGroups(
      baseline, current, [](const KernelGroup& group) { return extractFunctionName(group.kernel); },
      matching);
  if (matching.pairs.empty() && baseline.size() == 1 && current.size() == 1) {
    matching.notices.push_back(
        {"different_kernels", i18n("The names differ, but each side has one kernel: {0} → {1}.",
                                   baseline[0].shortName, current[0].shortName)});
    pairGroups(baseline, current, [](const KernelGroup&) { return std::string(); }, matching);
  }
  addUnmatchedKernelNotice(baseline, before, matching);
  addUnmatchedKernelNotice(current, after, matching);
  std::sort(matching.pairs.begin(), matching.pairs.end(),
            [](const LaunchPair& a, const LaunchPair& b) { return a.before < b.before; });
  return matching;
}

}  // namespace stallscope
