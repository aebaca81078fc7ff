#include "app/gui/window/menus.h"

#include <QAction>
#include <QActionGroup>
#include <QKeySequence>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QString>
#include <functional>

#include <QDialog>
#include <array>
#include "app/gui/state/settings.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/launch_list/launch_list.h"

namespace stallscope {

Menus::Menus(QMainWindow* window, Session& session, ReportArea* area, Commands* commands,
             Exports* exports)
    : QObject(window),
      window_(window),
      session_(session),
      area_(area),
      commands_(commands),
      exports_(exports) {
  buildFileMenu();
  buildViewMenu();
  buildLaunchMenu();
  buildHelpMenu();
}

void Menus::setRecentPaths(const QStringList& paths) {
  for (QAction* old : recent_->actions()) {
    recent_->removeAction(old);
    old->deleteLater();  // It may be the one that was just triggered.
  }
  recent_->setEnabled(!paths.isEmpty());
  for (const QString& path : paths) {
    const QKeySequence shortcut(QString("Alt+%1").arg(recent_->actions().size() + 1));
    recent_->addAction(escapeMnemonics(path), shortcut, this,
                       [this, path] { commands_->open({path}); });
  }
}

void Menus::updateEnabledActions() {
  const Selection& selection = session_.getSelection();
  const std::array satisfied = {true,
                                session_.hasContent(),
                                static_cast<bool>(selection),
                                selection && selection.getReport()->vendor == Vendor::Amd,
                                static_cast<bool>(session_.getBaseline()),
                                !session_.getSeries().getAll().empty()};
  for (const auto& [action, precondition] : actions_)
    action->setEnabled(satisfied.at(static_cast<std::size_t>(precondition)));
}

void Menus::editPreferences() {
  auto* dialog =
      new PreferencesDialog(session_.getPreferences(), session_.getConfig()->listLimits(), window_);
  connect(dialog, &QDialog::accepted, this,
          [this, dialog] { emit preferencesEdited(dialog->getPreferences()); });
  dialog->open();
}

QAction* Menus::addCommand(QMenu* menu, const char* id, const QString& text, const char* shortcut,
                           Precondition precondition, const std::function<void()>& run) {
  QAction* action = menu->addAction(text, QKeySequence(shortcut), this, run);
  action->setObjectName(id);
  actions_.emplace_back(action, precondition);
  return action;
}

void Menus::addChoices(QMenu* menu, const PreferencesDialog::Choices& choices,
                       QString Preferences::* field, const QString& shortcuts) {
  auto* group = new QActionGroup(menu);
  for (const auto& choice : choices) {
    QAction* action =
        menu->addAction(choice.first, QKeySequence(shortcuts.arg(group->actions().size())), this,
                        [this, field, value = choice.second] {
                          Preferences preferences = session_.getPreferences();
                          preferences.*field = value;
                          emit preferencesEdited(preferences);
                        });
    action->setObjectName(choice.second);
    action->setCheckable(true);
    action->setChecked(session_.getPreferences().*field == choice.second);
    group->addAction(action);
  }
}

void Menus::buildFileMenu() {
  QMenu* file = window_->menuBar()->addMenu(tr("&File"));
  const auto addMenuCommand = [this](QMenu* menu, const char* id, const QString& text,
                                     const char* shortcut, Precondition precondition,
                                     void (Commands::*command)()) {
    addCommand(menu, id, text, shortcut, precondition,
               [this, command] { (commands_->*command)(); });
  };
  addMenuCommand(file, "open", tr("&Open…"), "Ctrl+O", Precondition::Nothing,
                 &Commands::promptForFiles);
  addMenuCommand(file, "openFolder", tr("Open &Folder…"), "Ctrl+Shift+O", Precondition::Nothing,
                 &Commands::promptForDirectory);
  recent_ = setWidgetNames(file->addMenu(tr("Open &Recent")), "recent");
  addMenuCommand(file, "paste", tr("Open from Clip&board"), "Ctrl+V", Precondition::Nothing,
                 &Commands::openFromClipboard);
  addMenuCommand(file, "reload", tr("Re&load"), "F5", Precondition::Launch,
                 &Commands::reloadReport);
  addMenuCommand(file, "close", tr("&Close"), "Ctrl+W", Precondition::Report,
                 &Commands::closeReport);
  addMenuCommand(file, "closeAll", tr("Close &All"), "Ctrl+Shift+W", Precondition::Report,
                 &Commands::closeAll);
  file->addSeparator();
  addMenuCommand(file, "sourceFolder", tr("So&urce Folder…"), "Ctrl+U", Precondition::Nothing,
                 &Commands::promptForSourceDirectory);
  addMenuCommand(file, "device", tr("AMD &Device Values…"), "Ctrl+D", Precondition::AmdLaunch,
                 &Commands::editDevice);
  file->addSeparator();
  addMenuCommand(file, "openWorkspace", tr("Open &Workspace…"), "Ctrl+Alt+O", Precondition::Nothing,
                 &Commands::promptForWorkspace);
  addMenuCommand(file, "saveWorkspace", tr("&Save Workspace…"), "Ctrl+S", Precondition::Report,
                 &Commands::saveWorkspace);
  addMenuCommand(file, "history", tr("&History…"), "Ctrl+H", Precondition::Nothing,
                 &Commands::showHistory);
  buildExportMenu(file->addMenu(tr("&Export")));
  file->addSeparator();
  addCommand(file, "preferences", tr("&Preferences…"), "Ctrl+,", Precondition::Nothing,
             [this] { editPreferences(); });
  addCommand(file, "quit", tr("&Quit"), "Ctrl+Q", Precondition::Nothing,
             [this] { window_->close(); });
}

void Menus::buildExportMenu(QMenu* menu) {
  const auto addMenuCommand = [this, menu](const char* id, const QString& text,
                                           const char* shortcut, void (Exports::*command)()) {
    addCommand(menu, id, text, shortcut, Precondition::Launch,
               [this, command] { (exports_->*command)(); });
  };
  addMenuCommand("exportHtml", tr("As &HTML…"), "Ctrl+Shift+H", &Exports::saveHtml);
  addMenuCommand("exportReport", tr("Whole &Report as HTML…"), "Ctrl+Shift+R",
                 &Exports::saveReportHtml);
  addMenuCommand("exportMarkdown", tr("As &Markdown…"), "Ctrl+Shift+M", &Exports::saveMarkdown);
  addMenuCommand("copyMarkdown", tr("&Copy as Markdown"), "Ctrl+Shift+C", &Exports::copyMarkdown);
  addMenuCommand("exportTree", tr("&Tree as SVG…"), "Ctrl+Shift+T", &Exports::saveTree);
  menu->addSeparator();
  QAction* omitSource = addCommand(menu, "exportWithoutSource", tr("&Without Source Text"),
                                   "Ctrl+Alt+Shift+S", Precondition::Launch, [] {});
  omitSource->setCheckable(true);
  connect(omitSource, &QAction::toggled, this,
          [this](bool isChecked) { exports_->setQuotesSource(!isChecked); });
}

void Menus::buildViewMenu() {
  QMenu* view = window_->menuBar()->addMenu(tr("&View"));
  for (int tab = 0; tab < area_->getTabs().count(); ++tab) {
    addCommand(view, "", area_->getTabs().tabText(tab), qPrintable(QString("Ctrl+%1").arg(tab + 1)),
               Precondition::Report, [this, tab] { area_->getTabs().setCurrentIndex(tab); });
  }
  view->addSeparator();
  addCommand(view, "find", tr("&Search"), "Ctrl+F", Precondition::Launch, [this] {
    if (area_->getCurrentPage().focusSearch()) return;
    area_->showView("bottlenecks");
    area_->runWhenPresented([this] { area_->getCurrentPage().focusSearch(); });
  });
  view->addSeparator();
  addChoices(view->addMenu(tr("&Theme")), PreferencesDialog::getThemeChoices(), &Preferences::theme,
             "Ctrl+T, %1");
  addChoices(view->addMenu(tr("&Language")), PreferencesDialog::getLanguageChoices(),
             &Preferences::language, "Ctrl+G, %1");
}

void Menus::buildLaunchMenu() {
  QMenu* launch = window_->menuBar()->addMenu(tr("&Launch"));
  LaunchList* list = &area_->getLaunchList();
  addCommand(launch, "nextLaunch", tr("&Next"), "Ctrl+Down", Precondition::Report,
             [list] { list->moveSelection(1); });
  addCommand(launch, "previousLaunch", tr("&Previous"), "Ctrl+Up", Precondition::Report,
             [list] { list->moveSelection(-1); });
  addCommand(launch, "filter", tr("&Filter"), "Ctrl+L", Precondition::Report,
             [list] { list->focusFilter(); });
  launch->addSeparator();
  QAction* set =
      addCommand(launch, "baseline", tr("Set as &Baseline"), "Ctrl+B", Precondition::Launch,
                 [this] { session_.setBaseline(session_.getSelection()); });
  QAction* clear = addCommand(launch, "clearBaseline", tr("&Clear Baseline"), "Ctrl+Shift+B",
                              Precondition::Baseline, [this] { session_.setBaseline({}); });
  launch->addSeparator();
  QAction* step = addCommand(launch, "addStep", tr("&Add to Series"), "Ctrl+K",
                             Precondition::Launch, [this] { session_.getSeries().addSelection(); });
  addCommand(launch, "seriesOfReports", tr("&Series of All Reports"), "Ctrl+Shift+K",
             Precondition::Launch, [this] { session_.addReportsToSeries(); });
  addCommand(launch, "clearSeries", tr("C&lear Series"), "Ctrl+Alt+K", Precondition::Series,
             [this] { session_.getSeries().clear(); });
  launch->addSeparator();
  addCommand(launch, "edit", tr("Open Line in &Editor"), "Ctrl+E", Precondition::Launch,
             [this] { commands_->openInEditor(); });
  list->setContextActions({set, clear, step, window_->findChild<QAction*>("reload"),
                           window_->findChild<QAction*>("close")});
}

void Menus::buildHelpMenu() {
  QMenu* help = window_->menuBar()->addMenu(tr("&Help"));
  addCommand(help, "showGlossary", tr("&Glossary"), "F1", Precondition::Nothing,
             [this] { commands_->showGlossary({}); });
  addCommand(help, "demo", tr("Open the &Demo"), "Ctrl+Shift+D", Precondition::Nothing,
             [this] { commands_->openDemo(); });
  addCommand(help, "about", tr("&About Stallscope"), "Ctrl+F1", Precondition::Nothing, [this] {
    QMessageBox::about(
        window_, "Stallscope",
        "Stallscope " STALLSCOPE_VERSION "\n\n" +
            tr("Free software under the GNU General Public License, version 3 or later."));
  });
}

}  // namespace stallscope
