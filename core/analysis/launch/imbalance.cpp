#include "core/analysis/launch/imbalance.h"

#include <array>
#include <string_view>

#include "core/base/format.h"
#include "core/metrics/explain.h"

namespace stallscope {

namespace {

struct UnitNames {
  std::string_view plural;
  std::string_view singular;
};

UnitNames getHardwareUnitNames(const Imbalance& unit) {
  static constexpr std::array<UnitNames, kHardwareUnits.size()> kNames = {{
      {i18nMark("SMs"), i18nMark("SM")},
      {i18nMark("SM sub-partitions"), i18nMark("Sub-partition")},
      {i18nMark("L1 slices"), i18nMark("L1 slice")},
      {i18nMark("L2 slices"), i18nMark("L2 slice")},
      {i18nMark("DRAM slices"), i18nMark("DRAM slice")},
  }};
  if (unit.vendor == Vendor::Amd && unit.unit == HardwareUnit::Sm)
    return {i18nMark("CUs"), i18nMark("CU")};
  if (unit.vendor == Vendor::Amd && unit.unit == HardwareUnit::L2)
    return {i18nMark("L2 channels"), i18nMark("L2 channel")};
  return kNames.at(static_cast<std::size_t>(unit.unit));
}

std::string explainUnusableCounters(const Imbalance& range) {
  if (range.avg == 0 && range.min == 0 && range.max >= 0)
    return i18n("{0}: never active during this launch.", getHardwareUnitLabel(range));
  return i18n("{0}: the counters contradict each other (minimum {1}, average {2}, maximum {3}).",
              getHardwareUnitLabel(range), formatNumber(range.min), formatNumber(range.avg),
              formatNumber(range.max));
}

}  // namespace

ImbalanceSet computeImbalance(LaunchScope& scope) {
  constexpr double kTieTolerancePoints = 0.05;  // On a tie, the first unit (SMs) is selected.
  ImbalanceSet set{scope.getUnitSpreads().units};
  for (std::size_t i = 0; i < set.units.size(); ++i) {
    if (set.units[i].costly &&
        (!set.costliestIndex ||
         set.units[i].idlePct > set.units[*set.costliestIndex].idlePct + kTieTolerancePoints))
      set.costliestIndex = i;
  }
  for (const Imbalance& range : scope.getUnitSpreads().unusable)
    set.missing.push_back({"imbalance", explainUnusableCounters(range)});
  if (set.units.empty() && set.missing.empty())
    set.missing.push_back(describeMissingData(scope, "imbalance"));
  return set;
}

std::string getHardwareUnitLabel(const Imbalance& unit) {
  return translateText(getHardwareUnitNames(unit).plural);
}

std::string getUnitInstanceLabel(const Imbalance& unit) {
  return translateText(getHardwareUnitNames(unit).singular);
}

}  // namespace stallscope
