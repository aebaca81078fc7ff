#include "app/gui/state/session.h"
#include "app/gui/state/stored_steps.h"

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <system_error>

namespace stallscope {

Session::Session(const std::string& historyPath) : history_(historyPath) {
  for (const StateObject* part :
       std::initializer_list<const StateObject*>{&options_, &selection_, &baseline_, &series_}) {
    connect(part, &StateObject::changed, this, &Session::changed);
    connect(part, &StateObject::failed, this, &Session::failed);
  }
  connectReports();
  connect(&history_, &HistoryQueue::failed, this, &Session::failed);
  connect(&config_, &UserConfig::failed, this, &Session::failed);
  connect(&config_, &UserConfig::changed, this, [this] {
    results_.clear();
    reports_.setConfig(getConfig());
    emit configChanged();
    emit changed();
  });
  connect(&options_, &ViewOptions::preferencesChanged, this, [this](const Preferences& previous) {
    if (previous.language != getPreferences().language) results_.clear();  // Text is localized.
    reports_.setDecimalMark(getPreferences().decimalMark);
  });
  connect(&selection_, &SelectionState::reportAutoSelected, this, &Session::requestInitialView);
  connect(&selection_, &SelectionState::perUnitValuesAttached, this, &Session::perUnitValuesOpened);
  connect(&baseline_, &BaselineState::reportChanged, this, [this] { series_.setPreferred(false); });
  connect(&series_, &SeriesSteps::displayRequested, this, &Session::seriesRequested);
  connect(&series_, &SeriesSteps::changed, this, &Session::showSeriesWithoutReports);
}

void Session::connectReports() {
  connect(&reports_, &OpenReports::failed, this, &Session::failed);
  connect(&reports_, &OpenReports::listChanged, this, &Session::evictUnreachableResults);
  connect(&reports_, &OpenReports::loadingFinished, this, [this] {
    pending_.apply();
    showSeriesWithoutReports();
  });
  connect(&reports_, &OpenReports::attached, &selection_, &SelectionState::showAttachment);
  connect(&reports_, &OpenReports::reportLoaded, this, [this](const OpenReport& report) {
    if (!report.partial) baseline_.rebind(report);
    selection_.handleReportLoaded(report);
  });
  connect(&reports_, &OpenReports::closed, this, [this](const std::string& path) {
    selection_.handleReportClosed(path);
    if (reports_.getAll().empty()) baseline_.set({});
    showSeriesWithoutReports();
  });
}

void Session::open(const QStringList& paths, bool temporary) {
  std::vector<ReportSource> sources;
  sources.reserve(paths.size());
  for (const QString& path : paths) sources.push_back(reports_.makeSource(path, temporary));
  openAndAutoSelect(std::move(sources));
}

void Session::openPasted(const QString& name, const QString& text) {
  openAndAutoSelect({{.path = name.toStdString(),
                      .pasted = std::make_shared<const std::string>(text.toStdString())}});
}

void Session::openAndAutoSelect(std::vector<ReportSource> sources) {
  selection_.setAutoSelecting(true);
  reports_.open(std::move(sources));
}

bool Session::isInput(const QString& path) const {
  const auto isSameFile = [target = path.toStdString()](const std::string& input) {
    std::error_code ignoredError;
    return std::filesystem::equivalent(input, target, ignoredError);
  };
  return std::ranges::any_of(getConfig()->getUserFiles(), isSameFile) ||
         std::ranges::any_of(reports_.listInputFiles(), isSameFile);
}

Workspace Session::buildWorkspace() const {
  Workspace workspace;
  options_.storeInWorkspace(workspace);
  series_.storeInWorkspace(workspace);
  const Selection& selection = getSelection();
  const RetainedLaunch& baseline = getBaseline();
  if (baseline) workspace.storedBaseline = makeStoredStep(baseline, {}, reports_);
  for (const OpenReport& report : reports_.getAll()) {
    if (report.source.pasted || report.source.temporary || report.source.path == "-") continue;
    workspace.reports.push_back(report.source);
    if (selection && selection.getReport()->path == report.source.path)
      workspace.selection = {report.source.path, selection.launch->index, selection.wholeKernel};
    if (baseline && baseline.getReport()->loader == report.getReport()->loader)
      workspace.baseline = {report.source.path, baseline.launch->index};
  }
  return workspace;
}

void Session::restore(const Workspace& workspace) {
  pending_.cancelWorkspace();
  reports_.getLoader().cancel();
  selection_.clear();
  baseline_.set({});
  series_.close();
  while (!reports_.getAll().empty()) reports_.close(reports_.getAll().back().source.path);
  pending_.requestWorkspace(workspace);
  openAndAutoSelect(workspace.reports);
  options_.restore(workspace);
}

void Session::requestInitialView(const OpenReport& report) {
  if (report.getReport()->content == ReportContent::PerUnitOnly) emit perUnitValuesOpened();
  if (pending_.selectsOtherReport(report.source.path)) return;
  if (report.getReport()->format == "cubin") emit unprofiledCodeOpened();
  if (!report.getReport()->runs.empty()) emit runOpened();
}

void Session::showSeriesWithoutReports() {
  if (!reports_.getAll().empty() || reports_.getLoader().isBusy()) return;
  const std::vector<RetainedLaunch>& steps = series_.getAll();
  if (steps.empty()) {
    selection_.clear();
  } else if (std::ranges::none_of(steps, [this](const RetainedLaunch& step) {
               return step.isSameLaunch(getSelection());
             })) {
    selection_.selectRetainedLaunch(steps.back());
    emit seriesRequested();
  }
}

void Session::evictUnreachableResults() {
  if (results_.empty()) return;
  std::vector<ReportPtr> reachable = {getBaseline().getReport()};
  for (const RetainedLaunch& step : series_.getAll()) reachable.push_back(step.getReport());
  for (const OpenReport& report : reports_.getAll()) reachable.push_back(report.getReport());
  results_.retainOnlyReports(reachable);
}

}  // namespace stallscope
