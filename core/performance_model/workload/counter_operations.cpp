#include "core/performance_model/workload/counter_operations.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/base/strings.h"

namespace stallscope {
namespace {

template <typename... Sites>
constexpr SiteMask combineSites(Sites... sites) {
  return (SiteMask{0} | ... | toSiteMask(sites));
}

/// Without code, an operation belongs to every site that its type can have.
SiteMask getPossibleSites(OperationType type) {
  using enum SiteKind;
  constexpr std::array kSites = {combineSites(Overhead),
                                 combineSites(Arithmetic),
                                 combineSites(Arithmetic, Fp64),
                                 combineSites(Special),
                                 combineSites(Matrix),
                                 combineSites(Shuffles),
                                 combineSites(Barriers),
                                 combineSites(),
                                 combineSites(SharedLoads, Conflicts),
                                 combineSites(SharedStores, Conflicts),
                                 combineSites(Local),
                                 combineSites(GlobalLoads, NarrowLoads, Uncoalesced, Staging),
                                 combineSites(GlobalStores, Uncoalesced),
                                 combineSites(Atomics),
                                 combineSites(BulkCopies)};
  return kSites.at(std::to_underlying(type)) | toSiteMask(Divergent);
}

}  // namespace

std::vector<Operation> collectCounterOperations(LaunchScope& scope, double instructionCount,
                                                const Machine& machine) {
  static const std::vector<MetricId> names = [] {
    std::vector<MetricId> ids;
    for (const std::string_view type : splitWords(kOperationTypeIds))
      ids.push_back(internMetricName("executed." + std::string(type)));
    return ids;
  }();
  const auto readExcessFactor = [&](QuantityId percent) {
    constexpr double kMaxExcessPct = 97;
    return 100 / (100 - std::clamp(scope.getValue(percent).getNumberOr(0), 0.0, kMaxExcessPct));
  };
  const double activeThreadFraction = std::clamp(
      (scope.getValue("active_threads") / static_cast<double>(machine.warpSize)).getNumberOr(1),
      0.0, 1.0);
  std::vector<Operation> operations;
  double remainingCount = instructionCount;
  // Integer is the first type, so it comes last and takes the rest.
  for (std::size_t index = names.size(); index-- > 0;) {
    const auto type = static_cast<OperationType>(index);
    const double count = type == OperationType::Integer
                             ? remainingCount
                             : std::min(remainingCount, scope.lookup(names[index]).getNumberOr(0));
    if (count <= 0) continue;
    remainingCount -= count;
    Operation& operation = operations.emplace_back(makeTypicalOperation(type, count, machine));
    operation.sites = getPossibleSites(type);
    operation.activeThreadFraction = activeThreadFraction;
    if ((operation.sites & toSiteMask(SiteKind::Conflicts)) != 0)
      operation.traffic *= readExcessFactor("shared_conflict_share");
    if ((operation.sites & toSiteMask(SiteKind::Uncoalesced)) != 0)
      operation.traffic *= readExcessFactor("global_excess");
  }
  return operations;
}

}  // namespace stallscope
