#include "core/metrics/providers.h"

#include <algorithm>
#include <array>
#include <optional>
#include <unordered_set>

#include "core/metrics/launch_facts.h"
#include "core/metrics/spread_values.h"
#include "core/metrics/stall_values.h"
#include "core/metrics/unit_loads.h"
#include "core/profile/patterns/code_facts.h"
#include "core/vendor/nvidia/access_widths.h"
#include "core/vendor/nvidia/vocabulary.h"

namespace stallscope {

namespace {

Value getCodeFact(LaunchScope& scope, std::string_view member) {
  return scope.getCodeFacts().evaluateFact(member);
}

// User-defined formulas can make the unit and spread providers read any launch part.
constexpr std::array<Provider, kProviderKindCount> kProviders = {{
    {LaunchParts::Counters, provideGpuFacts},
    {LaunchParts::Samples, provideKernelFacts},
    {LaunchParts::Samples, nullptr, getCodeFact},
    {LaunchParts::Counters, provideOpcodeClasses},
    {LaunchParts::Counters, provideTensorWork},
    {LaunchParts::Samples, provideAccessWidths},
    {LaunchParts::Samples, provideStalls},
    {LaunchParts::Counters, provideReportFacts},
    {LaunchParts::Samples, provideUnitLoads},
    {LaunchParts::Samples, provideSpreads},
}};

bool containsMember(std::string_view member, std::initializer_list<std::string_view> members) {
  return std::find(members.begin(), members.end(), member) != members.end();
}

bool isGpuFact(const std::string& member, const VendorConfig& vendorConfig) {
  const MetricId name = internMetricName("gpu." + member);
  return member == "exact" ||
         std::any_of(vendorConfig.gpus.begin(), vendorConfig.gpus.end(), [&](const GpuDef& gpu) {
           return std::any_of(gpu.facts.begin(), gpu.facts.end(),
                              [&](const auto& fact) { return fact.first == name; });
         });
}

bool isKernelFact(const std::string& member, const VendorConfig& /*knowledge*/) {
  return containsMember(member, {"duration", "debug_build", "samples", "has_lines", "block_threads",
                                 "block_x", "block_y", "library", "triton"});
}

bool isCodeFact(const std::string& member, const VendorConfig& /*knowledge*/) {
  return findCodeFactUnit(member).has_value();
}

bool isOpcodeClass(const std::string& member, const VendorConfig& vendorConfig) {
  const std::vector<MetricId>& classes = vendorConfig.opcodeClasses;
  return containsMember(member, {"all", "other"}) ||
         std::count(classes.begin(), classes.end(), internMetricName("opcodes." + member)) > 0;
}

bool isAccessWidth(const std::string& member, const VendorConfig& /*knowledge*/) {
  return std::count(kAccessNames.begin(), kAccessNames.end(), "access." + member) > 0;
}

bool isReason(const std::string& member, const VendorConfig& vendorConfig) {
  return vendorConfig.findNode("stall." + member) != nullptr || member == "not_selected";
}

bool isSampledReason(const std::string& member, const VendorConfig& vendorConfig) {
  return vendorConfig.findNode("sampled." + member) != nullptr || member == "all";
}

bool isStallSummary(const std::string& member, const VendorConfig& /*knowledge*/) {
  return containsMember(member, {"leading", "complete"});
}

bool isKernelPattern(const std::string& member, const VendorConfig& vendorConfig) {
  return vendorConfig.kernelPatterns.contains(member);
}

bool isUnit(const std::string& member, const VendorConfig& vendorConfig) {
  return std::any_of(vendorConfig.units.begin(), vendorConfig.units.end(),
                     [&](const UnitDef& unit) { return unit.id == member; });
}

bool isHardwareUnit(const std::string& member, const VendorConfig& /*knowledge*/) {
  return std::any_of(kHardwareUnits.begin(), kHardwareUnits.end(),
                     [&](HardwareUnit unit) { return getUnitKey(unit) == member; });
}

bool isImbalance(const std::string& member, const VendorConfig& vendorConfig) {
  return member == "gain" || isHardwareUnit(member, vendorConfig);
}

bool isIdleShare(const std::string& member, const VendorConfig& vendorConfig) {
  return member == "most" || isHardwareUnit(member, vendorConfig);
}

bool isTensorType(const std::string& member, const VendorConfig& /*knowledge*/) {
  const auto& types = getNvidiaVocabulary().tensorTypes;
  return member == "all" || std::any_of(types.begin(), types.end(),
                                        [&](const auto& type) { return type.second == member; });
}

bool isTensorShare(const std::string& member, const VendorConfig& /*knowledge*/) {
  return containsMember(member, {"busy", "from_opcodes"});
}

constexpr DerivedNames kFamilies[] = {
    {"gpu.", ProviderKind::Gpu, "", isGpuFact},
    {"kernel.", ProviderKind::Kernel, "", isKernelFact},
    {"sampled.", ProviderKind::Kernel, "%", isSampledReason},
    {"code.", ProviderKind::Code, "", isCodeFact},
    {"opcodes.", ProviderKind::Opcodes, "", isOpcodeClass},
    {"tensor_ops.", ProviderKind::Tensor, "", isTensorType},
    {"tensor_peak.", ProviderKind::Tensor, "", isTensorType},
    {"tensor_work.", ProviderKind::Tensor, "%", isTensorShare},
    {"access.", ProviderKind::Accesses, "", isAccessWidth},
    {"stall.", ProviderKind::Stalls, "%", isReason},
    {"stall_time.", ProviderKind::Stalls, "%", isReason},
    {"matters.", ProviderKind::Stalls, "", isReason},
    {"stalls.", ProviderKind::Stalls, "", isStallSummary},
    {"every_launch.", ProviderKind::Report, "", isKernelPattern},
    {"unit.", ProviderKind::Units, "%", isUnit},
    {"imbalance.", ProviderKind::Spreads, "%", isImbalance},
    {"idle.", ProviderKind::Spreads, "%", isIdleShare},
    {"skew.", ProviderKind::Spreads, "", isHardwareUnit},
};

}  // namespace

const Provider& getProvider(ProviderKind providerKind) {
  return kProviders[static_cast<std::size_t>(providerKind)];
}

const DerivedNames* findDerivedFamily(MetricId name) {
  // Cached, because this is called for every counter that a report lacks.
  thread_local std::vector<std::optional<const DerivedNames*>> cache;
  if (name >= cache.size()) cache.resize(name + 1);
  std::optional<const DerivedNames*>& cached = cache[name];
  if (!cached) {
    const std::string_view text = getMetricName(name);
    const auto* found =
        std::find_if(std::begin(kFamilies), std::end(kFamilies),
                     [&](const DerivedNames& family) { return text.starts_with(family.prefix); });
    cached = found != std::end(kFamilies) ? found : nullptr;
  }
  return *cached;
}

std::string_view getDerivedUnit(MetricId name) {
  const DerivedNames* family = findDerivedFamily(name);
  if (family == nullptr) return {};
  if (family->providerKind != ProviderKind::Code) return family->unit;
  return findCodeFactUnit(getMetricName(name).substr(family->prefix.size())).value_or("");
}

bool isDerivedName(std::string_view name, const VendorConfig& vendorConfig) {
  const DerivedNames* family = findDerivedFamily(internMetricName(name));
  return family != nullptr &&
         family->hasMember(std::string(name.substr(family->prefix.size())), vendorConfig);
}

std::vector<MetricId> collectLeafMetrics(const std::vector<MetricId>& names,
                                         const VendorConfig& vendorConfig) {
  std::vector<MetricId> pending(names.rbegin(), names.rend());
  std::vector<MetricId> leaves;
  std::unordered_set<MetricId> seen;
  while (!pending.empty()) {
    const MetricId name = pending.back();
    pending.pop_back();
    if (!seen.insert(name).second) continue;
    if (const QuantityDef* quantity = vendorConfig.findQuantity(name)) {
      const std::vector<MetricId> inputs = collectReferencedNames(quantity->value.expression);
      pending.insert(pending.end(), inputs.rbegin(), inputs.rend());
    } else {
      leaves.push_back(name);
    }
  }
  return leaves;
}

LaunchParts getRequiredLaunchParts(const std::vector<MetricId>& names,
                                   const VendorConfig& vendorConfig) {
  static const MetricId duration = internMetricName("kernel.duration");
  LaunchParts parts = LaunchParts::Counters;
  for (const MetricId leaf : collectLeafMetrics(names, vendorConfig)) {
    const DerivedNames* family = findDerivedFamily(leaf);
    if (family != nullptr && leaf != duration)
      parts = std::max(parts, getProvider(family->providerKind).requiredParts);
  }
  return parts;
}

}  // namespace stallscope
