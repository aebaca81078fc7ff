#pragma once

#include "core/read/common/read_options.h"
#include "core/read/nvidia/exports/exported_launch.h"

namespace stallscope {

/// Buffers the launches of a small export as text until its decimal mark is known.
class UnparsedLaunchBuffer {
 public:
  UnparsedLaunchBuffer(const ByteSource& bytes, std::uint64_t start, const ReadOptions& options)
      : bytes_(bytes), markDetector_(bytes, start, options.decimalMark), stop_(options.stop) {}

  std::size_t size() const { return launches_.size(); }
  void resize(std::size_t count) { launches_.resize(count); }
  ExportedLaunchInfo& getLaunchInfo(std::size_t launchIndex) { return launches_[launchIndex].info; }
  std::size_t getMetricCount(std::size_t launchIndex) const {
    return launches_[launchIndex].values.size();
  }
  /// `offset` is the file offset of the value's line.
  void addMetric(std::size_t launchIndex, const std::string& metric, std::string_view unit,
                 std::string_view value, std::uint64_t offset);

  /// Returns the launches that have metrics. Throws InputError if the decimal mark is ambiguous.
  std::vector<Launch> finish();

 private:
  struct UnparsedValue {
    MetricId id = 0;
    int exponent = 0;
    std::string text;
  };
  struct UnparsedLaunch {
    ExportedLaunchInfo info;
    std::vector<UnparsedValue> values;
  };

  const ByteSource& bytes_;
  DecimalMarkDetector markDetector_;
  std::stop_token stop_;
  std::vector<UnparsedLaunch> launches_;
};

}  // namespace stallscope
