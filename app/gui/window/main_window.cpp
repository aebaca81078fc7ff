#include "app/gui/window/main_window.h"

#include <QFileInfo>
#include <QIcon>
#include <QMimeData>
#include <QScreen>
#include <QSize>
#include <QWidget>

#include "app/gui/pages/bottlenecks_page.h"
#include "app/gui/pages/compare_page.h"
#include "app/gui/state/open_reports.h"
#include "app/gui/state/user_config.h"
#include "core/base/format.h"
#include "core/base/paths.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"

namespace stallscope {

MainWindow::MainWindow(Session& session, Settings& settings)
    : session_(session),
      settings_(settings),
      messages_(new MessageStrip),
      welcome_(new WelcomeView),
      area_(new ReportArea(session)),
      commands_(new Commands(session, *area_, this)),
      exports_(new Exports(session, *area_, this)),
      menus_(new Menus(this, session, area_, commands_, exports_)) {
  setAcceptDrops(true);
  setWindowIcon(QIcon(":/icons/stallscope.svg"));
  auto* center = new QWidget;
  center->setLayout(makeColumnLayout(
      {messages_, {welcome_, 1}, {area_, 1}, new ProgressStrip(session.getReports().getLoader())},
      kGap, {10, 4, 10, 10}));
  setCentralWidget(center);

  connect(&session, &Session::failed, messages_, &MessageStrip::add);
  connect(&session, &Session::changed, this, &MainWindow::updateFromSession);
  connect(&session.getUserConfig(), &UserConfig::recovered, messages_, &MessageStrip::clear);
  connect(&session.getReports(), &OpenReports::listChanged, this, &MainWindow::updateFromSession);
  connect(&session.getReports(), &OpenReports::attachmentAmbiguous, commands_,
          &Commands::promptForAttachmentTarget);
  connect(&session.getReports().getLoader(), &ReportLoader::fileParsed, messages_,
          &MessageStrip::removeMessagesForPath);
  connect(menus_, &Menus::preferencesEdited, this, &MainWindow::preferencesEdited);
  connect(exports_, &Exports::failed, messages_, &MessageStrip::add);
  connect(commands_, &Commands::failed, messages_, &MessageStrip::add);
  connect(commands_, &Commands::opening, this, &MainWindow::addPendingPaths);
  connect(commands_, &Commands::workspaceUsed, this, &MainWindow::addRecentPath);
  connect(&session.getReports().getLoader(), &ReportLoader::succeeded, this,
          [this](const QString& path) {
            if (pendingPaths_.remove(path)) addRecentPath(path);
          });
  connect(welcome_, &WelcomeView::openRequested, commands_, &Commands::promptForFiles);
  connect(welcome_, &WelcomeView::directoryRequested, commands_, &Commands::promptForDirectory);
  connect(welcome_, &WelcomeView::demoRequested, commands_, &Commands::openDemo);
  connect(
      welcome_, &WelcomeView::recentFileSelected, this,
      [this](const QString& path) { commands_->open({path}); }, Qt::QueuedConnection);
  connect(&area_->getBottlenecksPage(), &BottlenecksPage::termRequested, commands_,
          &Commands::showGlossary);
  connect(&area_->getBottlenecksPage(), &BottlenecksPage::editRequested, commands_,
          &Commands::openInEditor);
  connect(&area_->getBottlenecksPage(), &BottlenecksPage::sourceDirectoryRequested, commands_,
          &Commands::promptForSourceDirectory);
  connect(&area_->getCodePage(), &CodePage::editRequested, commands_, &Commands::openInEditor);
  connect(&area_->getCodePage(), &CodePage::sourceDirectoryRequested, commands_,
          &Commands::promptForSourceDirectory);
  connect(&area_->getComparePage(), &ComparePage::openRequested, commands_,
          &Commands::promptForFiles);
  connect(&area_->getOverviewPage(), &OverviewPage::attachRequested, commands_,
          &Commands::promptForKernelProfile);

  if (!restoreGeometry(settings.geometry))
    resize(QSize(1440, 860).boundedTo(screen()->availableSize() -
                                      QSize(16, 48)));  // Leaves room for the frame.
  area_->restoreState(settings.splitter);
  updateRecentLists();
  updateFromSession();
}

void MainWindow::storeWindowState() {
  settings_.geometry = saveGeometry();
  if (area_->isVisible()) settings_.splitter = area_->saveState();
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
  storeWindowState();
  emit settingsChanged();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (extractLocalFilePaths(event->mimeData()).isEmpty()) return;
  event->setDropAction(
      Qt::CopyAction);  // Never a move, which would let the source delete the file.
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  commands_->open(extractLocalFilePaths(event->mimeData()));
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::addPendingPaths(const QStringList& paths) {
  messages_->clear();
  for (const QString& path : paths) pendingPaths_.insert(toQString(toAbsoluteInputPath(path)));
}

void MainWindow::addRecentPath(const QString& path) {
  if (!QFileInfo::exists(path)) return;
  settings_.addRecentPath(toQString(toAbsoluteInputPath(path)));
  updateRecentLists();
  emit settingsChanged();
}

void MainWindow::updateRecentLists() {
  welcome_->setRecentFiles(settings_.recentPaths);
  menus_->setRecentPaths(settings_.recentPaths);
}

void MainWindow::updateFromSession() {
  const Selection& selection = session_.getSelection();
  const bool hasContent = session_.hasContent();
  const bool firstReport = hasContent && area_->isHidden();
  welcome_->setVisible(!hasContent);
  area_->setVisible(hasContent);
  if (firstReport) area_->getLaunchList().setFocus();
  setWindowTitle(selection ? toQString(getBaseName(selection.getReport()->path)) + " – Stallscope"
                           : "Stallscope");
  menus_->updateEnabledActions();
}

}  // namespace stallscope
