#pragma once

#include <chrono>

#include "core/base/name_index.h"
#include "core/model/launch.h"
#include "core/model/report.h"
#include "core/read/common/read_options.h"

namespace stallscope {

/// The state of reading one input: the report under construction and the caller's options.
class ReadJob {
 public:
  using LoaderFactory = std::function<std::shared_ptr<const LaunchLoader>()>;

  ReadJob(const std::string& path, const ReadOptions& options) : options_(options) {
    report.path = path;
  }

  const ReadOptions& getOptions() const { return options_; }
  /// Throws Cancelled.
  void checkCancellation() const;
  /// Also checks for cancellation.
  void reportProgress(double fraction) const;

  std::uint32_t internKernel(std::string_view name) { return kernels_.add(name, report.kernels); }
  std::uint32_t internDevice(std::string_view name) { return devices_.add(name, report.devices); }
  /// Passes a copy of the first `count` launches to the `partial` callback, if set. Rate-limited.
  void publishPartialReport(std::size_t count, const LoaderFactory& loader);
  /// For readers of small formats, which decode everything at once.
  void setLaunches(std::vector<Launch> launches);

  Report report;

 private:
  const ReadOptions& options_;
  NameIndex kernels_;
  NameIndex devices_;
  std::size_t publishedCount_ = 0;
  std::chrono::steady_clock::time_point publishedAt_;
};

}  // namespace stallscope
