#include "core/analysis/runs/straggler.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace stallscope {
namespace {

/// Two GPUs that are late equally often cause half each.
constexpr double kMinStragglerFraction = 0.6;

/// The leading `launches` that form one collective: they have one name, run on distinct GPUs, and
/// all overlap.
std::span<const CommunicationLaunch> takeCollective(std::span<const CommunicationLaunch> launches) {
  std::set<std::int32_t> gpus{launches.front().gpu};
  std::size_t count = 1;
  while (count < launches.size() && launches[count].name == launches.front().name &&
         launches[count].start < launches.front().end && gpus.insert(launches[count].gpu).second)
    ++count;
  return launches.first(count);
}

}  // namespace

std::optional<Straggler> findStraggler(const Run& run, TimeSpan window) {
  struct CausedWait {
    double allNs = 0;
    double ownNs = 0;
  };
  std::map<std::int32_t, CausedWait> waitByLastGpu;
  double totalNs = 0;
  for (std::span<const CommunicationLaunch> rest = run.tables->communication; !rest.empty();) {
    const std::span<const CommunicationLaunch> collective = takeCollective(rest);
    rest = rest.subspan(collective.size());
    const CommunicationLaunch last = std::ranges::max(collective, {}, &TimeSpan::start);
    if (collective.size() == 1 || last.start < window.start || last.start > window.end) continue;
    for (const CommunicationLaunch& launch : collective) {
      const auto waitNs = static_cast<double>(last.start - std::max(launch.start, window.start));
      waitByLastGpu.try_emplace(launch.gpu);
      waitByLastGpu[last.gpu].allNs += waitNs;
      if (launch.gpu == run.gpu) waitByLastGpu[last.gpu].ownNs += waitNs;
      totalNs += waitNs;
    }
  }
  for (const auto& [gpu, wait] : waitByLastGpu) {
    if (wait.allNs > kMinStragglerFraction * totalNs)
      return Straggler{gpu, wait.ownNs, wait.allNs / static_cast<double>(waitByLastGpu.size() - 1)};
  }
  return {};
}

}  // namespace stallscope
