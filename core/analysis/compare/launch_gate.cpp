#include "core/analysis/compare/launch_gate.h"

#include <fmt/format.h>
#include <algorithm>
#include <optional>

#include "core/analysis/launch/analysis.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

class LaunchGateScope : public Scope {
 public:
  LaunchGateScope(const Report& report, const Launch& launch, const Config& config)
      : launch_(report, launch, config), config_(config) {}

  std::string getText(MetricId name) override { return launch_.getText(name); }
  Value lookup(MetricId id) override {
    constexpr std::string_view kPrefix = "finding.";
    const std::string_view name = getMetricName(id);
    if (!name.starts_with(kPrefix)) return launch_.lookup(id);
    const std::string_view rule = name.substr(kPrefix.size());
    if (!hasRule(Vendor::Nvidia, rule) && !hasRule(Vendor::Amd, rule)) return {};
    if (!analysis_) analysis_ = analyzeLaunch(launch_, {.explain = false, .isBrief = true});
    const auto finding = std::ranges::find(analysis_->findings, rule, &Finding::rule);
    if (finding == analysis_->findings.end()) return 0;
    return finding->gain.isExpected || finding->gain.isWithheld
               ? finding->gain.percent
               : finding->gain.percent.getNumberOr(0);
  }

 private:
  bool hasRule(Vendor vendor, std::string_view id) const {
    return std::ranges::contains(config_.getVendorConfig(vendor).rules, id, &RuleDef::id);
  }

  LaunchScope launch_;
  const Config& config_;
  std::optional<Analysis> analysis_;
};

}  // namespace

GateSubject evaluateLaunchGates(std::span<const Expression> conditions, const Report& report,
                                std::size_t index, const Config& config) {
  const Launch launch = report.loadLaunch(index);
  GateSubject subject{.name = fmt::format("{}, launch {} ({})", report.path, index,
                                          extractFunctionName(launch.kernel)),
                      .kernel = launch.kernel,
                      .launchIndex = index,
                      .path = report.path};
  LaunchGateScope scope(report, launch, config);
  for (const Expression& condition : conditions)
    subject.conditions.push_back(evaluate(condition, scope));
  return subject;
}

}  // namespace stallscope
