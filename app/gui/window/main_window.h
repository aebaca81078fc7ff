#pragma once

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>
#include <QSet>
#include <QString>
#include <QStringList>
#include <functional>

#include "app/gui/state/session.h"
#include "app/gui/state/settings.h"
#include "app/gui/window/commands.h"
#include "app/gui/window/exports.h"
#include "app/gui/window/menus.h"
#include "app/gui/window/report_area.h"
#include "app/gui/window/status_strips.h"
#include "core/export/csv/csv_writer.h"
#include "widgets/common/save_request.h"
#include "widgets/welcome/welcome_view.h"

namespace stallscope {

/// Connects the menus, the welcome page and the report area to a session.
class MainWindow : public QMainWindow, public SaveTarget {
  Q_OBJECT

 public:
  /// `session` and `settings` must outlive the window.
  MainWindow(Session& session, Settings& settings);

  Commands& getCommands() { return *commands_; }
  ReportArea& getReportArea() { return *area_; }
  void showError(const QString& message) { messages_->add(message); }
  const QStringList& getErrors() const { return messages_->getMessages(); }
  /// Copies the geometry into the settings.
  void storeWindowState();
  void saveTableAs(const QString& name, const DataTable& table) override {
    saveAs(name, [&] { return formatCsv(table); });
  }
  void saveAs(const QString& name, const std::function<std::string()>& content) override {
    exports_->saveFromView(name, content);
  }

 signals:
  void preferencesEdited(const stallscope::Preferences& preferences);
  void settingsChanged();

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  void addPendingPaths(const QStringList& paths);
  void addRecentPath(const QString& path);
  void updateRecentLists();
  void updateFromSession();

  Session& session_;
  Settings& settings_;
  MessageStrip* messages_;
  WelcomeView* welcome_;
  ReportArea* area_;
  Commands* commands_;
  Exports* exports_;
  Menus* menus_;
  QSet<QString> pendingPaths_;  ///< Added to the recent list once they have loaded.
};

}  // namespace stallscope
