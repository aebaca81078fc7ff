// Charts of how close a kernel is to the hardware's limits.
#include "core/analysis/charts/limit_charts.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/parallel.h"
#include "core/metrics/explain.h"
#include "core/metrics/providers.h"

namespace stallscope {
namespace {

// A precision with at most this share of the operations gets no point.
constexpr double kMinOperationShare = 0.01;

bool hasPeak(const Roof& roof) { return roof.peak > 0; }

std::vector<std::size_t> findRoofColumns(const std::vector<Roof>& roofs, const RoofRates& rates) {
  std::vector<std::size_t> columns;
  columns.reserve(roofs.size());
  for (const Roof& roof : roofs)
    columns.push_back(std::find(rates.roofs.begin(), rates.roofs.end(), roof.id) -
                      rates.roofs.begin());
  return columns;
}

/// Returns how many launches got no point.
std::size_t addRooflinePoints(Roofline& chart, const RoofRates& rates) {
  const std::vector<std::size_t> compute = findRoofColumns(chart.computeRoofs, rates);
  const std::vector<std::size_t> memory = findRoofColumns(chart.memoryRoofs, rates);
  std::size_t omittedLaunchCount = rates.otherLaunchCount;
  for (std::size_t row = 0; row < rates.launches.size(); ++row) {
    const double* rate = &rates.perSecond[row * rates.roofs.size()];
    const std::size_t pointsBefore = chart.points.size();
    double operations = 0;
    for (const std::size_t c : compute) operations += rate[c];
    for (const std::size_t c : compute) {
      if (rate[c] <= kMinOperationShare * operations) continue;
      for (const std::size_t m : memory) {
        if (rate[m] > 0)
          chart.points.push_back(
              {rates.launches[row], rates.roofs[c], rates.roofs[m], rate[c] / rate[m], rate[c]});
      }
    }
    omittedLaunchCount += chart.points.size() == pointsBefore ? 1 : 0;
  }
  return omittedLaunchCount;
}

}  // namespace

bool hasUncountedTensorOperations(LaunchScope& scope) {
  return scope.getLaunch().vendor == Vendor::Nvidia &&
         scope.getValue("uncounted_tensor_ops").isTrue();
}

OrMissing<Roofline> buildRooflineCeilings(const Launch& launch, const Config& config) {
  LaunchScope scope(launch, config);
  Roofline chart;
  for (const RoofDef& roof : scope.getVendorConfig().roofs) {
    const Value peak = scope.getValue(roof.peak);
    if ((roof.memory && !(peak > 0)) || !scope.getValue(roof.rate).isNumber()) continue;
    (roof.memory ? chart.memoryRoofs : chart.computeRoofs)
        .push_back({roof.id, translateText(roof.label), std::max(peak.getNumberOr(0), 0.0),
                    roof.optional});
  }
  if (std::none_of(chart.computeRoofs.begin(), chart.computeRoofs.end(), hasPeak) ||
      chart.memoryRoofs.empty())
    return {.missing = describeMissingData(scope, "roofline")};
  chart.note = expandPhrase(scope, "roof_source");
  return {std::move(chart)};
}

RoofRates computeRoofRates(const Report& report, std::uint32_t device, const Config& config,
                           const std::stop_token& stop) {
  const auto& roofs = config.getVendorConfig(report.vendor).roofs;
  RoofRates rates;
  std::vector<MetricId> names;
  for (const RoofDef& roof : roofs) {
    rates.roofs.push_back(roof.id);
    for (const MetricId name : collectReferencedNames(roof.rate.expression)) names.push_back(name);
  }
  const LaunchParts parts = getRequiredLaunchParts(names, config.getVendorConfig(report.vendor));
  for (std::size_t index = 0; index < report.launches.size(); ++index) {
    if (report.launches[index].device == device) rates.launches.push_back(index);
  }
  rates.otherLaunchCount = report.launches.size() - rates.launches.size();
  rates.perSecond.resize(rates.launches.size() * roofs.size());
  parallelFor(
      rates.launches.size(),
      [&](std::size_t row) {
        const Launch launch = report.loadLaunch(rates.launches[row], parts, stop);
        LaunchScope scope(report, launch, config);
        // A point for the remaining operations alone would lie far too low.
        if (hasUncountedTensorOperations(scope)) return;
        for (std::size_t roof = 0; roof < roofs.size(); ++roof)
          rates.perSecond[row * roofs.size() + roof] =
              scope.getValue(roofs[roof].rate).getNumberOr(0);
      },
      stop);
  return rates;
}

Roofline buildRooflineWithPoints(Roofline chart, const RoofRates& rates) {
  const std::size_t omittedLaunchCount = addRooflinePoints(chart, rates);
  std::erase_if(chart.computeRoofs, [&](const Roof& roof) {
    return (roof.optional || !hasPeak(roof)) &&
           std::none_of(chart.points.begin(), chart.points.end(),
                        [&](const RooflinePoint& point) { return point.compute == roof.id; });
  });
  for (const Roof& roof : chart.computeRoofs) {
    if (!hasPeak(roof)) chart.note += " " + i18n("The peak of {0} was not collected.", roof.label);
  }
  if (omittedLaunchCount > 0) {
    chart.note += " " + i18n(
                            "Launches without a point: {0}. They do no floating-point arithmetic "
                            "that was counted, or ran on another device.",
                            formatCount(omittedLaunchCount));
  }
  return chart;
}

const Roof* findRoofById(const std::vector<Roof>& roofs, const std::string& id) {
  const auto found =
      std::find_if(roofs.begin(), roofs.end(), [&](const Roof& roof) { return roof.id == id; });
  return found == roofs.end() ? nullptr : &*found;
}

void filterDominantPoints(Roofline& chart) {
  std::map<std::size_t, double> maxRateByLaunch;
  for (const RooflinePoint& point : chart.points)
    maxRateByLaunch[point.launch] = std::max(maxRateByLaunch[point.launch], point.flopPerSecond);
  std::erase_if(chart.points, [&](const RooflinePoint& point) {
    return point.flopPerSecond < maxRateByLaunch[point.launch];
  });
}

OrMissing<Roofline> buildRoofline(const Report& report, std::size_t selected, const Config& config,
                                  const std::stop_token& stop) {
  OrMissing<Roofline> roofs = buildRooflineCeilings(report.loadLaunch(selected), config);
  if (!roofs.result) return roofs;
  return {buildRooflineWithPoints(
      std::move(*roofs.result),
      computeRoofRates(report, report.launches[selected].device, config, stop))};
}

OrMissing<MemoryDiagram> buildMemoryDiagram(const Launch& launch, const Config& config) {
  LaunchScope scope(launch, config);
  MemoryDiagram diagram;
  bool hasAnyMetric = false;
  for (const MemoryPartDef& part : scope.getVendorConfig().memory) {
    std::vector<Evidence> metrics = buildEvidence(scope, part.figures, true);
    std::erase_if(metrics, [](const Evidence& metric) { return metric.value.isUndefined(); });
    hasAnyMetric = hasAnyMetric || (part.id != "sm" && std::any_of(metrics.begin(), metrics.end(),
                                                                   [](const Evidence& metric) {
                                                                     return metric.value.isNumber();
                                                                   }));
    // A path whose figures are all optional, as for TMA, exists only in kernels that use it.
    const auto isOptional = [&](MetricId name) {
      const QuantityDef* quantity = scope.getVendorConfig().findQuantity(name);
      return quantity != nullptr && quantity->optional;
    };
    if (!part.from.empty() && !part.figures.empty() && metrics.empty() &&
        std::ranges::all_of(part.figures, isOptional))
      continue;
    const Value utilization = scope.getValue(part.utilization);
    if (part.from.empty()) {
      diagram.boxes.push_back(
          {part.id, translateText(part.label), utilization, std::move(metrics)});
    } else {
      diagram.links.push_back({part.from, part.to, utilization, std::move(metrics)});
    }
  }
  if (!hasAnyMetric) return {.missing = describeMissingData(scope, "memory_diagram")};
  return {std::move(diagram)};
}

}  // namespace stallscope
