#pragma once

#include <QObject>
#include <QString>
#include <QStringList>
#include <memory>

#include "app/gui/startup/start_options.h"
#include "app/gui/state/session.h"
#include "app/gui/state/settings.h"
#include "app/gui/window/main_window.h"

namespace stallscope {

/// The running program: settings, session and window. It replaces the window when the language or
/// the theme changes.
class Desktop : public QObject {
  Q_OBJECT

 public:
  /// Shows the window and starts loading the inputs in `options`.
  explicit Desktop(const StartOptions& options);
  ~Desktop() override;

  MainWindow& getWindow() { return *window_; }
  Session& getSession() { return session_; }

  /// Processes events until no background job is running and the window is painted.
  static void waitUntilIdle();

 private:
  void buildWindow();
  void applyLanguageAndTheme();
  void applyPreferences(const Preferences& newPreferences);
  void openStartupInputs(const StartOptions& options);
  void saveSettings();

  QString settingsPath_;
  QStringList configPaths_;
  Settings settings_;
  Settings savedSettings_;  ///< As last read or written by this instance.
  Session session_;
  std::unique_ptr<MainWindow> window_;
};

}  // namespace stallscope
