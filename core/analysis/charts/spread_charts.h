#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "core/config/config.h"
#include "core/metrics/evidence.h"
#include "core/model/report.h"

// The values behind the charts. Functions that take a stop token throw Cancelled and InputError.
namespace stallscope {

/// Any metric that has .min, .avg and .max.
struct MetricRange {
  std::string metric;  ///< Without the suffix.
  std::string unit;
  double min = 0;
  double avg = 0;
  double max = 0;
};

/// The names that computeMetricRange() takes, sorted.
std::vector<std::string> listRangeMetrics(const Launch& launch);
OrMissing<MetricRange> computeMetricRange(const Launch& launch, const std::string& metric);

/// Per-unit values of several launches, each as a percentage of its own launch's mean.
struct HeatMap {
  std::vector<std::size_t> launches;  ///< Those that have per-unit values.
  std::vector<std::uint32_t> units;
  std::vector<std::vector<Value>> percentOfMean;  ///< [launch][unit]
  std::string note;                               ///< Set if the launches were downsampled.
};

HeatMap buildHeatMap(const Report& report, std::span<const std::size_t> launches, HardwareUnit unit,
                     const std::stop_token& stop = {});

/// A model of how blocks fill the machine if each takes the same time.
struct WaveModel {
  double blockCount = 0;
  double unitCount = 0;  ///< SMs or CUs.
  double blocksPerUnit = 0;
  double blocksPerWave = 0;
  double fullWaveCount = 0;
  double lastWaveBlocks = 0;  ///< 0 if the last wave is full.
  Value smallerGrid;          ///< The nearest grid sizes that fill every wave.
  Value largerGrid;
  std::string summary;
  Vendor vendor = Vendor::Nvidia;
};

OrMissing<WaveModel> buildWaveModel(const Launch& launch, const Config& config);

/// The waves on each CU of a thread trace, from the start of the first to the end of the last.
struct WavesOverTime {
  double cyclesPerStep = 0;
  std::vector<std::vector<double>> waves;  ///< [CU][step], as means. Empty without a trace.
};

WavesOverTime computeWavesOverTime(const Launch& launch);

/// Measured activity over time.
struct TimeSeries {
  std::string metric;
  std::string label;
  std::vector<double> timeNs;  ///< From the start of the kernel.
  std::vector<double> percent;
  Value kernelNs;
  bool hasKernelStart = false;  ///< Otherwise the time counts from the first sample.
};

OrMissing<std::vector<TimeSeries>> computeActivityOverTime(const Launch& launch,
                                                           const Config& config);

}  // namespace stallscope
