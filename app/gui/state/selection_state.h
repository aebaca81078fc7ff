#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "app/gui/state/open_reports.h"
#include "app/gui/state/state_object.h"

namespace stallscope {

/// The launch that all tabs display.
struct Selection : RetainedLaunch {
  bool wholeKernel = false;
  std::vector<MarkedLaunches> marked;  ///< Empty unless the user marked several rows.
};

/// Keeps the selection valid while reports load, change and close.
class SelectionState : public StateObject {
  Q_OBJECT

 public:
  explicit SelectionState(const OpenReports& reports) : reports_(reports) {}

  const Selection& get() const { return selection_; }
  void select(const LaunchSelection& pick);
  /// Also accepts a `launch` whose file has since changed.
  void selectRetainedLaunch(RetainedLaunch launch);
  /// An empty `launch` selects the typical launch of the top kernel.
  void selectInReport(const OpenReport& report, std::optional<std::size_t> launch,
                      bool wholeKernel);
  void clear();
  /// While enabled, the first report that loads is selected, until the user selects a launch.
  void setAutoSelecting(bool enabled);

  void handleReportLoaded(const OpenReport& report);
  void handleReportClosed(const std::string& path);
  void showAttachment(const PartCandidates::Target& target, ReportContent content);

 signals:
  /// A launch of a complete report was selected, other than by a reload of that report.
  void launchPicked(const stallscope::RetainedLaunch& launch);
  void reportAutoSelected(const stallscope::OpenReport& report);
  /// The user attached a per-unit CSV to a report that was already open.
  void perUnitValuesAttached();

 private:
  void pickLaunch(const OpenReport& report, Selection selection);
  void followReload(const OpenReport& report);

  const OpenReports& reports_;
  Selection selection_;
  /// The selection before any reload. A file that is still being written may lack it.
  RetainedLaunch picked_;
  bool isPickedInPartialReport_ = false;
  bool autoSelecting_ = false;
  std::string autoSelectedPath_;
};

}  // namespace stallscope
