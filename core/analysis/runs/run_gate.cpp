#include "core/analysis/runs/run_gate.h"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "core/analysis/compare/compared_side.h"
#include "core/analysis/runs/run_values.h"
#include "core/base/strings.h"
#include "core/metrics/launch_scope.h"
#include "core/metrics/run_value_names.h"

namespace stallscope {
namespace {

/// Splits "after.idle_ns" into "after" and "idle_ns".
std::pair<std::string_view, std::string_view> splitGateName(MetricId id) {
  const std::string_view name = getMetricName(id);
  const std::size_t dot = name.find('.');
  return {name.substr(0, dot), dot == std::string_view::npos ? "" : name.substr(dot + 1)};
}

std::string toRunValueName(std::string_view member) {
  dropPrefix(member, "run.");
  return "run." + std::string(member);
}

class RunGateScope : public Scope {
 public:
  RunGateScope(const RunComparison& comparison, const Config& config)
      : comparison_(comparison),
        rules_(config.getVendorConfig(comparison.after->run->vendor).runRules),
        before_(makeRunValues(*comparison.before)),
        after_(makeRunValues(*comparison.after)) {
    before_.metrics.set("run.duration", comparison.durations.beforeNs);
    after_.metrics.set("run.duration", comparison.durations.afterNs);
  }

  Value lookup(MetricId id) override {
    const auto [family, member] = splitGateName(id);
    if (getMetricName(id) == "speedup") return comparison_.durations.speedup;
    if (family == "new")
      return countAbsentFindings(*comparison_.after, *comparison_.before, member);
    if (family == "resolved")
      return countAbsentFindings(*comparison_.before, *comparison_.after, member);
    const Value before = before_.metrics.getValue(toRunValueName(member));
    const Value after = after_.metrics.getValue(toRunValueName(member));
    if (family == "before") return before;
    if (family == "after") return after;
    return family == "change" ? computeChangePct(before, after) : Value();
  }

 private:
  /// Counts the findings of `from` that `other` lacks; only those of `rule` unless it is empty.
  Value countAbsentFindings(const RunSummary& from, const RunSummary& other,
                            std::string_view rule) const {
    if (!from.time.spanNs.isNumber() || !other.time.spanNs.isNumber() ||
        (!rule.empty() && !std::ranges::contains(rules_, rule, &RuleDef::id)))
      return {};
    return static_cast<double>(std::ranges::count_if(from.findings, [&](const RunFinding& finding) {
      return (rule.empty() || finding.rule == rule) &&
             std::ranges::none_of(other.findings, [&](const RunFinding& candidate) {
               return candidate.rule == finding.rule && candidate.kernel == finding.kernel;
             });
    }));
  }

  const RunComparison& comparison_;
  const std::vector<RuleDef>& rules_;
  Launch before_;
  Launch after_;
};

}  // namespace

GateSubject evaluateRunGates(std::span<const Expression> conditions,
                             const RunComparison& comparison, const Config& config) {
  GateSubject subject{
      .name = fmt::format("GPUs {}:{}", comparison.before->run->gpu, comparison.after->run->gpu),
      .durations = comparison.durations};
  RunGateScope scope(comparison, config);
  for (const Expression& condition : conditions)
    subject.conditions.push_back(evaluate(condition, scope));
  return subject;
}

bool readsRunValue(const Expression& condition) {
  return std::ranges::any_of(collectReferencedNames(condition), [](MetricId id) {
    const std::string_view member = splitGateName(id).second;
    // Launches have a quantity named sm_count too.
    return member != "sm_count" && findRunValueUnit(toRunValueName(member));
  });
}

}  // namespace stallscope
