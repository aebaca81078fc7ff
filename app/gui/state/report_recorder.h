#pragma once

#include <QObject>
#include <atomic>
#include <cstddef>
#include <memory>

#include "app/gui/state/baseline_state.h"
#include "app/gui/state/open_reports.h"
#include "app/gui/state/selection_state.h"
#include "app/gui/work/history_queue.h"

namespace stallscope {

/// Stores what a profiler could overwrite in the history: the open reports, the selected launch and
/// the baseline.
class ReportRecorder : public QObject {
  Q_OBJECT

 public:
  ReportRecorder(HistoryQueue& history, const OpenReports& reports, const SelectionState& selection,
                 const BaselineState& baseline);

 private:
  void recordReport(const OpenReport& report);
  void followLaunch(const RetainedLaunch& launch);

  HistoryQueue& history_;
  const OpenReports& reports_;
  /// Lets a waiting task see that a later selection has superseded it.
  std::shared_ptr<std::atomic<std::size_t>> selectionCount_ =
      std::make_shared<std::atomic<std::size_t>>(0);
};

}  // namespace stallscope
