#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/gui/state/baseline_state.h"
#include "app/gui/state/selection_state.h"
#include "app/gui/state/series_steps.h"
#include "app/gui/state/workspace.h"

namespace stallscope {

/// Requests of the command line or of a workspace that take effect once the reports have loaded.
class PendingRequests {
 public:
  PendingRequests(const OpenReports& reports, SelectionState& selection, BaselineState& baseline,
                  SeriesSteps& series)
      : reports_(reports), selection_(selection), baseline_(baseline), series_(series) {}

  void requestSelection(LaunchAddress address) { selectionAddress_ = std::move(address); }
  void requestBaseline(LaunchAddress address) { baselineAddress_ = std::move(address); }
  void requestSeriesOfReports() { isSeriesOfReportsRequested_ = true; }
  /// Requests the selection, baseline and series of `workspace`.
  void requestWorkspace(const Workspace& workspace);
  void cancelWorkspace();
  /// Whether a launch of a report other than `path` is to be selected.
  bool selectsOtherReport(const std::string& path) const;
  void apply();

 private:
  const OpenReport* findReport(const LaunchAddress& address) const;
  void applyBaseline(const LaunchAddress& address);

  const OpenReports& reports_;
  SelectionState& selection_;
  BaselineState& baseline_;
  SeriesSteps& series_;
  std::optional<LaunchAddress> selectionAddress_;
  std::optional<LaunchAddress> baselineAddress_;
  std::optional<StoredStep> storedBaseline_;
  std::vector<StoredStep> steps_;
  bool isSeriesOfReportsRequested_ = false;
};

}  // namespace stallscope
