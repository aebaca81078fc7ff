#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "core/base/notice.h"
#include "core/model/launch.h"

namespace stallscope {

struct Run;
using RunPtr = std::shared_ptr<const Run>;

/// What the launch list needs, known without decoding the launch.
struct LaunchSummary {
  std::uint32_t kernel = 0;  ///< Index into Report::kernels.
  std::uint32_t device = 0;  ///< Index into Report::devices.
  Value durationNs;
  std::int32_t gpu = 0;               ///< Which GPU of the machine ran it.
  std::uint32_t invocationCount = 1;  ///< As in Launch.

  Value getTotalNs() const { return durationNs * static_cast<double>(invocationCount); }
};

/// One vector for each metric, with an entry for each launch.
using MetricColumns = std::vector<std::vector<Value>>;

/// Decodes launches on demand. Safe to call from several threads.
class LaunchLoader {
 public:
  virtual ~LaunchLoader() = default;
  /// May load more than `parts`. Throws Cancelled, and InputError if the launch is corrupt or the
  /// file has changed.
  virtual Launch load(std::size_t index, LaunchParts parts, const std::stop_token& stop) const = 0;
  /// Throws as load() does.
  virtual LaunchOrigin loadOrigin(std::size_t index) const {
    return load(index, LaunchParts::Counters, {}).origin;
  }
  /// Loads each launch in parallel. A reader with a faster path overrides it.
  virtual MetricColumns loadColumns(std::span<const std::size_t> launches,
                                    std::span<const MetricId> metrics,
                                    const std::stop_token& stop) const;
};

/// A source CSV, per-unit CSV, thread trace or PC samples that were added to a launch.
struct Attachment {
  std::shared_ptr<const Program> program;
  std::shared_ptr<const Samples> samples;
  PerUnitValues perUnit;
  std::shared_ptr<const Residency> residency;
  bool isShared = false;  ///< Has only the code attached to another launch of the same kernel.
  std::vector<Notice> notices;
};

enum class ReportContent : std::uint8_t { Launches, SourceOnly, PerUnitOnly };

/// An opened input. Shared as a pointer to const; attaching something makes a copy.
struct Report {
  std::string path;
  std::string format;  ///< The "format" of the JSON output, such as "ncu-rep".
  Vendor vendor = Vendor::Nvidia;
  ReportContent content = ReportContent::Launches;
  std::vector<std::string> files;  ///< The files that were read, to watch for changes.
  std::vector<Notice> notices;
  std::vector<std::string> kernels;
  std::vector<std::string> devices;
  std::vector<LaunchSummary> launches;
  std::shared_ptr<const LaunchLoader> loader;
  std::map<std::size_t, Attachment> attachments;
  Extent assumedBlock{};     ///< User-supplied, for launches with an unknown block size.
  std::vector<RunPtr> runs;  ///< Of a trace, one for each GPU; see ReadOptions::withRuns.

  const std::string& getKernelName(std::size_t index) const {
    return kernels[launches[index].kernel];
  }
  const std::string& getDeviceName(std::size_t index) const {
    return devices[launches[index].device];
  }
  /// The launch with its attachments. Throws InputError and Cancelled.
  Launch loadLaunch(std::size_t index, LaunchParts parts = LaunchParts::Samples,
                    const std::stop_token& stop = {}) const;
};

using ReportPtr = std::shared_ptr<const Report>;

/// A report over in-memory `launches`. Assigns their indexes.
Report makeInMemoryReport(std::string path, std::string format, std::vector<Launch> launches);

}  // namespace stallscope
