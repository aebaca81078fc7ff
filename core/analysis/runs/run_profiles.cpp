#include "core/analysis/runs/run_profiles.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include "core/analysis/application/listed_report.h"
#include "core/analysis/application/weighted_plans.h"
#include "core/analysis/runs/profile_command.h"
#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/metrics/launch_scope.h"
#include "core/source/kernel_name_matching.h"

namespace stallscope {
namespace {

class RunKernelIndex {
 public:
  explicit RunKernelIndex(const std::vector<RunKernel>& kernels) {
    for (std::size_t i = 0; i < kernels.size(); ++i) {
      byName_.emplace(kernels[i].kernel, i);
      ParsedKernelName spelling = parseKernelName(kernels[i].kernel);
      byFunction_[spelling.function].emplace_back(std::move(spelling), i);
    }
  }

  std::optional<std::size_t> findExact(const std::string& kernel) const {
    const auto found = byName_.find(kernel);
    return found == byName_.end() ? std::nullopt : std::optional(found->second);
  }

  /// Empty unless exactly one kernel has the highest match score.
  std::optional<std::size_t> findBestMatch(const std::string& kernel) const {
    if (const std::optional<std::size_t> exact = findExact(kernel)) return exact;
    const ParsedKernelName spelling = parseKernelName(kernel);
    const auto candidates = byFunction_.find(spelling.function);
    if (candidates == byFunction_.end()) return {};
    std::optional<std::size_t> best;
    int bestScore = 0;
    for (const auto& [other, index] : candidates->second) {
      const int score = scoreKernelNameMatch(spelling, other);
      if (score == bestScore) best.reset();
      if (score > bestScore) best = index;
      bestScore = std::max(bestScore, score);
    }
    return best;
  }

 private:
  std::map<std::string_view, std::size_t> byName_;
  std::map<std::string, std::vector<std::pair<ParsedKernelName, std::size_t>>> byFunction_;
};

/// At least 1; not collected unless both are positive.
Value computeSymmetricRatio(Value a, Value b) {
  if (!(a > 0 && b > 0)) return {};
  return a > b ? a / b : b / a;
}

/// Of the launches that match a kernel, selects the one closest to its typical duration in the run.
void updateRepresentativeLaunch(KernelProfile& profile, const RunKernel& kernel,
                                const ReportPtr& report, std::size_t launch) {
  const auto computeDistance = [&](const Report& candidate, std::size_t index) {
    return computeSymmetricRatio(candidate.launches[index].durationNs, kernel.typicalNs)
        .getNumberOr(HUGE_VAL);
  };
  if (profile.report && (profile.isManual || computeDistance(*profile.report, profile.launch) <=
                                                 computeDistance(*report, launch)))
    return;
  profile.report = report;
  profile.launch = launch;
}

void attachByName(ProfiledRun& run, const RunKernelIndex& index, const ListedReport& listed) {
  const ReportPtr& report = listed.report;
  bool hasMatch = std::ranges::any_of(
      run.profiles, [&](const KernelProfile& profile) { return profile.report == report; });
  for (const KernelGroup& group : *listed.groups) {
    const std::optional<std::size_t> kernel = index.findBestMatch(group.kernel);
    if (!kernel) continue;
    hasMatch = true;
    for (const std::size_t launch : group.launches)
      updateRepresentativeLaunch(run.profiles[*kernel], run.summary->kernels[*kernel], report,
                                 launch);
  }
  if (!hasMatch) {
    run.notices.push_back(
        {"unattached_profile", i18n("No kernel name in {0} matches exactly one kernel of this run. "
                                    "If it is the same code, attach it manually.",
                                    getBaseName(report->path))});
  }
}

std::vector<Notice> collectMismatchWarnings(const RunKernel& kernel, const Run& run,
                                            const Launch& launch, const Config& config) {
  LaunchScope scope(launch, config);
  const double factor = scope.getLimit("run_mismatch");
  std::vector<Notice> warnings;
  if (computeSymmetricRatio(launch.durationNs, kernel.typicalNs) >= factor) {
    warnings.push_back(
        {"different_duration",
         i18n("The profiled launch of {0} took {1}, but a typical one of the run {2}. "
              "The input, build or clock may differ.",
              kernel.shortName, formatDuration(launch.durationNs),
              formatDuration(kernel.typicalNs))});
  }
  const Value typicalBlocks = computeExtentVolume(kernel.typicalShape.grid);
  if (const Value blocks = scope.getValue("grid_blocks");
      computeSymmetricRatio(blocks, typicalBlocks) >= factor) {
    warnings.push_back(
        {"different_grid",
         i18n("The profiled launch of {0} has {1} blocks, but a typical one of the run {2}.",
              kernel.shortName, formatNumber(blocks), formatNumber(typicalBlocks))});
  }
  // The two AMD tools name one device differently.
  if (launch.vendor != run.vendor || (run.vendor == Vendor::Nvidia && !run.device.empty() &&
                                      !launch.device.empty() && run.device != launch.device)) {
    warnings.push_back(
        {"different_device", i18n("{0} was profiled on another device than that of the run: {1}.",
                                  kernel.shortName, launch.device)});
  }
  return warnings;
}

}  // namespace

ProfiledRun attachProfiles(std::shared_ptr<const RunSummary> summary,
                           const std::vector<ReportPtr>& reports,
                           const std::vector<ProfileLink>& links, const Config& config,
                           const std::stop_token& stop) {
  const std::vector<RunKernel>& kernels = summary->kernels;
  const Run& run = *summary->run;
  const RunTime& time = summary->time;
  ProfiledRun result{
      std::move(summary), std::vector<KernelProfile>(kernels.size()), {}, run.notices};
  const RunKernelIndex index(kernels);
  std::vector<ListedReport> profiles;
  for (const ReportPtr& report : reports) {
    const ListedReport& listed = profiles.emplace_back(makeListedReport(report));
    for (const ProfileLink& link : links) {
      const std::optional<std::size_t> kernel = index.findExact(link.kernel);
      if (!kernel || link.path != report->path) continue;
      if (const auto launch = findMatchingLaunch(listed, link.profiledKernel, link.launch))
        result.profiles[*kernel] = {report, *launch, true};
    }
  }
  for (const ListedReport& listed : profiles) attachByName(result, index, listed);
  const std::vector<std::string> patterns = buildKernelPatterns(kernels);
  std::vector<WeightedKernel> weighted;
  for (std::size_t i = 0; i < kernels.size(); ++i) {
    KernelProfile& profile = result.profiles[i];
    if (!profile.report) {
      // A profiler replays a kernel on one GPU, where a collective waits for its peers forever.
      if (!kernels[i].isCommunication)
        profile.command = buildProfileCommand(kernels[i], i, patterns[i], run);
      continue;
    }
    profile.warnings = collectMismatchWarnings(
        kernels[i], run, profile.report->loadLaunch(profile.launch, LaunchParts::Counters, stop),
        config);
    weighted.push_back(
        {profile.report.get(), profile.launch, kernels[i].shortName, kernels[i].sharePct});
  }
  result.findings = rankWeightedFindings(weighted, config, stop);
  result.plans = rankWeightedPlans(weighted, config, stop);
  for (std::vector<ApplicationFinding>* entries : {&result.findings, &result.plans}) {
    for (ApplicationFinding& entry : *entries)
      entry.spanGainPct = entry.gainPct * time.getKernelFractionOfSpan();
  }
  return result;
}

}  // namespace stallscope
