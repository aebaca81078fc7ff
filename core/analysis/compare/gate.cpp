#include "core/analysis/compare/gate.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "core/analysis/compare/compare.h"
#include "core/analysis/compare/compared_side.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

class GateScope : public Scope {
 public:
  GateScope(const ComparedLaunch& before, const ComparedLaunch& after, Value speedup,
            const Config& config)
      : before_(before.report, before.launch, config),
        after_(after.report, after.launch, config),
        speedup_(speedup) {}

  Value lookup(MetricId id) override {
    const std::string_view name = getMetricName(id);
    const std::size_t dot = name.find('.');
    const std::string_view family = name.substr(0, dot);
    const std::string_view member = dot == std::string_view::npos ? "" : name.substr(dot + 1);
    if (name == "speedup") return speedup_;
    if (family == "before") return before_.lookupByName(member);
    if (family == "after") return after_.lookupByName(member);
    if (family == "change")
      return computeChangePct(before_.lookupByName(member), after_.lookupByName(member));
    if (family != "new" && family != "resolved") return {};
    const bool isEvaluable = !evaluateRuleCondition(before_, member).isNotCollected() &&
                             !evaluateRuleCondition(after_, member).isNotCollected();
    if (!member.empty() && !isEvaluable) return {};
    const FindingChanges& changes = getFindingChanges();
    const std::vector<Finding>& findings = family == "new" ? changes.added : changes.resolved;
    return static_cast<double>(std::count_if(
        findings.begin(), findings.end(),
        [&](const Finding& finding) { return member.empty() || finding.rule == member; }));
  }

 private:
  struct FindingChanges {
    std::vector<Finding> added;
    std::vector<Finding> resolved;
  };

  const FindingChanges& getFindingChanges() {
    if (!findingChanges_) {
      const Analysis before = analyzeLaunch(before_, {.explain = false});
      const Analysis after = analyzeLaunch(after_, {.explain = false});
      findingChanges_ = FindingChanges{findAbsentFindings(after, {before, before_}),
                                       findAbsentFindings(before, {after, after_})};
    }
    return *findingChanges_;
  }

  std::optional<FindingChanges> findingChanges_;
  LaunchScope before_;
  LaunchScope after_;
  Value speedup_;
};

}  // namespace

GateSubject evaluateGates(std::span<const Expression> conditions, const Report& before,
                          const Report& after, const KernelChange& change, const Config& config) {
  const LaunchPair& pair = change.typicalLaunches;
  const Launch beforeLaunch = before.loadLaunch(pair.before);
  const Launch afterLaunch = after.loadLaunch(pair.after);
  GateSubject subject{fmt::format("launches {}:{}", pair.before, pair.after), afterLaunch.kernel,
                      pair, change.durations};
  if (change.durations.isDistribution()) {
    subject.name = fmt::format("{}, {} launches before and {} after, typical {}",
                               extractFunctionName(subject.kernel), change.durations.beforeCount,
                               change.durations.afterCount, subject.name);
  }
  GateScope scope({before, beforeLaunch}, {after, afterLaunch}, change.durations.speedup, config);
  for (const Expression& condition : conditions)
    subject.conditions.push_back(evaluate(condition, scope));
  return subject;
}

GateResult collectGateFailures(std::span<const std::string> expressions,
                               std::span<const GateSubject> subjects) {
  GateResult result;
  result.expression = expressions.size() == 1
                          ? expressions.front()
                          : fmt::format("({})", fmt::join(expressions, ") or ("));
  if (subjects.empty()) result.error = "--fail-if: there is no pair of launches to judge";
  for (const GateSubject& subject : subjects) {
    for (std::size_t gate = 0; gate < expressions.size(); ++gate) {
      if (subject.conditions[gate].isTrue())
        result.failures.push_back({expressions[gate], subject});
      if (subject.conditions[gate].isNumber() || !result.error.empty()) continue;
      result.error = fmt::format(
          "--fail-if: {}: '{}' reads a name that is unknown, not collected or undefined",
          subject.name, expressions[gate]);
    }
  }
  return result;
}

}  // namespace stallscope
