#include "app/gui/state/pending_requests.h"

#include <QFileInfo>
#include <QString>

namespace stallscope {

void PendingRequests::requestWorkspace(const Workspace& workspace) {
  if (!workspace.selection.path.empty()) selectionAddress_ = workspace.selection;
  if (!workspace.baseline.path.empty() && !workspace.storedBaseline)
    baselineAddress_ = workspace.baseline;
  storedBaseline_ = workspace.storedBaseline;
  steps_ = workspace.series;
}

void PendingRequests::cancelWorkspace() {
  storedBaseline_.reset();
  steps_.clear();
}

bool PendingRequests::selectsOtherReport(const std::string& path) const {
  return selectionAddress_ && !selectionAddress_->path.empty() && selectionAddress_->path != path;
}

void PendingRequests::apply() {
  selection_.setAutoSelecting(false);
  if (const auto address = std::exchange(selectionAddress_, {})) {
    if (const OpenReport* report = findReport(*address))
      selection_.selectInReport(*report, address->launch, address->wholeKernel);
  }
  if (!steps_.empty()) series_.restoreSteps(std::exchange(steps_, {}));
  if (std::exchange(isSeriesOfReportsRequested_, false)) series_.replaceWithOpenReports();
  if (const auto stored = std::exchange(storedBaseline_, {})) baseline_.restore(*stored, reports_);
  if (const auto address = std::exchange(baselineAddress_, {})) applyBaseline(*address);
}

const OpenReport* PendingRequests::findReport(const LaunchAddress& address) const {
  if (address.path.empty())
    return selection_.get() ? reports_.find(selection_.get().getReport()->path) : nullptr;
  if (const OpenReport* exact = reports_.find(address.path)) return exact;
  // A workload is listed under its directory, whichever of its files was specified.
  return reports_.find(QFileInfo(QString::fromStdString(address.path)).path().toStdString());
}

void PendingRequests::applyBaseline(const LaunchAddress& address) {
  const Selection& selected = selection_.get();
  const OpenReport* report = findReport(address);
  if (!selected || report == nullptr || report->listed.groups->empty()) return;
  const std::size_t counterpart =
      findMatchingLaunch(report->listed, selected.launch->kernel, selected.launch->index)
          .value_or(report->listed.groups->front().typicalLaunch);
  baseline_.set(baseline_.tryRetainLaunch(report->listed, address.launch.value_or(counterpart)));
}

}  // namespace stallscope
