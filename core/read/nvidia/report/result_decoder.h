#pragma once

#include "core/read/common/metric_collector.h"
#include "core/read/nvidia/common/nvidia_names.h"
#include "core/read/nvidia/report/modules.h"

namespace stallscope {

/// The fields of a result that the launch list shows.
struct ResultSummary {
  std::string kernel;
  std::string device;
  Value durationNs;
  std::int32_t gpu = 0;
};

/// Decodes the results of one report. Thread-safe.
class ResultDecoder {
 public:
  ResultDecoder(BytesPtr bytes, const BlockIndex& index);

  /// Stops reading once the summary is complete. Returns nullopt if the result is corrupt.
  std::optional<ResultSummary> summarize(ResultLocation location) const;
  /// Throws InputError.
  LaunchOrigin decodeOrigin(ResultLocation location) const;
  /// Throws InputError and Cancelled.
  Launch decode(ResultLocation location, LaunchParts requestedParts,
                const std::stop_token& stop) const;

 private:
  enum class Role : std::uint8_t {
    Plain,
    Duration,
    DeviceName,
    DeviceIndex,
    BaseAddress,
    Series,
    PerUnit,
    Sampled,
  };
  struct MetricDescriptor {
    MetricId id = 0;
    Role role = Role::Plain;
    HardwareUnit unit = HardwareUnit::Sm;
    MetricId column = 0;  ///< For Role::Sampled: the interned name of its column.
  };
  struct DecodeState;

  static MetricDescriptor classifyMetric(const std::string& text);
  void addMetric(std::string_view bytes, DecodeState& state) const;
  void addCode(DecodeState& state, LaunchParts requestedParts) const;

  BytesPtr bytes_;
  std::vector<std::string> processes_;
  std::vector<MetricDescriptor> descriptors_;
  ReportModules modules_;
  /// PM sampling passes measure the duration again; the last value is used.
  bool hasDuplicateMetrics_ = false;
};

}  // namespace stallscope
