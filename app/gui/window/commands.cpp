#include "app/gui/window/commands.h"

#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QList>
#include <QMimeData>
#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>
#include <algorithm>
#include <exception>

#include "app/gui/dialogs/attach_dialog.h"
#include "app/gui/dialogs/device_dialog.h"
#include "app/gui/dialogs/history_dialog.h"
#include "app/gui/dialogs/profile_dialog.h"
#include "app/gui/state/run_queries.h"
#include "app/gui/state/workspace.h"
#include "app/gui/window/editor_command.h"
#include "app/gui/window/save_file.h"
#include "core/analysis/launch/analysis.h"
#include "core/base/error_message.h"
#include "core/source/source_lookup.h"
#include "widgets/common/text.h"
#include "widgets/glossary/glossary_dialog.h"

namespace stallscope {

Commands::Commands(Session& session, ReportArea& area, QWidget* window)
    : QObject(window), session_(session), area_(area), window_(window) {
  connect(&locateJob_, &BackgroundJob::failed, this, &Commands::failed);
}

void Commands::runReportingErrors(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    emit failed(toQString(formatErrorMessage(error)));
  }
}

QString Commands::getInitialDirectory() const {
  return session_.getSelection()
             ? QFileInfo(toQString(session_.getSelection().getReport()->path)).path()
             : QString();
}

void Commands::open(const QStringList& paths) {
  if (paths.isEmpty()) return;
  emit opening(paths);
  QStringList reports;
  for (const QString& path : paths) {
    if (path.endsWith(kWorkspaceSuffix, Qt::CaseInsensitive) && !QFileInfo(path).isDir()) {
      runReportingErrors([&] { openWorkspace(path); });
    } else {
      reports << path;
    }
  }
  if (!reports.isEmpty()) session_.open(reports);
}

void Commands::openWorkspace(const QString& path) {
  const Workspace workspace = Workspace::read(path);
  const auto reportExists = [](const ReportSource& report) {
    return QFileInfo::exists(toQString(report.path));
  };
  if (!workspace.reports.empty() && workspace.series.empty() &&
      std::none_of(workspace.reports.begin(), workspace.reports.end(), reportExists)) {
    emit failed(tr("%1 was not opened, since none of its reports exists. The first is %2.")
                    .arg(path, toQString(workspace.reports.front().path)));
    return;
  }
  session_.restore(workspace);
  emit workspaceUsed(path);
}

void Commands::promptForFiles() {
  open(QFileDialog::getOpenFileNames(
      window_, tr("Open"), getInitialDirectory(),
      tr("Profiles (%1);;All files (*)")
          .arg("*.ncu-rep *.ncu-repz *.nsight-cuprof-report *.cubin *.csv "
               "*.db *.sqlite *.json *.tsv *.txt *.log *.out *.gz *.zst *.stallscope")));
}

void Commands::promptForDirectory() {
  const QString directory =
      QFileDialog::getExistingDirectory(window_, tr("Open Folder"), getInitialDirectory());
  if (!directory.isEmpty()) open({directory});
}

void Commands::promptForWorkspace() {
  const QString path =
      QFileDialog::getOpenFileName(window_, tr("Open Workspace"), getInitialDirectory(),
                                   tr("Workspaces (*%1)").arg(kWorkspaceSuffix));
  if (!path.isEmpty()) open({path});
}

void Commands::promptForSourceDirectory() {
  const QString directory =
      QFileDialog::getExistingDirectory(window_, tr("Source Folder"), getInitialDirectory());
  if (!directory.isEmpty()) session_.addSourceDirectory(directory);
}

void Commands::openDemo() {
  // Readers require real files, so the demo is extracted from the Qt resources.
  static const QTemporaryDir kDemoDirectory;
  const QDir directory(kDemoDirectory.filePath("demo"));
  const QDir bundled(":/demo");
  for (QDirIterator files(bundled.path(), QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();) {
    const QString target = directory.filePath(bundled.relativeFilePath(files.next()));
    if (kDemoDirectory.isValid() && QFileInfo(target).dir().mkpath("."))
      QFile::copy(files.filePath(), target);
  }
  emit opening({});
  session_.open({directory.filePath("demo.ncu-rep"), directory.filePath("demo-per-sm.csv"),
                 directory.filePath("amd"), directory.filePath("ui_output_agent_1_dispatch_0"),
                 directory.filePath("demo-run.json")},
                true);
}

void Commands::openFromClipboard() {
  const QMimeData* content = QGuiApplication::clipboard()->mimeData();
  if (const QStringList files = extractLocalFilePaths(content); !files.isEmpty()) {
    open(files);
    return;
  }
  emit opening({});
  if (content == nullptr || content->text().trimmed().isEmpty()) {
    emit failed(tr("The clipboard holds no text."));
    return;
  }
  QString name;
  for (int number = 1; name.isEmpty() || session_.getReports().find(name.toStdString()) != nullptr;
       ++number)
    name = tr("Pasted text %1").arg(number);
  session_.openPasted(name, content->text());
}

void Commands::reloadReport() {
  emit opening({});
  session_.getReports().reload(session_.getSelection().getReport()->path);
}

void Commands::closeReport() {
  if (session_.getReports().getAll().empty()) return closeAll();
  const Selection& selection = session_.getSelection();
  session_.getReports().close(selection ? selection.getReport()->path
                                        : session_.getReports().getAll().back().source.path);
}

void Commands::closeAll() { session_.restore({}); }

void Commands::saveWorkspace() {
  const QString path =
      SaveFile::promptForPath(window_, QString("workspace") + kWorkspaceSuffix, session_);
  if (path.isEmpty()) return;
  runReportingErrors([&] {
    const Workspace workspace = session_.buildWorkspace();
    workspace.write(path);
    emit opening({});
    emit workspaceUsed(path);
    if (workspace.reports.size() < session_.getReports().getAll().size()) {
      emit failed(
          tr("The workspace was saved without the reports that are in no file: pasted text "
             "or the demo."));
    }
  });
}

void Commands::showHistory() { (new HistoryDialog(session_, window_))->open(); }

void Commands::editDevice() {
  const OpenReport* report = session_.getReports().find(session_.getSelection().getReport()->path);
  if (report == nullptr) return;
  auto* dialog =
      new DeviceDialog(*session_.getSelection().launch, report->source.deviceOverrides, window_);
  connect(dialog, &QDialog::accepted, this, [this, dialog, source = report->source]() mutable {
    source.deviceOverrides = dialog->getOverrides();
    session_.getReports().open({source});
  });
  dialog->open();
}

void Commands::openInEditor() {
  const CodeLocation line = area_.getCurrentLine();
  if (line.file.empty()) {
    emit failed(tr("No source line is selected."));
    return;
  }
  locateJob_.run([file = line.file, roots = session_.getSourceRoots()](
                     const std::stop_token& stop) { return locateSource(file, roots, stop); },
                 [this, line](const std::string& file) { startEditor(line, toQString(file)); });
}

void Commands::startEditor(const CodeLocation& line, const QString& file) {
  QStringList arguments =
      buildEditorArguments(session_.getPreferences().editorCommand, file, line.line);
  if (file.isEmpty()) {
    emit failed(tr("%1 is not on this machine. Point to its folder with File > Source Folder.")
                    .arg(toQString(line.file)));
  } else if (arguments.isEmpty()) {
    // Do not fall back to the default handler: it might execute a file that a report names.
    emit failed(tr("Enter an editor command under File > Preferences first."));
  } else if (const QString program = arguments.takeFirst();
             !QProcess::startDetached(program, arguments)) {
    emit failed(tr("The editor %1 could not be started.").arg(program));
  }
}

void Commands::showGlossary(const QString& term) {
  runReportingErrors([&] { (new GlossaryDialog(loadGlossary(), term, window_))->show(); });
}

void Commands::promptForKernelProfile(const std::string& kernel) {
  const std::vector<ListedReport> profiles = collectOpenProfiles(session_);
  if (profiles.empty()) return;
  auto* dialog = new ProfileDialog(kernel, profiles, window_);
  connect(dialog, &QDialog::accepted, this,
          [this, dialog] { session_.linkProfile(dialog->getSelectedLink()); });
  dialog->open();
}

void Commands::promptForAttachmentTarget(const OpenReport& attachment,
                                         const std::vector<PartCandidates>& parts) {
  auto* dialog = new AttachDialog(session_.getReports(), attachment, parts, window_);
  connect(dialog, &AttachDialog::openedStandalone, this,
          [this](const std::string& path) { session_.select({path, 0, false, {}}); });
  dialog->open();
}

QStringList extractLocalFilePaths(const QMimeData* content) {
  QStringList files;
  for (const QUrl& url : content != nullptr ? content->urls() : QList<QUrl>()) {
    if (url.isLocalFile()) files << url.toLocalFile();
  }
  return files;
}

}  // namespace stallscope
