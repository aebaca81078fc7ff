#include "core/analysis/launch/analysis.h"

#include <algorithm>

#include "core/analysis/launch/launch_findings.h"
#include "core/analysis/launch/stall_tree.h"
#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/config/yaml/documents.h"
#include "core/metrics/explain.h"
#include "core/metrics/providers.h"
#include "core/profile/lines/line_causes.h"
#include "core/profile/patterns/code_facts.h"

namespace stallscope {
namespace {

std::optional<SourceLines> buildLabeledSourceLines(LaunchScope& scope, bool rollUpInlined) {
  const Launch& launch = scope.getLaunch();
  if (!launch.samples) return std::nullopt;
  SourceLines source = aggregateSourceLines(*launch.program, *launch.samples, rollUpInlined);
  if (source.lines.empty()) return std::nullopt;
  for (SampledReason& reason : source.reasons)
    reason.label = getStallReasonLabel(scope.getVendorConfig(), reason.id);
  addLineCauses(source, *launch.program, scope.getCodeProfile().causes, rollUpInlined);
  return source;
}

/// A profiler that fails to read the counters can report those of the previous launch. The
/// per-instruction counts come from a separate pass, so their sum then differs from the counter.
bool hasStaleCounters(const LaunchScope& scope) {
  static const MetricId byCounter = internMetricName("smsp__inst_executed.sum");
  static const MetricId byInstruction = internMetricName("inst_executed");
  const Launch& launch = scope.getLaunch();
  const Report* report = scope.getReport();
  if (report == nullptr || launch.index == 0 || launch.index >= report->launches.size())
    return false;
  const auto isEqual = [](Value a, Value b) { return (a - b).getNumberOr(1) == 0; };
  const std::size_t before = launch.index - 1;
  const Value counted = launch.metrics.getValue(byCounter);
  if (report->getKernelName(before) == launch.kernel ||
      !isEqual(report->launches[before].durationNs, launch.durationNs) ||
      (counted - launch.metrics.getValue(byInstruction)).getNumberOr(0) == 0)
    return false;
  return isEqual(report->loadLaunch(before, LaunchParts::Counters).metrics.getValue(byCounter),
                 counted);
}

void addNoticesAndMissingData(LaunchScope& scope, Analysis& analysis) {
  for (const ConditionalText& check : scope.getVendorConfig().checks) {
    if (scope.isConditionTrue(check.when))
      analysis.notices.push_back({check.id, expandTextTemplate(scope, check.text)});
  }
  for (const ConditionalText& requirement : scope.getVendorConfig().needs) {
    if (scope.isConditionTrue(requirement.when))
      analysis.missing.push_back(describeMissingData(scope, requirement));
  }
  for (const Missing& missing : analysis.imbalance.missing) {
    if (!missing.command.empty()) analysis.missing.push_back(missing);
  }
}

}  // namespace

Analysis analyzeLaunch(const Report& report, const Launch& launch, const Config& config,
                       const AnalysisOptions& options) {
  LaunchScope scope(report, launch, config);
  return analyzeLaunch(scope, options);
}

Analysis analyzeLaunch(LaunchScope& scope, const AnalysisOptions& options) {
  const Launch& launch = scope.getLaunch();
  Analysis analysis{launch.index,      launch.vendor,  launch.kernel,      launch.device,
                    launch.durationNs, launch.notices, computeBound(scope)};
  if (launch.failed) return analysis;
  if (hasStaleCounters(scope)) {
    analysis.bound = {};
    analysis.notices.push_back(
        {"repeated_counters", i18n("The duration and the instruction count repeat those of the "
                                   "launch before, which ran another kernel. "
                                   "The counters are probably not this launch's own, so it is not "
                                   "analyzed. Profile it again.")});
    return analysis;
  }
  analysis.shape = getLaunchShape(scope);
  throwIfStopped(options.stop);
  analysis.imbalance = computeImbalance(scope);
  analysis.overview =
      buildEvidence(scope, scope.getVendorConfig().getList("overview"), options.explain);
  std::erase_if(analysis.overview, [](const Evidence& metric) { return !metric.value.isNumber(); });
  throwIfStopped(options.stop);
  if (!options.isBrief) analysis.source = buildLabeledSourceLines(scope, options.rollUpInlined);
  throwIfStopped(options.stop);
  analysis.tree = buildStallTree(scope, analysis.source ? &*analysis.source : nullptr, options,
                                 analysis.suppressedRules);
  if (analysis.source)
    analysis.hotLoop = describeHotLoop(scope.getCodeFacts().getCode(), options.rollUpInlined);
  if (launch.samples) {
    const CodeProfile& code = scope.getCodeProfile();
    analysis.notices.insert(analysis.notices.end(), code.notices.begin(), code.notices.end());
  }
  analysis.treeNote = formatStallTreeNote(scope);
  throwIfStopped(options.stop);
  addFindings(scope, options, analysis);
  throwIfStopped(options.stop);
  addNoticesAndMissingData(scope, analysis);
  if (options.isBrief) {
    analysis.tree.reset();
    analysis.imbalance = {};
  }
  return analysis;
}

std::string explainEmptyFindings(const Analysis& analysis) {
  const bool lacksStalls =
      std::any_of(analysis.missing.begin(), analysis.missing.end(),
                  [](const Missing& missing) { return missing.neededFor == "stall_tree"; });
  return lacksStalls || analysis.bound.kind == BoundKind::Unknown
             ? i18n("Too little was measured to give advice.")
             : i18n("The counters point to no change that would be worth your time.");
}

const Finding* findImbalanceCause(const Analysis& analysis) {
  const std::string rule(RequiredId<IdKind::Rule>("imbalance").getId());
  const auto isImbalance = [&](const Finding& finding) {
    return finding.rule == rule || std::ranges::contains(finding.mergedRules, rule);
  };
  if (const auto found = std::ranges::find_if(analysis.findings, isImbalance);
      found != analysis.findings.end())
    return &*found;
  const auto suggestion = std::ranges::find_if(analysis.suggestions, isImbalance);
  if (suggestion == analysis.suggestions.end()) return nullptr;
  // Equal blocks would gain nothing, so a partial wave is what leaves SMs idle.
  const auto partialWave = std::ranges::find(analysis.findings, "waves", &Finding::chart);
  return partialWave != analysis.findings.end() ? &*partialWave : &*suggestion;
}

}  // namespace stallscope
