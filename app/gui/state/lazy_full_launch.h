#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <stop_token>
#include <utility>

#include "core/model/report.h"

namespace stallscope {

/// A launch with its program and samples. The first load() decodes and caches it; later calls do
/// not access the file.
class LazyFullLaunch {
 public:
  LazyFullLaunch(ReportPtr report, std::size_t index) : report_(std::move(report)), index_(index) {}
  explicit LazyFullLaunch(std::shared_ptr<const Launch> loaded)
      : index_(loaded->index), launch_(std::move(loaded)) {}

  /// Do not call on the GUI thread. Throws InputError and Cancelled.
  std::shared_ptr<const Launch> load(const std::stop_token& stop) {
    const std::lock_guard lock(mutex_);
    if (!launch_)
      launch_ =
          std::make_shared<const Launch>(report_->loadLaunch(index_, LaunchParts::Samples, stop));
    return launch_;
  }

 private:
  ReportPtr report_;
  std::size_t index_;
  std::mutex mutex_;
  std::shared_ptr<const Launch> launch_;
};

}  // namespace stallscope
