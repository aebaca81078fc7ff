#include "core/analysis/application/overview.h"

#include <algorithm>
#include <map>

#include "core/analysis/application/sampling.h"
#include "core/analysis/launch/time_split.h"
#include "core/base/parallel.h"
#include "core/metrics/launch_facts.h"
#include "core/metrics/providers.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxLaunchesInMix = 200;
constexpr std::size_t kMaxFindingsPerKernel = 3;
constexpr std::size_t kMaxApplicationFindings = 20;

std::map<std::string, Share> computeWeightedStallMix(const Report& report, const KernelGroup& group,
                                                     const Config& config,
                                                     const std::stop_token& stop) {
  std::map<std::string, Share> mix;
  double total = 0;
  for (const std::size_t index : sampleLaunchesEvenly(group.launches, kMaxLaunchesInMix)) {
    const Launch launch = report.loadLaunch(index, LaunchParts::Samples, stop);
    const double weight =
        group.totalNs > 0 ? report.launches[index].getTotalNs().getNumberOr(0) : 1;
    LaunchScope scope(launch, config);
    for (const Share& share : computeTimeSplit(scope)) {
      Share& sum = mix.try_emplace(share.id, Share{share.id, share.label, 0.0}).first->second;
      sum.percent = sum.percent + weight * share.percent.getNumberOr(0);
    }
    total += weight;
  }
  for (auto& entry : mix) entry.second.percent = entry.second.percent / total;
  return mix;
}

/// "issuing" first and "unknown" last; between them the stalls, by their time over all kernels.
std::vector<Share> computeStallMixOrder(const std::vector<KernelGroup>& groups,
                                        const std::vector<std::map<std::string, Share>>& mixes) {
  std::map<std::string, Share> overall;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (const auto& [id, share] : mixes[i]) {
      Share& sum = overall.try_emplace(id, Share{id, share.label, 0.0}).first->second;
      sum.percent = sum.percent + share.percent.getNumberOr(0) * groups[i].sharePct.getNumberOr(1);
    }
  }
  std::vector<Share> order;
  for (auto& entry : overall) {
    if (entry.second.percent > 0) order.push_back(std::move(entry.second));
  }
  const auto getSortKey = [](const Share& share) {
    return std::tuple(share.id != "issuing", share.id == "unknown", -share.percent.getNumber());
  };
  std::stable_sort(order.begin(), order.end(),
                   [&](const Share& a, const Share& b) { return getSortKey(a) < getSortKey(b); });
  return order;
}

}  // namespace

std::vector<ApplicationFinding> rankWeightedFindings(const std::vector<WeightedKernel>& kernels,
                                                     const Config& config,
                                                     const std::stop_token& stop,
                                                     const LaunchFindingsProvider& getFindings) {
  struct Ranked {
    ApplicationFinding entry;
    bool isSetupKernel = false;  ///< Initialization kernels rank last, regardless of their share.
  };
  std::vector<std::vector<Ranked>> findingsByKernel(kernels.size());
  parallelFor(
      kernels.size(),
      [&](std::size_t i) {
        const auto& [report, launch, shortName, sharePct] = kernels[i];
        const VendorConfig& vendorConfig = config.getVendorConfig(report->vendor);
        const std::string& name = report->getKernelName(launch);
        if (matchesPattern(name, vendorConfig.getPattern("runtime"))) return;
        std::vector<Finding> findings =
            getFindings
                ? getFindings(launch)
                : analyzeLaunch(*report, report->loadLaunch(launch, LaunchParts::Samples, stop),
                                config, {.explain = false})
                      .findings;
        for (Finding& finding : findings) {
          if (findingsByKernel[i].size() == kMaxFindingsPerKernel) break;
          const Value gain = finding.gain.percent * sharePct / 100;
          findingsByKernel[i].push_back(
              {{std::move(finding), shortName, launch, sharePct, gain, report->path},
               matchesPattern(name, vendorConfig.getPattern("setup"))});
        }
      },
      stop);
  std::vector<Ranked> ranked;
  for (auto& findings : findingsByKernel)
    std::move(findings.begin(), findings.end(), std::back_inserter(ranked));
  const auto getSortKey = [](const Ranked& item) {
    return std::tuple(item.entry.finding.isMeasurementWarning, !item.isSetupKernel,
                      item.entry.gainPct.getNumberOr(-1));
  };
  std::stable_sort(ranked.begin(), ranked.end(),
                   [&](const auto& a, const auto& b) { return getSortKey(a) > getSortKey(b); });
  std::vector<ApplicationFinding> best;
  for (Ranked& item : std::span(ranked).first(std::min(ranked.size(), kMaxApplicationFindings)))
    best.push_back(std::move(item.entry));
  return best;
}

std::vector<ApplicationFinding> collectApplicationFindings(
    const Report& report, const Config& config, const std::stop_token& stop,
    const LaunchFindingsProvider& getFindings) {
  std::vector<WeightedKernel> kernels;
  for (KernelGroup& group : groupLaunchesByKernel(report))
    kernels.push_back({&report, group.typicalLaunch, std::move(group.shortName), group.sharePct});
  return rankWeightedFindings(kernels, config, stop, getFindings);
}

std::vector<TimePart> computeKernelTimeParts(std::span<const KernelOverview> kernels) {
  std::vector<SplitTime> bars;
  bars.reserve(kernels.size());
  for (const KernelOverview& kernel : kernels) bars.push_back({kernel.group.totalNs, kernel.mix});
  return computeTimeParts(bars);
}

Overview buildOverview(const Report& report, const Config& config, const std::stop_token& stop) {
  std::vector<KernelGroup> groups = groupLaunchesByKernel(report);
  std::vector<std::map<std::string, Share>> mixes(groups.size());
  parallelFor(
      groups.size(),
      [&](std::size_t i) { mixes[i] = computeWeightedStallMix(report, groups[i], config, stop); },
      stop);
  const std::vector<Share> order = computeStallMixOrder(groups, mixes);
  Overview overview{.findings = collectApplicationFindings(report, config, stop)};
  for (std::size_t i = 0; i < groups.size(); ++i) {
    KernelOverview& kernel =
        overview.kernels.emplace_back(KernelOverview{std::move(groups[i]), order});
    for (Share& share : kernel.mix) {
      const auto entry = mixes[i].find(share.id);
      share.percent = entry != mixes[i].end() ? entry->second.percent : 0.0;
    }
  }
  return overview;
}

}  // namespace stallscope
