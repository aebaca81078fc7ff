#pragma once

#include "app/gui/state/open_reports.h"
#include "app/gui/state/state_object.h"
#include "app/gui/state/workspace.h"
#include "app/gui/work/background_job.h"

namespace stallscope {

/// The launch that the selection is compared with. It remains valid when its file changes.
class BaselineState : public StateObject {
  Q_OBJECT

 public:
  BaselineState();

  const RetainedLaunch& get() const { return baseline_; }
  /// An empty `baseline` clears it.
  void set(RetainedLaunch baseline);
  /// Reads the baseline of a workspace in the background.
  void restore(const StoredStep& stored, const OpenReports& reports);
  /// Rebinds the baseline to the reloaded `report` if its measurement is unchanged.
  void rebind(const OpenReport& report);

 signals:
  /// The baseline is now in another report, or in none. Emitted before changed().
  void reportChanged();

 private:
  RetainedLaunch baseline_;
  BackgroundJob capture_;
  BackgroundJob replacement_;  ///< Restores or rebinds the baseline.
};

}  // namespace stallscope
