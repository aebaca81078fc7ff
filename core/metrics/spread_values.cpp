
#include "core/metrics/spread_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/expr/operators.h"
#include "core/expr/statistics.h"
#include "core/vendor/amd/channels.h"
#include "core/vendor/nvidia/vocabulary.h"

namespace stallscope {
namespace {

constexpr double kSymmetricTolerancePoints = 2;
/// The maximum of a few hundred sample counts seldom exceeds their mean by more standard
/// deviations.
constexpr double kSamplingNoiseDeviations = 4;
// 3.5 standard deviations, estimated from the median absolute deviation, which outliers do not
// skew.
constexpr double kOutlierMedianDistances = 3.5 * 1.4826;

struct ActiveCycles {
  Value min;
  Value avg;
  Value max;
  Value sum;
  Value elapsedSum;
};

ActiveCycles readActiveCycles(const MetricStore& metrics, HardwareUnit unit) {
  const CycleCounters& names = getNvidiaVocabulary().cycles.at(unit);
  return {metrics.getValue(names.min), metrics.getValue(names.avg), metrics.getValue(names.max),
          metrics.getValue(names.sum), metrics.getValue(names.elapsedSum)};
}

void fillFromValues(Imbalance& result, const std::map<std::uint32_t, double>& perUnit,
                    double minPct) {
  std::vector<Value> values;
  values.reserve(perUnit.size());
  for (const auto& entry : perUnit) values.emplace_back(entry.second);
  result.instanceCount = static_cast<double>(values.size());
  result.min = computeMin(values).getNumberOr(0);
  result.avg = computeArithmeticMean(values).getNumberOr(0);
  result.max = computeMax(values).getNumberOr(0);
  result.deviation = computeStandardDeviation(values);
  const double median = computeQuantile(values, 0.5).getNumberOr(0);
  for (Value& value : values) value = std::abs(value.getNumber() - median);
  const double outlierThreshold =
      std::max(kOutlierMedianDistances * computeQuantile(values, 0.5).getNumberOr(0),
               std::max(median, result.avg) * minPct / 100);
  for (const auto& [index, value] : perUnit) {
    result.values.push_back({index, value, std::abs(value - median) > outlierThreshold});
    if (value == result.min) result.atMin.push_back(index);
    if (value == result.max) result.atMax.push_back(index);
  }
}

/// Sets `elapsed` for per-instance measurements, whose time base depends on their source.
void fillElapsed(Imbalance& result, const ActiveCycles& counters, LaunchScope& scope,
                 double instancesPerValue) {
  if (std::abs(counters.max.getNumberOr(-1) - result.max) <= 1e-6 * result.max) {
    result.elapsed = counters.elapsedSum / result.instanceCount;
  } else if (scope.getLaunch().vendor == Vendor::Amd && result.unit == HardwareUnit::L2) {
    result.measure = SpreadMeasure::Requests;  // One per channel per cycle.
    result.elapsed = applyBinary(Op::Max, scope.getValue("cycles") * instancesPerValue, result.max);
  } else {
    const Launch& launch = scope.getLaunch();
    const bool sampled = launch.samples && launch.program->isExcerpt;
    result.measure = sampled            ? SpreadMeasure::Samples
                     : launch.residency ? SpreadMeasure::ActiveCycles
                                        : SpreadMeasure::BusyTime;
    result.elapsed = result.max;
  }
}

void clearImbalanceClassification(Imbalance& result) {
  result.gainPct = result.idlePct = Value::makeUndefined();
  result.flagged = result.costly = false;
  for (UnitValue& value : result.values) value.outlier = false;
}

void classifyImbalance(Imbalance& result, double minPct, Value expectedCount) {
  result.highPct = (1 - result.avg / result.max) * 100;
  result.lowPct = (1 - result.min / result.avg) * 100;
  // Counters of different passes can put the busiest unit past the elapsed time.
  result.idlePct =
      100 * (result.max - result.avg) / applyBinary(Op::Max, result.elapsed, result.max);
  result.costly = result.idlePct >= minPct;
  result.gainPct =
      result.values.empty() ? result.highPct * (result.avg / result.elapsed) : result.idlePct;
  result.flagged = result.gainPct >= minPct;
  if (result.highPct < minPct && result.lowPct < minPct) {
    result.shape = ImbalanceShape::Even;
  } else if (std::min(result.highPct, result.lowPct) >= minPct &&
             std::abs(result.highPct - result.lowPct) <= kSymmetricTolerancePoints) {
    result.shape = ImbalanceShape::Symmetric;
  } else {
    result.shape =
        result.highPct > result.lowPct ? ImbalanceShape::Overloaded : ImbalanceShape::Underused;
  }
  if (!result.values.empty())
    result.expectedCount = std::max(expectedCount.getNumberOr(0), result.values.back().index + 1.0);
}

bool isUsableRange(const Imbalance& range) {
  const double tolerance = 1e-9 * range.max;
  return range.avg != 0 && range.min >= 0 && range.min <= range.avg + tolerance &&
         range.avg <= range.max + tolerance;
}

}  // namespace

void provideSpreads(LaunchScope& scope, ProviderResults& output) {
  const Launch& launch = scope.getLaunch();
  const double minPct = scope.getLimit("imbalance");

  Value largestGain;
  Value maxIdlePct;
  for (const HardwareUnit unit : kHardwareUnits) {
    const ActiveCycles counters = readActiveCycles(launch.metrics, unit);
    const auto perUnit = launch.perUnit.find(unit);
    const bool measured = perUnit != launch.perUnit.end() && !perUnit->second.empty();
    if (!measured && !(counters.min + counters.avg + counters.max + counters.sum).isNumber())
      continue;
    Imbalance result{unit, launch.vendor};
    const Value instanceCount = scope.lookupByName("count." + std::string(getUnitKey(unit)));
    const bool isAmdL2 = launch.vendor == Vendor::Amd && unit == HardwareUnit::L2;
    const double instancesPerValue =
        isAmdL2 ? countChannelsPerValue(launch, instanceCount, scope.getValue("cycles")) : 1;
    if (measured) {
      fillFromValues(result, perUnit->second, minPct);
      fillElapsed(result, counters, scope, instancesPerValue);
    } else {
      result.min = counters.min.getNumber();
      result.avg = counters.avg.getNumber();
      result.max = counters.max.getNumber();
      result.instanceCount = std::round((counters.sum / counters.avg).getNumberOr(0));
      result.elapsed = counters.elapsedSum / (counters.sum / counters.avg);
    }
    if (!isUsableRange(result)) {
      output.spreads.unusable.push_back(std::move(result));
      continue;
    }
    classifyImbalance(result, minPct, instanceCount / instancesPerValue);
    const bool merged =
        isAmdL2 && result.shape != ImbalanceShape::Even && hasMergedChannels(launch);
    result.mergedChannels = merged;
    result.withinSamplingNoise =
        result.measure == SpreadMeasure::Samples && result.shape != ImbalanceShape::Even &&
        result.max - result.avg <= kSamplingNoiseDeviations * std::sqrt(result.avg);
    if (merged || result.withinSamplingNoise) clearImbalanceClassification(result);
    output.defineValue("imbalance." + std::string(getUnitKey(unit)), result.gainPct);
    output.defineValue("skew." + std::string(getUnitKey(unit)),
                       merged ? Value::makeUndefined() : result.max / result.avg);
    output.defineValue("idle." + std::string(getUnitKey(unit)), result.idlePct);
    largestGain = applyBinary(Op::Largest, largestGain, result.gainPct);
    maxIdlePct = applyBinary(Op::Largest, maxIdlePct, result.idlePct);
    output.spreads.units.push_back(std::move(result));
  }
  output.defineValue("imbalance.gain", largestGain);
  output.defineValue("idle.most", maxIdlePct);
}

}  // namespace stallscope
