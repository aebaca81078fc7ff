#pragma once

#include <QMimeData>
#include <QObject>
#include <QString>
#include <QStringList>
#include <QWidget>
#include <functional>
#include <string>
#include <vector>

#include "app/gui/state/session.h"
#include "app/gui/window/report_area.h"
#include "app/gui/work/report_loader.h"

namespace stallscope {

/// The handlers of the menu commands.
class Commands : public QObject {
  Q_OBJECT

 public:
  Commands(Session& session, ReportArea& area, QWidget* window);

  /// `paths` are reports, directories, CSVs to attach, or a workspace.
  void open(const QStringList& paths);
  void promptForFiles();
  void promptForDirectory();
  void promptForWorkspace();
  void promptForSourceDirectory();
  void openDemo();
  void openFromClipboard();
  void reloadReport();
  void closeReport();
  void closeAll();
  void saveWorkspace();
  void showHistory();
  void editDevice();

  void openInEditor();
  void showGlossary(const QString& term);
  void promptForKernelProfile(const std::string& kernel);
  void promptForAttachmentTarget(const OpenReport& attachment,
                                 const std::vector<PartCandidates>& parts);

 signals:
  /// The user started a new operation, so earlier errors are obsolete.
  void opening(const QStringList& paths);
  void workspaceUsed(const QString& path);
  void failed(const QString& message);

 private:
  void openWorkspace(const QString& path);
  void startEditor(const CodeLocation& line, const QString& file);
  QString getInitialDirectory() const;
  void runReportingErrors(const std::function<void()>& action);

  Session& session_;
  ReportArea& area_;
  QWidget* window_;
  BackgroundJob locateJob_;
};

/// The local file paths in drag-and-drop or clipboard `content`.
QStringList extractLocalFilePaths(const QMimeData* content);

}  // namespace stallscope
