#include "app/gui/startup/desktop.h"

#include <QApplication>
#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>
#include <utility>

#include "app/gui/startup/language.h"
#include "app/gui/work/background_job.h"
#include "core/base/errors.h"
#include "core/base/notice.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

Desktop::Desktop(const StartOptions& options)
    : settingsPath_(options.settingsPath),
      configPaths_(options.configPaths),
      session_(options.settingsPath.isEmpty() ? "" : options.historyPath.toStdString()) {
  QString settingsError;
  try {
    if (!settingsPath_.isEmpty()) settings_ = Settings::read(settingsPath_);
  } catch (const InputError& error) {
    settingsError = toQString(error.what());
    settingsPath_.clear();
  }
  savedSettings_ = settings_;
  // Command-line flags apply to this process only and are not persisted.
  Preferences preferences = settings_.preferences;
  if (!options.theme.isEmpty()) preferences.theme = options.theme;
  if (!options.language.isEmpty()) preferences.language = options.language;
  session_.getViewOptions().setPreferences(preferences);
  session_.getViewOptions().setApprovedDirectories(settings_.approvedSourceDirectories);
  connect(&session_.getViewOptions(), &ViewOptions::directoryApproved, this,
          [this](const QString& directory) {
            settings_.approvedSourceDirectories << directory;
            saveSettings();
          });
  connect(&session_, &Session::configChanged, this, [this] {
    const UserConfig& config = session_.getUserConfig();
    setUtilizationLimits({config.getLimit("unit_busy"), config.getLimit("unit_at_limit")});
  });
  applyLanguageAndTheme();
  buildWindow();
  if (options.size.isValid()) window_->resize(options.size);
  window_->show();
  // Deferred, so that the caller can connect to the error signals first.
  QTimer::singleShot(0, this, [this, options, settingsError] {
    openStartupInputs(options);
    session_.getUserConfig().setOptions(configPaths_, session_.getPreferences().limits);
    if (settingsError.isEmpty()) return;
    window_->showError(settingsError + " " +
                       tr("Until it is repaired or removed, settings are not saved."));
  });
}

Desktop::~Desktop() { BackgroundJob::stopAll(); }

void Desktop::openStartupInputs(const StartOptions& options) {
  QStringList files = options.files;
  QString baseline = options.baseline;
  if (baseline.isEmpty() && options.view == "compare" && files.size() == 2)
    baseline = files.takeFirst();
  if (options.series || (baseline.isEmpty() && options.view == "compare" && files.size() > 2))
    session_.getPendingRequests().requestSeriesOfReports();
  if (!baseline.isEmpty()) {
    files << baseline;
    session_.getPendingRequests().requestBaseline({toAbsoluteInputPath(baseline), {}});
  }
  if (options.launch) session_.getPendingRequests().requestSelection({"", options.launch});
  if (!options.view.isEmpty() || !baseline.isEmpty())
    window_->getReportArea().keepViewWhileLoading();
  if (options.demo) window_->getCommands().openDemo();
  window_->getCommands().open(files);
  for (const QString& directory : options.sourceRoots) session_.addSourceDirectory(directory);
  window_->getReportArea().showView(options.view.isEmpty() && !baseline.isEmpty() ? "compare"
                                                                                  : options.view);
}

void Desktop::applyLanguageAndTheme() {
  static const bool kSystemIsDark = QApplication::palette().window().color().lightness() < 128;
  const Preferences& preferences = session_.getPreferences();
  applyLanguage(preferences.language);
  applyTheme(preferences.theme.isEmpty() ? kSystemIsDark : preferences.theme == "dark");
}

void Desktop::buildWindow() {
  window_ = std::make_unique<MainWindow>(session_, settings_);
  connect(window_.get(), &MainWindow::settingsChanged, this, &Desktop::saveSettings);
  connect(window_.get(), &MainWindow::preferencesEdited, this,
          [this](const Preferences& newPreferences) {
            // Deferred, since the sending window may be replaced.
            QTimer::singleShot(0, this,
                               [this, newPreferences] { applyPreferences(newPreferences); });
          });
}

void Desktop::applyPreferences(const Preferences& newPreferences) {
  const Preferences before = session_.getPreferences();
  const Preferences stored = std::exchange(settings_.preferences, newPreferences);
  if (newPreferences.theme == before.theme) settings_.preferences.theme = stored.theme;
  if (newPreferences.language == before.language) settings_.preferences.language = stored.language;
  session_.getViewOptions().setPreferences(newPreferences);
  if (newPreferences.theme != before.theme || newPreferences.language != before.language) {
    window_->storeWindowState();
    const QString view = window_->getReportArea().getCurrentView();
    const QStringList errors = window_->getErrors();
    const LaunchList::ViewState choices = window_->getReportArea().getLaunchList().getViewState();
    window_.reset();
    applyLanguageAndTheme();
    buildWindow();
    for (const QString& error : errors) window_->showError(error);
    window_->getReportArea().showView(view);
    window_->getReportArea().getLaunchList().setViewState(choices);
    window_->show();
  }
  if (newPreferences.language != before.language || newPreferences.limits != before.limits)
    session_.getUserConfig().setOptions(configPaths_, newPreferences.limits);
  if (newPreferences.decimalMark != before.decimalMark) session_.getReports().reloadAll();
  saveSettings();
}

void Desktop::saveSettings() {
  try {
    if (!settingsPath_.isEmpty()) settings_.writeChanges(settingsPath_, savedSettings_);
    savedSettings_ = settings_;
  } catch (const InputError& error) {
    settingsPath_.clear();
    window_->showError(toQString(error.what()));
  }
}

void Desktop::waitUntilIdle() {
  // Layouts and queued repaints need several event loop iterations to finish.
  for (int idleIterations = 0; idleIterations < 5;) {
    QCoreApplication::processEvents(BackgroundJob::isAnyBusy() ? QEventLoop::WaitForMoreEvents
                                                               : QEventLoop::AllEvents);
    idleIterations = BackgroundJob::isAnyBusy() ? 0 : idleIterations + 1;
  }
}

}  // namespace stallscope
