#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <memory>
#include "core/config/config.h"
#include "core/config/vendor_config/vendor_config.h"
#include "core/expr/evaluate.h"
#include "core/metrics/provider_results.h"
#include "core/model/report.h"

namespace stallscope {

class CodeFacts;
struct CodeProfile;

/// Resolves formula names for one launch: quantities, then raw metrics, then provider values. Each
/// is computed lazily, and is independent of the lookup order.
class LaunchScope : public Scope {
 public:
  /// All arguments must outlive the scope. Of `report`, only the kernel names are read.
  LaunchScope(const Report& report, const Launch& launch, const Config& config);
  /// For a launch without a report; values that depend on the report are not collected.
  LaunchScope(const Launch& launch, const Config& config);

  Value lookup(MetricId name) override;
  std::string getText(MetricId name) override;
  /// For a name constructed at run time.
  Value lookupByName(std::string_view name) { return lookup(internMetricName(name)); }
  Value getValue(QuantityId id) { return lookup(id.getMetricId()); }
  Value getValue(const Formula& formula) { return evaluate(formula.expression, *this); }
  double getLimit(RequiredId<IdKind::Limit> id) { return lookup(id.getMetricId()).getNumber(); }
  bool isConditionTrue(const Formula& condition) { return getValue(condition).isTrue(); }
  /// Also true if no condition is given.
  bool passesCondition(const Formula& condition) {
    return !condition.isSpecified() || isConditionTrue(condition);
  }

  /// Null unless a provider gives that name for this launch.
  const DerivedValue* findDerivedValue(MetricId name);

  const Launch& getLaunch() const { return launch_; }
  const VendorConfig& getVendorConfig() const { return vendorConfig_; }
  /// Null if constructed without a report.
  const Report* getReport() const { return report_; }

  /// The entry of the GPU list in use; null if none matches.
  const GpuDef* getGpu() { return runProvider(ProviderKind::Gpu).gpu; }
  const StallShares& getStalls() { return runProvider(ProviderKind::Stalls).stalls; }
  const UnitLoads& getUnitLoads() { return runProvider(ProviderKind::Units).units; }
  const UnitSpreads& getUnitSpreads() { return runProvider(ProviderKind::Spreads).spreads; }
  /// The launch's instructions, loops and causes.
  const CodeProfile& getCodeProfile();
  CodeFacts& getCodeFacts();

 private:
  /// The values computed with a given number of providers visible.
  struct Cache {
    std::vector<std::optional<Value>> quantities;
    std::map<MetricId, std::string> texts;
  };

  const ProviderResults& runProvider(ProviderKind subject);

  const Report* report_ = nullptr;
  const Launch& launch_;
  const VendorConfig& vendorConfig_;
  ProviderResults providerResults_;
  std::shared_ptr<const CodeProfile> code_;
  std::shared_ptr<CodeFacts> codeFacts_;
  std::array<bool, kProviderKindCount> hasRun_{};
  /// A provider can read only earlier providers, which prevents dependency cycles.
  std::size_t visibleProviderCount_ = kProviderKindCount;
  std::array<Cache, kProviderKindCount + 1> caches_;
};

}  // namespace stallscope
