#include "core/metrics/unit_loads.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/strings.h"
#include "core/expr/operators.h"
#include "core/vendor/nvidia/vocabulary.h"

namespace stallscope {

namespace {

/// The metrics that a "breakdown:" text lists. Launches repeat it, so the last result is cached.
const std::vector<MetricId>& parseBreakdownMetrics(std::string_view list, bool memory) {
  thread_local std::array<std::pair<std::string, std::vector<MetricId>>, 2> parsed;
  auto& [text, ids] = parsed[memory ? 1 : 0];
  if (text == list) return ids;
  text = list;
  ids.clear();
  for (std::size_t offset = 0; offset < list.size();) {
    const std::size_t end = std::min(list.find(',', offset), list.size());
    ids.push_back(internMetricName(list.substr(offset, end - offset)));
    offset = end + 1;
  }
  return ids;
}

const UnitDef* findUnitForConstituent(const VendorConfig& vendorConfig, bool memory,
                                      std::string_view name) {
  const UnitDef* best = nullptr;
  std::size_t longest = 0;
  for (const UnitDef& unit : vendorConfig.units) {
    for (const std::string& prefix : unit.prefixes) {
      if (unit.memory == memory && prefix.size() > longest && name.starts_with(prefix)) {
        best = &unit;
        longest = prefix.size();
      }
    }
  }
  return best;
}

/// For a composite unit, labels `share` with the subunit whose metric equals its utilization.
void labelBusiestSubunit(Share& share, const UnitDef& unit, std::vector<MetricId> candidates,
                         const MetricStore& metrics) {
  for (const MetricId name : collectReferencedNames(unit.value.expression))
    candidates.push_back(name);
  for (const MetricId candidate : candidates) {
    if (!(share.percent > 0) ||
        metrics.getValue(candidate).getNumberOr(-1) != share.percent.getNumber())
      continue;
    const std::string_view name = getMetricName(candidate);
    const auto part = std::find_if(unit.parts.begin(), unit.parts.end(),
                                   [&](const auto& entry) { return contains(name, entry.first); });
    share.label = part != unit.parts.end() ? translateText(part->second)
                                           : std::string(name.substr(0, name.find('.')));
  }
}

std::vector<Share> computeUnitUtilizations(LaunchScope& scope, bool memory) {
  const VendorConfig& vendorConfig = scope.getVendorConfig();
  std::vector<Share> units;
  for (const UnitDef& unit : vendorConfig.units) {
    if (unit.memory == memory)
      units.push_back({unit.id, translateText(unit.label), scope.getValue(unit.value)});
  }
  const MetricStore& metrics = scope.getLaunch().metrics;
  const std::string_view list = metrics.getText(memory ? getNvidiaVocabulary().memoryBreakdown
                                                       : getNvidiaVocabulary().computeBreakdown);
  for (const MetricId constituent : parseBreakdownMetrics(list, memory)) {
    const Value percent = metrics.getValue(constituent);
    if (!(percent > 0)) continue;
    const std::string_view name = getMetricName(constituent);
    const UnitDef* unit = findUnitForConstituent(vendorConfig, memory, name);
    const std::string_view id = unit != nullptr ? unit->id : name.substr(0, name.find('.'));
    const auto entry = std::find_if(units.begin(), units.end(),
                                    [&](const Share& share) { return share.id == id; });
    if (entry == units.end()) {
      units.push_back({std::string(id), std::string(id), percent});
    } else {
      entry->percent = applyBinary(Op::Largest, entry->percent, percent);
    }
  }
  for (const UnitDef& unit : vendorConfig.units) {
    for (Share& share : units) {
      if (!unit.parts.empty() && share.id == unit.id)
        labelBusiestSubunit(share, unit, parseBreakdownMetrics(list, memory), metrics);
    }
  }
  std::erase_if(units, [](const Share& share) { return !share.percent.isNumber(); });
  std::stable_sort(units.begin(), units.end(),
                   [](const Share& a, const Share& b) { return a.percent > b.percent; });

  return units;
}

}  // namespace

void provideUnitLoads(LaunchScope& scope, ProviderResults& output) {
  output.units = {computeUnitUtilizations(scope, false), computeUnitUtilizations(scope, true)};
  for (const std::vector<Share>* side : {&output.units.compute, &output.units.memory}) {
    for (const Share& share : *side) output.defineValue("unit." + share.id, share.percent);
  }
}

}  // namespace stallscope
