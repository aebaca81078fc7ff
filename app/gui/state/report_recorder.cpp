#include "app/gui/state/report_recorder.h"

#include <string>
#include <utility>

#include "core/base/errors.h"

namespace stallscope {
namespace {

/// With more open reports, only the typical launch and the selected launches of each are stored.
constexpr std::size_t kMaxFullyStoredReports = 32;

/// A file that has changed again is reloaded and recorded then, and the pages report a corrupt
/// launch.
HistoryQueue::Task ignoreInputErrors(HistoryQueue::Task task) {
  return [task = std::move(task)](History& history) {
    try {
      task(history);
    } catch (const InputError&) {
      return;
    }
  };
}

}  // namespace

ReportRecorder::ReportRecorder(HistoryQueue& history, const OpenReports& reports,
                               const SelectionState& selection, const BaselineState& baseline)
    : history_(history), reports_(reports) {
  connect(&reports, &OpenReports::reportLoaded, this, &ReportRecorder::recordReport);
  connect(&reports, &OpenReports::closed, this, [this](const std::string& path) {
    history_.enqueue([path](History& store) { store.closeReport(path); });
  });
  connect(&selection, &SelectionState::launchPicked, this, &ReportRecorder::followLaunch);
  connect(&baseline, &BaselineState::changed, this, [this, &baseline] {
    if (!baseline.get()) return;
    history_.enqueue(
        [launch = baseline.get()](History& store) { store.storeBaseline(launch.toMeasurement()); });
  });
}

void ReportRecorder::recordReport(const OpenReport& report) {
  if (report.fingerprint == 0 || report.source.temporary ||
      report.getReport()->content != ReportContent::Launches ||
      report.getReport()->format == "cubin")
    return;
  history_.enqueue(
      ignoreInputErrors([listed = report.listed, fingerprint = std::to_string(report.fingerprint)](
                            History& history) { history.recordReport(listed, fingerprint); }));
  if (reports_.getAll().size() > kMaxFullyStoredReports) return;
  for (const std::size_t launch : selectLaunchesToStore(report.listed)) {
    history_.enqueueOptional(ignoreInputErrors([listed = report.listed, launch](History& history) {
      history.storeLaunch(listed, launch);
    }));
  }
}

void ReportRecorder::followLaunch(const RetainedLaunch& launch) {
  history_.enqueue(
      ignoreInputErrors([listed = launch.listed, index = launch.launch->index,
                         count = selectionCount_, number = ++*selectionCount_](History& history) {
        if (number == *count) history.followLaunch(listed, index);
      }));
}

}  // namespace stallscope
