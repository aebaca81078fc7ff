#include "app/gui/state/selection_state.h"
#include "core/history/report_versions.h"

#include <utility>

namespace stallscope {

void SelectionState::select(const LaunchSelection& pick) {
  const OpenReport* report = reports_.find(pick.path);
  if (report == nullptr) return;
  autoSelecting_ = false;
  if (RetainedLaunch retained = tryRetainLaunch(report->listed, pick.launch)) {
    const bool wholeKernel = pick.wholeKernel && retained.getGroup().launches.size() > 1;
    pickLaunch(*report, {std::move(retained), wholeKernel, pick.marked});
  }
  emit changed();
}

void SelectionState::selectRetainedLaunch(RetainedLaunch launch) {
  autoSelecting_ = false;
  picked_ = launch;
  isPickedInPartialReport_ = false;
  selection_ = {std::move(launch), false, {}};
  emit changed();
}

void SelectionState::selectInReport(const OpenReport& report, std::optional<std::size_t> launch,
                                    bool wholeKernel) {
  if (report.listed.groups->empty()) return;
  if (RetainedLaunch retained = tryRetainLaunch(
          report.listed, launch.value_or(report.listed.groups->front().typicalLaunch))) {
    pickLaunch(report, {std::move(retained), wholeKernel, {}});
    emit changed();
  }
}

void SelectionState::pickLaunch(const OpenReport& report, Selection selection) {
  selection_ = std::move(selection);
  picked_ = static_cast<const RetainedLaunch&>(selection_);
  isPickedInPartialReport_ = report.partial;
  if (!report.partial) emit launchPicked(picked_);
}

void SelectionState::followReload(const OpenReport& report) {
  if (report.listed.groups->empty()) return;
  const auto findCounterpart = [&](const RetainedLaunch& earlier) {
    return findCounterpartLaunch(earlier.listed, earlier.launch->index, report.listed);
  };
  const std::size_t launch = findCounterpart(picked_)
                                 .or_else([&] { return findCounterpart(selection_); })
                                 .value_or(report.listed.groups->front().typicalLaunch);
  if (RetainedLaunch retained = tryRetainLaunch(report.listed, launch)) {
    selection_ = {std::move(retained), selection_.wholeKernel, {}};
    emit changed();
  }
}

void SelectionState::clear() {
  picked_ = {};
  selection_ = {};
  emit changed();
}

void SelectionState::setAutoSelecting(bool enabled) {
  autoSelecting_ = enabled;
  autoSelectedPath_.clear();
}

void SelectionState::handleReportLoaded(const OpenReport& report) {
  const std::string& path = report.source.path;
  // Marks are launch indices, which are invalid in another version of the file.
  if (std::erase_if(selection_.marked, [&](const auto& marked) { return marked.path == path; }) > 0)
    emit changed();
  if (!selection_ || (autoSelecting_ && autoSelectedPath_.empty())) {
    autoSelectedPath_ = path;
    selectInReport(report, std::nullopt, false);
    emit reportAutoSelected(report);
  } else if (selection_.getReport()->path == path && !report.partial) {
    if (autoSelecting_ && autoSelectedPath_ == path) {
      selectInReport(report, std::nullopt, selection_.wholeKernel);
    } else if (isPickedInPartialReport_) {
      selectInReport(report, selection_.launch->index, selection_.wholeKernel);
    } else {
      followReload(report);
    }
  }
}

void SelectionState::handleReportClosed(const std::string& path) {
  if (selection_ && selection_.getReport()->path == path) {
    picked_ = {};
    selection_ = {};
  }
  for (const OpenReport& report : reports_.getAll()) {
    if (!selection_) selectInReport(report, std::nullopt, false);
  }
  emit changed();
}

void SelectionState::showAttachment(const PartCandidates::Target& target, ReportContent content) {
  const OpenReport& report = *reports_.find(target.path);
  const bool openedWithReport = !autoSelectedPath_.empty();
  const bool inSelectedReport = selection_ && selection_.getReport()->path == target.path;
  if (openedWithReport && !inSelectedReport) return;
  const Report& merged = *report.getReport();
  const auto selectedAttachment = inSelectedReport
                                      ? merged.attachments.find(selection_.launch->index)
                                      : merged.attachments.end();
  const bool hasAttachment = selectedAttachment != merged.attachments.end();
  // Among the launches that share a thread trace, the traced launch has the most data.
  const bool tracedOtherLaunch =
      hasAttachment && selectedAttachment->second.isShared &&
      merged.getKernelName(selectedAttachment->first) == merged.getKernelName(target.launch);
  const bool keepsSelection =
      inSelectedReport && (openedWithReport || hasAttachment) && !tracedOtherLaunch;
  selectInReport(report, keepsSelection ? selection_.launch->index : target.launch, false);
  if (!openedWithReport && content == ReportContent::PerUnitOnly) emit perUnitValuesAttached();
}

}  // namespace stallscope
