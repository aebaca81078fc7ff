#pragma once

#include <QObject>
#include <QString>
#include <QStringList>
#include <string>
#include <utility>
#include <vector>

#include "app/gui/state/baseline_state.h"
#include "app/gui/state/open_reports.h"
#include "app/gui/state/pending_requests.h"
#include "app/gui/state/report_recorder.h"
#include "app/gui/state/selection_state.h"
#include "app/gui/state/series_steps.h"
#include "app/gui/state/user_config.h"
#include "app/gui/state/view_options.h"
#include "app/gui/state/workspace.h"
#include "app/gui/work/history_queue.h"
#include "app/gui/work/result_cache.h"

namespace stallscope {

/// Owns and connects the parts of the state that the views share. It outlives the window, which is
/// rebuilt for a new language or theme.
class Session : public QObject {
  Q_OBJECT

 public:
  /// With an empty `historyPath`, no measurement is stored.
  explicit Session(const std::string& historyPath = {});

  OpenReports& getReports() { return reports_; }
  ResultCache& getResultCache() { return results_; }
  HistoryQueue& getHistory() { return history_; }
  UserConfig& getUserConfig() { return config_; }
  ViewOptions& getViewOptions() { return options_; }
  PendingRequests& getPendingRequests() { return pending_; }
  SeriesSteps& getSeries() { return series_; }
  const SeriesSteps& getSeries() const { return series_; }

  /// Opens files and directories, and selects a typical launch of the first report's top kernel.
  void open(const QStringList& paths, bool temporary = false);
  void openPasted(const QString& name, const QString& text);
  /// Whether an open report or the user's YAML was read from `path`.
  bool isInput(const QString& path) const;
  Workspace buildWorkspace() const;
  void restore(const Workspace& workspace);
  bool hasContent() const { return !reports_.getAll().empty() || !series_.getAll().empty(); }
  /// Whether the Compare tab shows the series, and not the baseline.
  bool showsSeries() const {
    return !series_.getAll().empty() && (series_.isPreferred() || !getBaseline());
  }

  // The interface of the pages. Each function is documented in the part that it forwards to.
  const ConfigPtr& getConfig() const { return config_.getCurrent(); }
  const Selection& getSelection() const { return selection_.get(); }
  void select(const LaunchSelection& pick) { selection_.select(pick); }
  void selectRetainedLaunch(RetainedLaunch launch) {
    selection_.selectRetainedLaunch(std::move(launch));
  }
  RetainedLaunch tryRetainLaunch(const ListedReport& listed, std::size_t launch) {
    return selection_.tryRetainLaunch(listed, launch);
  }
  const RetainedLaunch& getBaseline() const { return baseline_.get(); }
  void setBaseline(RetainedLaunch baseline) { baseline_.set(std::move(baseline)); }
  void addReportsToSeries() { series_.addOpenReports(); }
  void setPrefersSeries(bool preferred) { series_.setPreferred(preferred); }
  const Preferences& getPreferences() const { return options_.getPreferences(); }
  const TableOptions& getTableOptions() const { return options_.getTableOptions(); }
  void setTableModes(Normalization normalization, Averaging averaging) {
    options_.setTableModes(normalization, averaging);
  }
  AnalysisOptions getAnalysisOptions() const { return options_.getAnalysisOptions(); }
  void setRollUp(bool rollUp) { options_.setRollUp(rollUp); }
  const std::vector<ProfileLink>& getProfileLinks() const { return options_.getProfileLinks(); }
  void linkProfile(const ProfileLink& link) { options_.linkProfile(link); }
  void addSourceDirectory(const QString& directory) { options_.addSourceDirectory(directory); }
  std::vector<std::string> getSourceRoots() const { return options_.getSourceRoots(); }

 signals:
  /// Any state that a tab displays may have changed.
  void changed();
  /// Emitted before changed() when the YAML or the thresholds change.
  void configChanged();
  void failed(const QString& message);
  /// The user opened a per-unit CSV separately; its bar chart should be displayed.
  void perUnitValuesOpened();
  /// The user opened machine code without profile data.
  void unprofiledCodeOpened();
  void runOpened();
  /// The series should be displayed.
  void seriesRequested();

 private:
  void connectReports();
  void openAndAutoSelect(std::vector<ReportSource> sources);
  void requestInitialView(const OpenReport& report);
  /// Selects the last step if no report is open, since the tabs need a selection.
  void showSeriesWithoutReports();
  void evictUnreachableResults();

  HistoryQueue history_;
  OpenReports reports_;
  UserConfig config_;
  ResultCache results_;
  ViewOptions options_;
  SelectionState selection_{reports_};
  BaselineState baseline_;
  SeriesSteps series_{history_, reports_, selection_};
  ReportRecorder recorder_{history_, reports_, selection_, baseline_};
  PendingRequests pending_{reports_, selection_, baseline_, series_};
};

}  // namespace stallscope
