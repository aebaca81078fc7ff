#pragma once

#include <QAction>
#include <QMainWindow>
#include <QMenu>
#include <QObject>
#include <QString>
#include <QStringList>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "app/gui/dialogs/preferences_dialog.h"
#include "app/gui/state/session.h"
#include "app/gui/window/commands.h"
#include "app/gui/window/exports.h"
#include "app/gui/window/report_area.h"

namespace stallscope {

/// The menu bar: its commands, their shortcuts and their preconditions.
class Menus : public QObject {
  Q_OBJECT

 public:
  Menus(QMainWindow* window, Session& session, ReportArea* area, Commands* commands,
        Exports* exports);
  void setRecentPaths(const QStringList& paths);
  void updateEnabledActions();

 signals:
  void preferencesEdited(const stallscope::Preferences& preferences);

 private:
  /// The condition under which an action is enabled.
  enum class Precondition : std::uint8_t { Nothing, Report, Launch, AmdLaunch, Baseline, Series };
  QAction* addCommand(QMenu* menu, const char* id, const QString& text, const char* shortcut,
                      Precondition precondition, const std::function<void()>& run);
  void addChoices(QMenu* menu, const PreferencesDialog::Choices& choices,
                  QString Preferences::* field, const QString& shortcuts);
  void buildFileMenu();
  void buildExportMenu(QMenu* menu);
  void buildViewMenu();
  void buildLaunchMenu();
  void buildHelpMenu();
  void editPreferences();

  QMainWindow* window_;
  Session& session_;
  ReportArea* area_;
  Commands* commands_;
  Exports* exports_;
  QMenu* recent_ = nullptr;
  std::vector<std::pair<QAction*, Precondition>> actions_;
};

}  // namespace stallscope
