#include "core/metrics/launch_scope.h"

#include <utility>

#include "core/metrics/providers.h"
#include "core/profile/patterns/code_facts.h"
#include "core/vendor/amd/channels.h"

namespace stallscope {

LaunchScope::LaunchScope(const Launch& launch, const Config& config)
    : launch_(launch), vendorConfig_(config.getVendorConfig(launch.vendor)) {}

LaunchScope::LaunchScope(const Report& report, const Launch& launch, const Config& config)
    : LaunchScope(launch, config) {
  report_ = &report;
}

Value LaunchScope::lookup(MetricId name) {
  if (const QuantityDef* quantity = vendorConfig_.findQuantity(name)) {
    std::vector<std::optional<Value>>& all = caches_[visibleProviderCount_].quantities;
    all.resize(vendorConfig_.quantities.size());
    std::optional<Value>& cached = all[quantity - vendorConfig_.quantities.data()];
    if (!cached) cached = getValue(quantity->value);
    return *cached;
  }
  const Value raw = launch_.metrics.getValue(name);
  if (!raw.isNotCollected()) return raw;
  if (const DerivedValue* found = findDerivedValue(name)) return found->value;
  return launch_.vendor == Vendor::Amd ? sumChannels(launch_.metrics, name) : raw;
}

std::string LaunchScope::getText(MetricId name) {
  const QuantityDef* quantity = vendorConfig_.findQuantity(name);
  if (quantity == nullptr) return std::string(launch_.metrics.getText(name));
  const auto [cached, isNew] = caches_[visibleProviderCount_].texts.try_emplace(name);
  if (isNew) cached->second = evaluateText(quantity->value.expression, *this);
  return cached->second;
}

const DerivedValue* LaunchScope::findDerivedValue(MetricId name) {
  const DerivedNames* family = findDerivedFamily(name);
  if (family == nullptr || static_cast<std::size_t>(family->providerKind) >= visibleProviderCount_)
    return nullptr;
  if (family->providerKind == ProviderKind::Code && !launch_.program) return nullptr;
  const auto& values = runProvider(family->providerKind).values;
  if (const auto computeOne = getProvider(family->providerKind).computeOne;
      computeOne != nullptr && !values.contains(name))
    providerResults_.defineValue(
        name, computeOne(*this, getMetricName(name).substr(family->prefix.size())));
  const auto found = values.find(name);
  return found != values.end() ? &found->second : nullptr;
}

const CodeProfile& LaunchScope::getCodeProfile() {
  if (!code_) code_ = std::make_shared<const CodeProfile>(profileCode(launch_));
  return *code_;
}

CodeFacts& LaunchScope::getCodeFacts() {
  if (!codeFacts_)
    codeFacts_ = std::make_shared<CodeFacts>(launch_, getCodeProfile(), vendorConfig_);
  return *codeFacts_;
}

const ProviderResults& LaunchScope::runProvider(ProviderKind subject) {
  const auto index = static_cast<std::size_t>(subject);
  if (!std::exchange(hasRun_[index], true)) {
    const std::size_t outer = std::exchange(visibleProviderCount_, index);
    if (const auto compute = getProvider(subject).compute) compute(*this, providerResults_);
    visibleProviderCount_ = outer;
  }
  return providerResults_;
}

}  // namespace stallscope
