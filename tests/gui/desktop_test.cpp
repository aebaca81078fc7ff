#include <QAction>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QKeySequence>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSet>
#include <QString>
#include <QStringList>
#include <QTextBrowser>
#include <QTreeView>
#include <QUrl>
#include <QWidget>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/gui/dialogs/preferences_dialog.h"
#include "app/gui/startup/desktop.h"
#include "app/gui/startup/start_options.h"
#include "app/gui/state/settings.h"
#include "app/gui/window/editor_command.h"
#include "core/analysis/launch/analysis.h"
#include "core/analysis/tables/table.h"
#include "core/presentation/content/glossary.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "tests/support/test_files.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

using Application = WindowTest;

TEST_F(Application, OpensThroughTheMenuOnTheKernelWithTheMostTime) {
  EXPECT_TRUE(findWidget<QWidget>("welcome").isVisible());
  triggerActionWithFile(
      "open", writeFile("run.csv", makeSampleRawPage({{"brief()", 1e5}, {"lengthy()", 2e6}})));
  EXPECT_FALSE(findWidget<QWidget>("welcome").isVisible());
  EXPECT_EQ(getText("kernelName"), "lengthy");
  EXPECT_THAT(getText("launchFacts"), HasSubstr("2 ms"));
  EXPECT_THAT(getText("verdict"), HasSubstr("DRAM at 85.0%"));
  EXPECT_EQ(findWidget<QMenu>("recent").actions().at(0)->text(), getPath("run.csv"));
  triggerAction("close");
  EXPECT_THAT(getText("recentFiles"), HasSubstr("run.csv"));
}

TEST_F(Application, OnlyWhatCouldBeOpenedBecomesRecent) {
  dropFiles({writeFile("notes.txt", "no profile"), writeFile("work.stallscope", "{"),
             writeFile("run.csv", makeSampleRawPage())});
  ASSERT_EQ(findWidget<QMenu>("recent").actions().size(), 1);
  EXPECT_EQ(findWidget<QMenu>("recent").actions().at(0)->text(), getPath("run.csv"));
}

TEST_F(Application, AKernelOpensOnATypicalLaunchAndIsComparedByItsMedian) {
  const auto page = [](double ns) {
    return makeSampleRawPage({{.durationNs = 1.5 * ns}, {.durationNs = ns}, {.durationNs = ns}});
  };
  startApplication(
      {writeFile("before.csv", page(4e6)), writeFile("after.csv", page(1e6)), "--view", "compare"});
  EXPECT_THAT(getText("launchFacts"), HasSubstr("launch 1"));
  EXPECT_THAT(getText("medianSpeedup"), HasSubstr("4.00× faster: 4 ms → 1 ms"));
  triggerActionWithFile("exportTree", getPath("tree.svg"));
  EXPECT_THAT(readFileContent(getPath("tree.svg").toStdString()), HasSubstr("4 ms → 1 ms"));
}

TEST_F(Application, AnOpenInputIsNeverOverwritten) {
  dropFiles({writeFile("run.csv", makeSampleRawPage())});
  triggerActionWithFile("exportHtml", getPath("run.csv"));
  EXPECT_EQ(readFileContent(getPath("run.csv").toStdString()), makeSampleRawPage());
  EXPECT_THAT(findWidget<QMessageBox>("").text().toStdString(), HasSubstr("is an input"));
}

TEST_F(Application, TheBaselineStaysInItsFileWhenThatIsReadAgain) {
  dropFiles({writeFile("run.csv", makeSampleRawPage({{}, {"other()"}}))});
  triggerAction("baseline");
  triggerAction("reload");
  EXPECT_TRUE(getSession().getBaseline().isSameLaunch(getSession().getSelection()));
  EXPECT_EQ(toQString(getSession().buildWorkspace().baseline.path), getPath("run.csv"));
}

TEST_F(Application, AWorkspaceWithoutItsReportsClosesNothing) {
  dropFiles({writeFile("run.csv", makeSampleRawPage())});
  dropFiles({writeFile(
      "work.stallscope",
      R"({"format": "stallscope-workspace", "version": 1, "reports": [{"path": "gone.csv"}]})")});
  EXPECT_THAT(getText("errors"), HasSubstr("gone.csv"));
  EXPECT_EQ(getText("kernelName"), "scale");
}

TEST_F(Application, SavingAWorkspaceWarnsThatTheDemoIsOmitted) {
  startApplication({"--demo"});
  triggerActionWithFile("saveWorkspace", getPath("demo.stallscope"));
  EXPECT_THAT(getText("errors"), HasSubstr("the demo"));
  EXPECT_TRUE(Workspace::read(getPath("demo.stallscope")).reports.empty());
}

TEST_F(Application, DeviceValuesRejectGroupedDigitsAndPersistAfterReopening) {
  const QString workload = toQString(getRepositoryPath("resources/demo/amd"));
  startApplication({workload, "--language", "de"});
  triggerAction("device");
  auto& bandwidth = findWidget<QLineEdit>("hbm_bw");
  EXPECT_EQ(bandwidth.placeholderText(), "1638,40");
  QPushButton& ok = *findWidget<QDialogButtonBox>("").button(QDialogButtonBox::Ok);
  bandwidth.setText("1.700");
  EXPECT_FALSE(ok.isEnabled());
  bandwidth.setText("1200,5");
  ok.click();
  Desktop::waitUntilIdle();
  dropFiles({workload + "/pmc_perf.csv"});
  dropFiles({workload});
  EXPECT_EQ(getSession().getSelection().launch->metrics.getValue("$hbm_bw").getNumber(), 1200.5);
}

TEST_F(Application, ColorsFollowTheThresholds) {
  getSession().getUserConfig().setOptions({}, {{"unit_at_limit", 95}});
  EXPECT_EQ(getTheme().getUtilizationColor(90), getTheme().orange);
  getSession().getUserConfig().setOptions({}, {});
  EXPECT_EQ(getTheme().getUtilizationColor(90), getTheme().vermilion);
}

TEST_F(Application, AWorkspaceRestoresEverythingAfterItsDirectoryMoved) {
  startApplication(
      {writeFile("old/run.csv", makeSampleRawPage({{"first()", 4e6, 85, 64, 5}, {"second()"}})),
       writeFile("old/source.csv", makeSampleSourcePage())});
  triggerAction("baseline");
  clickWidget("launchList", findRow("launchList", "second"));
  getSession().setTableModes(Normalization::PerSecond, Averaging::Launches);
  getSession().addSourceDirectory(getPath("old/src"));
  triggerActionWithFile("saveWorkspace", getPath("old/work.stallscope"));
  startApplication({});
  ASSERT_TRUE(QDir().rename(getPath("old"), getPath("new")));

  dropFiles({getPath("new/work.stallscope")});
  EXPECT_EQ(getText("kernelName"), "second");
  EXPECT_THAT(dumpCells("hottestLines"), HasSubstr("70.0%"));
  EXPECT_EQ(getSession().getSourceRoots(), std::vector{getPath("new/src").toStdString()});
  showView("compare");
  EXPECT_THAT(getText("speedup"), HasSubstr("4.00×"));
  showView("metrics");
  EXPECT_EQ(findWidget<QComboBox>("normalization").currentText(), "per second");
}

TEST_F(Application, AWorkspaceDetachesPerUnitValuesOfAnEarlierRun) {
  dropFiles(
      {writeFile("run.csv", makeSampleRawPage()), writeFile("sm.csv", makeSamplePerUnitCsv())});
  triggerActionWithFile("saveWorkspace", getPath("work.stallscope"));
  startApplication({getPath("work.stallscope")});
  EXPECT_FALSE(getSession().getSelection().launch->perUnit.empty());
  for (const SampleLaunch& reprofiled :
       {SampleLaunch{"other()"}, SampleLaunch{.durationNs = 9e5}}) {
    startApplication({});
    writeFile("run.csv", makeSampleRawPage({reprofiled}));
    startApplication({getPath("work.stallscope")});
    EXPECT_TRUE(getSession().getSelection().launch->perUnit.empty());
    EXPECT_THAT(getText("errors"), HasSubstr("sm.csv was detached"));
  }
}

TEST_F(Application, EachOfTwoWindowsStoresOnlyWhatItChanged) {
  Desktop other({.files = {writeFile("theirs.csv", makeSampleRawPage())},
                 .settingsPath = getPath("settings.json")});
  emit other.getWindow().preferencesEdited({.editorCommand = "vi", .limits = {{"unit_busy", 50}}});
  Desktop::waitUntilIdle();
  dropFiles({writeFile("mine.csv", makeSampleRawPage())});
  emit getWindow().preferencesEdited({.limits = {{"unit_at_limit", 95}}, .maxLines = 7});
  Desktop::waitUntilIdle();
  getWindow().close();
  other.getWindow().close();
  const Settings stored = Settings::read(getPath("settings.json"));
  EXPECT_EQ(stored.preferences, (Preferences{.editorCommand = "vi",
                                             .limits = {{"unit_at_limit", 95}, {"unit_busy", 50}},
                                             .maxLines = 7}));
  EXPECT_EQ(stored.recentPaths, (QStringList{getPath("mine.csv"), getPath("theirs.csv")}));
}

TEST_F(Application, ALanguageChangeRetranslatesNoticesWithoutReloading) {
  const std::string page = makeSampleRawPage({{}, {}});
  dropFiles({writeFile("run.csv", page.substr(0, page.size() - 40))});
  const ReportPtr report = getSession().getSelection().getReport();
  EXPECT_THAT(collectLabels("tabs"), HasSubstr("is cut short"));
  triggerAction("de");
  EXPECT_EQ(getSession().getSelection().getReport(), report);
  EXPECT_THAT(collectLabels("tabs"),
              testing::AllOf(HasSubstr("run.csv"), Not(HasSubstr("is cut short"))));
}

TEST_F(Application, ADamagedWorkspaceIsNeitherOpenedNorOverwritten) {
  dropFiles({writeFile("run.csv", makeSampleRawPage())});
  for (const std::string content :
       {R"({"format": )", R"({"format": "stallscope-workspace", "version": 2})",
        R"({"format": "stallscope-workspace", "version": 1, "reports": 3})"}) {
    const QString file = writeFile("work.stallscope", content);
    dropFiles({file});
    EXPECT_THAT(getText("errors"), HasSubstr("work.stallscope"));
    EXPECT_EQ(getText("kernelName"), "scale");
    triggerActionWithFile("saveWorkspace", file);
    EXPECT_EQ(readFileContent(file.toStdString()), content);
  }
}

TEST_F(Application, DamagedSettingsAreReportedAndKept) {
  const QString file = writeFile("settings.json", "{\"theme\": ");
  startApplication({writeFile("run.csv", makeSampleRawPage())});
  EXPECT_THAT(getText("errors"), HasSubstr("settings.json"));
  triggerAction("dark");
  getWindow().close();
  EXPECT_EQ(readFileContent(file.toStdString()), "{\"theme\": ");
}

TEST_F(Application, ThemeAndLanguageKeepTheSelectionAndArePersisted) {
  startApplication(
      {writeFile("run.csv", makeSampleRawPage({{"first()", 4e6}, {"second()"}})), "--launch", "1"});
  triggerAction("dark");
  triggerAction("de");
  EXPECT_EQ(getText("kernelName"), "second");
  startApplication({});
  EXPECT_LT(getWindow().palette().window().color().lightness(), 64);
  EXPECT_TRUE(getWindow().findChild<QAction*>("de")->isChecked());
}

TEST_F(Application, AThresholdChangesTheFindings) {
  startApplication({writeFile("run.csv", makeSampleRawPage())});
  triggerAction("preferences");
  findWidget<QDoubleSpinBox>("unit_at_limit").setValue(95);
  EXPECT_EQ(findWidget<QDoubleSpinBox>("unit_at_limit").text(), "95");
  getWindow().findChild<PreferencesDialog*>()->accept();
  Desktop::waitUntilIdle();
  EXPECT_THAT(collectLabels("finding1"), Not(HasSubstr("is the bottleneck")));
  EXPECT_EQ(Settings::read(getPath("settings.json")).preferences.limits,
            (std::map<std::string, double>{{"unit_at_limit", 95}}));
}

TEST_F(Application, EveryCommandHasAUniqueShortcut) {
  QSet<QKeySequence> seen;
  for (const QMenu* menu : getWindow().menuBar()->findChildren<QMenu*>()) {
    for (const QAction* action : menu->actions()) {
      if (action->isSeparator() || action->menu() != nullptr) continue;
      EXPECT_FALSE(action->shortcut().isEmpty() || seen.contains(action->shortcut()))
          << action->text().toStdString();
      seen << action->shortcut();
    }
  }
  EXPECT_GT(seen.size(), 30);
}

TEST_F(Application, ANodeLinksToTheGlossary) {
  startApplication({writeFile("run.csv", makeSampleRawPage())});
  clickWidget("stallTree", findWidget<QTreeView>("stallTree").model()->index(0, 0));
  emit findWidget<QTextBrowser>("details").anchorClicked(QUrl("action:0"));
  EXPECT_THAT(getText("glossary"), HasSubstr(loadGlossary().front().text));
}

TEST(EditorCommand, APathStaysOneArgument) {
  const QString file = "/src/a b; $(x) {line}.cu";
  EXPECT_EQ(buildEditorArguments("\"my editor\" --goto {file}:{line}", file, 7),
            (QStringList{"my editor", "--goto", file + ":7"}));
  EXPECT_EQ(buildEditorArguments("vi +{line}", file, 7), (QStringList{"vi", "+7", file}));
}

TEST(CommandLine, RejectsInvalidFlags) {
  for (const char* flag :
       {"--view=none", "--launch=-1", "--size=big", "--theme=blue", "--language=xx", "--other"}) {
    EXPECT_THROW(parseStartOptions({"stallscope", flag}), std::runtime_error) << flag;
  }
}

}  // namespace
}  // namespace stallscope
