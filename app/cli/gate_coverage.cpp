#include "app/cli/gate_coverage.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/analysis/application/kernels.h"
#include "core/analysis/application/report_completeness.h"
#include "core/base/errors.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

[[noreturn]] void throwIncompleteReport(const Report& report, const std::string& cause) {
  throw InputError(
      "--fail-if", report.path,
      cause + ", so the gate cannot be judged. --kernel or --launch limits it to what is there.");
}

/// Whether `after` is a proper prefix of `before`. A profiler that is killed between two launches
/// leaves such a file, and it is valid.
bool isLaunchPrefix(const Report& before, const Report& after) {
  if (after.launches.size() >= before.launches.size()) return false;
  for (std::size_t launch = 0; launch < after.launches.size(); ++launch) {
    if (before.getKernelName(launch) != after.getKernelName(launch)) return false;
  }
  return true;
}

}  // namespace

void requireGateCoverage(const Report& before, const Report& after,
                         const std::vector<std::size_t>& selected,
                         const std::vector<LaunchPair>& pairs, bool hasSelection) {
  if (hasSelection && pairs.size() == selected.size()) return;
  for (const Report* report : {&after, &before}) {
    if (hasMissingLaunches(*report))
      throwIncompleteReport(*report, "the report is cut short or damaged");
  }
  if (!isLaunchPrefix(before, after)) return;
  std::set<std::uint32_t> pairedKernels;
  for (const LaunchPair& pair : pairs) pairedKernels.insert(before.launches[pair.before].kernel);
  for (const std::size_t launch : selected) {
    if (pairedKernels.contains(before.launches[launch].kernel)) continue;
    throwIncompleteReport(after, fmt::format("the report ends before the first launch of {}",
                                             extractFunctionName(before.getKernelName(launch))));
  }
}

}  // namespace stallscope
