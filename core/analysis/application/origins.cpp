#include "core/analysis/application/origins.h"

#include <re2/re2.h>
#include <map>
#include <string_view>
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/expr/operators.h"

namespace stallscope {

namespace {

const std::string& getOriginName(const LaunchOrigin& origin, OriginKind kind) {
  return kind == OriginKind::Range     ? origin.range
         : kind == OriginKind::Process ? origin.process
                                       : origin.stream;
}

}  // namespace

std::vector<LaunchOrigin> loadLaunchOrigins(const Report& report, const std::stop_token& stop) {
  std::vector<LaunchOrigin> origins(report.launches.size());
  parallelFor(
      origins.size(), [&](std::size_t i) { origins[i] = report.loader->loadOrigin(i); }, stop);
  return origins;
}

void filterLaunchesByOrigin(const Report& report, const std::array<std::string, 3>& filters,
                            std::vector<std::size_t>& launches) {
  const RE2 range(filters[0], RE2::Quiet);
  const RE2 process(filters[1], RE2::Quiet);
  if (!range.ok()) throw InputError("--range", "", range.error());
  if (!process.ok()) throw InputError("--process", "", process.error());
  const std::vector<LaunchOrigin> origins = loadLaunchOrigins(report);
  std::erase_if(launches, [&](std::size_t launch) {
    const LaunchOrigin& origin = origins[launch];
    return !RE2::PartialMatch(origin.range, range) || !RE2::PartialMatch(origin.process, process) ||
           (!filters[2].empty() && origin.stream != filters[2]);
  });
}

OriginIndex buildOriginIndex(const Report& report, const std::stop_token& stop) {
  const std::vector<LaunchOrigin> origins = loadLaunchOrigins(report, stop);
  OriginIndex index;
  for (std::size_t kind = 0; kind < index.size(); ++kind) {
    std::vector<OriginGroup>& groups = index[kind];
    std::map<std::string_view, std::size_t> indexByName;
    for (std::size_t launch = 0; launch < origins.size(); ++launch) {
      const std::string& name = getOriginName(origins[launch], static_cast<OriginKind>(kind));
      const auto [entry, isNew] = indexByName.try_emplace(name, groups.size());
      if (isNew) groups.push_back({name});
      OriginGroup& group = groups[entry->second];
      group.launches.push_back(launch);
      group.totalNs = applyBinary(Op::Total, group.totalNs, report.launches[launch].getTotalNs());
    }
  }
  return index;
}

}  // namespace stallscope
