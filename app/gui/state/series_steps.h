#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "app/gui/state/open_reports.h"
#include "app/gui/state/selection_state.h"
#include "app/gui/state/state_object.h"
#include "app/gui/state/workspace.h"
#include "app/gui/work/history_queue.h"

namespace stallscope {

/// The current series of the history. Changes take effect once the history has applied them.
class SeriesSteps : public StateObject {
  Q_OBJECT

 public:
  SeriesSteps(HistoryQueue& history, const OpenReports& reports, const SelectionState& selection);

  /// The launches in order. They remain valid when their files change.
  const std::vector<RetainedLaunch>& getAll() const { return launches_; }
  /// Parallel to getAll().
  std::vector<Annotation> getAnnotations() const;
  /// Increases with each change of the steps or their annotations.
  std::size_t getRevision() const { return revision_; }
  /// Whether the Compare tab shows the series although there is a baseline.
  bool isPreferred() const { return isPreferred_; }
  void setPreferred(bool preferred);

  /// Adds the marked launches (one per marked kernel row), or else the selected launch.
  void addSelection();
  /// Adds one step per open report, or one per kernel if only one report is open.
  void addOpenReports();
  /// Makes those steps a series of their own.
  void replaceWithOpenReports();
  /// Adds the stored measurements `ids`.
  void addStoredSteps(std::vector<std::string> ids);
  void remove(std::size_t step);
  void swapWithNext(std::size_t step);
  void setNameAndNote(std::size_t step, const QString& name, const QString& note);
  /// Deletes the series from the history.
  void clear();
  /// Leaves the series in the history.
  void close();

  void storeInWorkspace(Workspace& workspace) const;
  /// Makes the `steps` of a workspace the current series.
  void restoreSteps(std::vector<StoredStep> steps);

 signals:
  /// The user added steps; the series should be displayed.
  void displayRequested();

 private:
  std::vector<RetainedLaunch> collectOpenReportSteps();
  void addCollectedSteps(const std::function<std::vector<RetainedLaunch>()>& collectSteps,
                         bool replacesSeries);
  void enqueueAndDisplay(HistoryQueue::Task task);
  void setSteps(const std::vector<RecordedStep>& steps);

  HistoryQueue& history_;
  const OpenReports& reports_;
  const SelectionState& selection_;
  std::vector<RecordedStep> steps_;
  std::vector<RetainedLaunch> launches_;
  std::size_t revision_ = 0;
  /// While close() is waiting in the queue, the results of earlier tasks are obsolete.
  int pendingCloseCount_ = 0;
  bool isPreferred_ = false;
};

}  // namespace stallscope
