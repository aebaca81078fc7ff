#pragma once

#include <memory>
#include "app/gui/state/lazy_full_launch.h"
#include "core/analysis/application/listed_report.h"
#include "core/history/measurement.h"

namespace stallscope {

/// An in-memory launch owned by the GUI, which remains valid when its file changes.
struct RetainedLaunch {
  ListedReport listed;
  std::shared_ptr<const Launch> launch;  ///< Counters only.
  std::shared_ptr<LazyFullLaunch> full;

  explicit operator bool() const { return launch != nullptr; }
  const ReportPtr& getReport() const { return listed.report; }
  const KernelGroup& getGroup() const;
  /// Do not call on the GUI thread. Returns only the counters if the file changed before the full
  /// launch was decoded.
  std::shared_ptr<const Launch> loadFullOrCounters(const std::stop_token& stop) const;
  /// Decodes as loadFullOrCounters() does.
  Measurement toMeasurement() const { return {listed, loadFullOrCounters({})}; }
  /// Whether both have the same launch index and file version.
  bool isSameLaunch(const RetainedLaunch& other) const;
};

/// Throws InputError if the launch cannot be read.
RetainedLaunch retainLaunch(const ListedReport& listed, std::size_t launch);
RetainedLaunch retainMeasurement(const Measurement& measurement);

}  // namespace stallscope
