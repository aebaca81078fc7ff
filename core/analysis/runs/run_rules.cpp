#include "core/analysis/runs/run_rules.h"

#include <algorithm>
#include <ranges>
#include <string>
#include <utility>

#include "core/advice/finding_text.h"
#include "core/advice/rule_ranking.h"
#include "core/analysis/runs/run_values.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxEvaluatedRunKernels = 50;

void appendRunFindings(const Launch& values, const Config& config,
                       std::vector<RunFinding>& findings) {
  LaunchScope scope(values, config);
  std::vector<RuleMatch> matches = matchRules(scope, scope.getVendorConfig().runRules).matches;
  std::erase_if(matches, [&](const RuleMatch& match) {
    return !match.isIndicated || !scope.passesCondition(match.rule->finding);
  });
  for (RuleMatch& match : matches) {
    match.gain.percent = scope.getValue(match.rule->gain);
    match.sortKey = match.gain.percent.orElse(scope.getValue(match.rule->order));
  }
  sortRuleMatches(matches);
  for (const RuleMatch& match : matches)
    findings.push_back({describeRuleMatch(scope, match, false), values.kernel});
}

}  // namespace

std::vector<RunFinding> evaluateRunRules(const RunSummary& summary, const Config& config) {
  std::vector<RunFinding> findings;
  appendRunFindings(makeRunValues(summary), config, findings);
  for (const RunKernel& kernel : summary.kernels | std::views::take(kMaxEvaluatedRunKernels)) {
    if (!kernel.isCommunication)
      appendRunFindings(makeRunKernelValues(summary, kernel), config, findings);
  }
  std::ranges::stable_sort(findings, {}, [](const RunFinding& finding) {
    return std::pair(!finding.isMeasurementWarning, -finding.gain.percent.getNumberOr(0));
  });
  return findings;
}

}  // namespace stallscope
