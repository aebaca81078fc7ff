// Charts of how work is spread over units and over time.
#include "core/analysis/charts/spread_charts.h"

#include <algorithm>
#include <limits>
#include <set>

#include "core/analysis/application/sampling.h"
#include "core/analysis/charts/time_steps.h"
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/parallel.h"
#include "core/metrics/explain.h"
#include "core/vendor/amd/terminology.h"
#include "core/vendor/nvidia/metric_units.h"
#include "core/vendor/nvidia/vocabulary.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxHeatMapRows = 1000;

/// Inserts `statistic` into `metric`: "a.per_second" becomes "a.avg.per_second".
std::string insertStatisticSuffix(const std::string& metric, const std::string& statistic) {
  std::string name = metric;
  return name.insert(std::min(name.find('.'), name.size()), "." + statistic);
}

std::string formatWaveSummary(const WaveModel& model) {
  const std::string fill = formatPercent(100 * model.lastWaveBlocks / model.blocksPerWave);
  const std::string wave = formatNumber(model.blocksPerWave);
  if (model.lastWaveBlocks == 0) return i18n("A model: every wave of {0} blocks is full.", wave);
  if (model.fullWaveCount == 0) {
    return i18n("A model: the grid fills {0} of one wave. It takes {1} blocks to fill the GPU.",
                fill, wave);
  }
  return i18n(
      "A model: the GPU runs {0} blocks at once, and the last wave is {1} full. Grids of {2} or "
      "{3} blocks fill every wave.",
      wave, fill, formatNumber(model.smallerGrid), formatNumber(model.largerGrid));
}

/// When the kernel ran in the profiler pass that took `samples`.
std::optional<std::pair<std::uint64_t, std::uint64_t>> findKernelTimeWindow(
    const MetricStore& metrics, std::span<const MetricInstance> samples) {
  for (int pass = 0;; ++pass) {
    const auto start = metrics.getInstances(
        internMetricName(getNvidiaVocabulary().passStart + std::to_string(pass)));
    const auto end = metrics.getInstances(
        internMetricName(getNvidiaVocabulary().passEnd + std::to_string(pass)));
    if (start.empty() || end.empty()) return std::nullopt;
    if (start[0].key >= samples.front().key && start[0].key <= samples.back().key)
      return std::pair(start[0].key, end[0].key);
  }
}

TimeSeries buildTimeSeries(const SeriesDef& definition, const MetricStore& metrics,
                           double fullScale) {
  const std::span<const MetricInstance> samples =
      metrics.getInstances(internMetricName(definition.metric));
  const auto kernelInterval = findKernelTimeWindow(metrics, samples);
  const auto window = kernelInterval.value_or(std::pair(samples.front().key, samples.back().key));
  const auto toRelativeTime = [&](std::uint64_t time) {
    return static_cast<double>(static_cast<std::int64_t>(time - window.first));
  };
  const double step = (toRelativeTime(samples.back().key) - toRelativeTime(samples.front().key)) /
                      static_cast<double>(samples.size());
  TimeSeries series{definition.metric, translateText(definition.label)};
  series.hasKernelStart = kernelInterval.has_value();
  for (const MetricInstance& sample : samples) {
    const double time = toRelativeTime(sample.key);
    if (time < -step || time > toRelativeTime(window.second) + 2 * step ||
        !std::isfinite(sample.value))
      continue;
    series.timeNs.push_back(time);
    series.percent.push_back(100 * sample.value / fullScale);
  }
  return series;
}

}  // namespace

std::vector<std::string> listRangeMetrics(const Launch& launch) {
  const std::span<const std::string_view> names = launch.metrics.getLayout()->getNames();
  std::set<std::string_view> collected;
  for (std::size_t slot = 0; slot < names.size(); ++slot) {
    if (launch.metrics.getValues()[slot].isNumber()) collected.insert(names[slot]);
  }
  std::vector<std::string> metrics;
  for (const std::string_view name : collected) {
    const std::size_t dot = name.find('.');
    if (name.starts_with("profiler__")) continue;  // About the profiler, not the kernel.
    if (dot == std::string_view::npos || !name.substr(dot).starts_with(".avg")) continue;
    std::string metric = std::string(name).erase(dot, 4);
    if (collected.contains(insertStatisticSuffix(metric, "min")) &&
        collected.contains(insertStatisticSuffix(metric, "max"))) {
      metrics.push_back(std::move(metric));
    }
  }
  std::sort(metrics.begin(), metrics.end());
  return metrics;
}

OrMissing<MetricRange> computeMetricRange(const Launch& launch, const std::string& metric) {
  const Value min = launch.metrics.getValue(insertStatisticSuffix(metric, "min"));
  const Value avg = launch.metrics.getValue(insertStatisticSuffix(metric, "avg"));
  const Value max = launch.metrics.getValue(insertStatisticSuffix(metric, "max"));
  const Value tolerance = 1e-9 * max;
  if (!(min <= avg + tolerance && avg <= max + tolerance && max > 0)) {
    return {.missing = {"metric_range",
                        i18n("{0} gives no range to draw (minimum {1}, average {2}, maximum {3}).",
                             metric, formatNumber(min), formatNumber(avg), formatNumber(max))}};
  }
  return {MetricRange{metric, std::string(inferMetricUnit(insertStatisticSuffix(metric, "avg"))),
                      min.getNumber(), avg.getNumber(), max.getNumber()}};
}

HeatMap buildHeatMap(const Report& report, std::span<const std::size_t> launches, HardwareUnit unit,
                     const std::stop_token& stop) {
  std::vector<std::size_t> sampled = sampleLaunchesEvenly(launches, kMaxHeatMapRows);
  const bool isDownsampled = sampled.size() < launches.size();
  for (const std::size_t launch : launches) {
    const auto attached = report.attachments.find(launch);
    if (isDownsampled && attached != report.attachments.end() && !attached->second.perUnit.empty())
      sampled.push_back(launch);
  }
  std::sort(sampled.begin(), sampled.end());
  sampled.erase(std::unique(sampled.begin(), sampled.end()), sampled.end());
  std::vector<std::map<std::uint32_t, double>> rows(sampled.size());
  parallelFor(
      sampled.size(),
      [&](std::size_t i) {
        rows[i] = report.loadLaunch(sampled[i], LaunchParts::Counters, stop).perUnit[unit];
      },
      stop);

  std::set<std::uint32_t> units;
  for (const auto& row : rows) {
    for (const auto& entry : row) units.insert(entry.first);
  }
  HeatMap map{.units = {units.begin(), units.end()}};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].empty()) continue;
    Value mean = 0.0;
    for (const auto& entry : rows[i])
      mean = mean + entry.second / static_cast<double>(rows[i].size());
    map.launches.push_back(sampled[i]);
    std::vector<Value>& percents = map.percentOfMean.emplace_back();
    for (const std::uint32_t index : map.units) {
      percents.push_back(rows[i].contains(index) ? 100 * Value(rows[i][index]) / mean : Value());
    }
  }
  if (isDownsampled)
    map.note = i18n("From {0} of the {1} launches, evenly spaced.", formatCount(sampled.size()),
                    formatCount(launches.size()));
  return map;
}

OrMissing<WaveModel> buildWaveModel(const Launch& launch, const Config& config) {
  LaunchScope scope(launch, config);
  const Value blocks = scope.getValue("grid_blocks");
  const Value units = scope.getValue("sm_count");
  const Value perUnit = scope.getValue("blocks_per_sm");
  if (!(blocks >= 1 && units >= 1 && perUnit >= 0.5))
    return {.missing = describeMissingData(scope, "waves")};
  WaveModel model{blocks.getNumber(), units.getNumber(), std::round(2 * perUnit.getNumber()) / 2};
  model.blocksPerWave = model.unitCount * model.blocksPerUnit;
  model.fullWaveCount = std::floor(model.blockCount / model.blocksPerWave);
  model.lastWaveBlocks = model.blockCount - model.fullWaveCount * model.blocksPerWave;
  if (model.fullWaveCount > 0) model.smallerGrid = model.fullWaveCount * model.blocksPerWave;
  model.largerGrid = std::ceil(model.blockCount / model.blocksPerWave) * model.blocksPerWave;
  model.summary = applyVendorTerminology(launch.vendor, formatWaveSummary(model));
  model.vendor = launch.vendor;
  return {model};
}

WavesOverTime computeWavesOverTime(const Launch& launch) {
  constexpr std::size_t kStepCount = 400;
  if (!launch.residency) return {};
  double start = std::numeric_limits<double>::infinity();
  double end = 0;
  for (const auto& [unit, changes] : *launch.residency) {
    start = std::min(start, changes.front().cycle);
    end = std::max(end, changes.back().cycle);
  }
  if (end <= start) return {};
  WavesOverTime chart{(end - start) / kStepCount};
  for (const auto& [unit, changes] : *launch.residency) {
    std::vector<double>& waves = chart.waves.emplace_back(kStepCount);
    for (std::size_t i = 1; i < changes.size(); ++i) {
      const double from = (changes[i - 1].cycle - start) / chart.cyclesPerStep;
      const double to = (changes[i].cycle - start) / chart.cyclesPerStep;
      accumulateOverSteps(waves, from, to, changes[i - 1].waveCount);
    }
  }
  return chart;
}

OrMissing<std::vector<TimeSeries>> computeActivityOverTime(const Launch& launch,
                                                           const Config& config) {
  LaunchScope scope(launch, config);
  std::vector<TimeSeries> all;
  for (const SeriesDef& definition : scope.getVendorConfig().series) {
    const Value fullScale = definition.full.isSpecified() ? scope.getValue(definition.full) : 100;
    if (launch.metrics.getInstances(internMetricName(definition.metric)).size() < 2 ||
        !(fullScale > 0))
      continue;
    TimeSeries series = buildTimeSeries(definition, launch.metrics, fullScale.getNumber());
    series.kernelNs = launch.durationNs;
    if (std::ranges::any_of(series.percent, [](double percent) { return percent > 0; }) &&
        std::ranges::find(all, series.label, &TimeSeries::label) == all.end()) {
      all.push_back(std::move(series));
    }
  }
  if (all.empty()) return {.missing = describeMissingData(scope, "activity")};
  return {std::move(all)};
}

}  // namespace stallscope
