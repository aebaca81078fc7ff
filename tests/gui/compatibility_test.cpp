// The files and flags of the GUI of earlier releases. See tests/fixtures.
#include <QAction>
#include <QDir>
#include <QMenu>
#include <filesystem>

#include "app/gui/startup/start_options.h"
#include "tests/gui/window_test.h"

namespace stallscope {
namespace {

class FirstReleaseWindow : public WindowTest {
 protected:
  void SetUp() override {
    std::filesystem::copy(getRepositoryPath("tests/fixtures/release-1.0"),
                          getPath("old").toStdString(), std::filesystem::copy_options::recursive);
  }
};

TEST_F(FirstReleaseWindow, AWorkspaceRestoresAllFields) {
  startApplication({getPath("old/work.stallscope")});
  EXPECT_EQ(getText("errors"), "");
  const std::vector<OpenReport>& reports = getSession().getReports().getAll();
  ASSERT_EQ(reports.size(), 2);
  EXPECT_EQ(reports[1].getReport()->loadLaunch(0).metrics.getValue("$hbm_bw").getNumber(), 1200.5);
  ASSERT_TRUE(getSession().getSelection() && getSession().getBaseline());
  EXPECT_EQ(toQString(getSession().getSelection().getReport()->path),
            getPath("old/inputs/run.csv"));
  EXPECT_EQ(getSession().getSelection().launch->index, 1);
  EXPECT_EQ(getSession().getSelection().launch->perUnit.at(HardwareUnit::Sm).at(3), 400);
  EXPECT_EQ(getSession().getBaseline().launch->index, 2);
  EXPECT_EQ(getSession().getTableOptions().normalization, Normalization::PerCycle);
  EXPECT_EQ(getSession().getTableOptions().averaging, Averaging::Launches);
  EXPECT_EQ(getSession().getSourceRoots(), std::vector{getPath("old/inputs").toStdString()});
}

TEST_F(FirstReleaseWindow, SettingsRestoreAllFieldsAndPersistAfterSaving) {
  ASSERT_TRUE(QDir().rename(getPath("old/stallscope-window.json"), getPath("settings.json")));
  const Preferences expected{"dark",
                             "de",
                             {"/home/user/src"},
                             "code --goto {file}:{line}",
                             {{"dram_busy", 65}, {"unit_at_limit", 90}},
                             7,
                             4,
                             DecimalMark::Point};
  for (int run = 0; run < 2; ++run) {
    startApplication({});
    EXPECT_EQ(getText("errors"), "");
    EXPECT_EQ(getSession().getPreferences(), expected);
    EXPECT_EQ(getSession().getUserConfig().getLimit("unit_at_limit"), 90);
    EXPECT_EQ(findWidget<QMenu>("recent").actions().at(1)->text(), "/home/user/run.ncu-rep");
    getWindow().close();
  }
  const Settings stored = Settings::read(
      getRepositoryPath("tests/fixtures/release-1.0/stallscope-window.json").c_str());
  EXPECT_EQ(stored.geometry.size(), 66);  // Qt applies it only on a screen of a similar size.
  EXPECT_TRUE(getWindow().getReportArea().restoreState(stored.splitter));
}

TEST_F(FirstReleaseWindow, EveryFlagStillWorks) {
  const StartOptions options = parseStartOptions(
      QString("stallscope a - --view metrics --launch 3 --baseline b --config c --config d "
              "--source-root e --source-root f --language zh_CN --theme dark --size 800x600 --demo "
              "--screenshot g.png")
          .split(' '));
  EXPECT_EQ(
      options.files + QStringList{options.baseline} + options.configPaths + options.sourceRoots,
      QString("a - b c d e f").split(' '));
  EXPECT_EQ((QStringList{options.view, options.language, options.theme, options.screenshot}),
            (QStringList{"metrics", "zh_CN", "dark", "g.png"}));
  EXPECT_EQ(options.launch, 3);
  EXPECT_EQ(options.size, QSize(800, 600));
  EXPECT_TRUE(options.demo);
  for (const char* flag : {"-h", "--help", "--version"})
    EXPECT_FALSE(parseStartOptions({"stallscope", flag}).helpOrVersion.isEmpty()) << flag;
  for (const QString view : {"bottlenecks", "code", "utilization", "imbalance", "metrics",
                             "roofline", "overview", "compare"}) {
    startApplication(
        {getPath("old/inputs/run.csv"), "--view", view, "--language", "en", "--theme", "light"});
    const QTabWidget& tabs = getWindow().getReportArea().getTabs();
    EXPECT_EQ(tabs.tabText(tabs.currentIndex()).toLower(), view);
  }
}

class Release13965feWindow : public WindowTest {
 protected:
  void SetUp() override {
    std::filesystem::copy(getRepositoryPath("tests/fixtures/release-13965fe"),
                          getPath("old").toStdString(), std::filesystem::copy_options::recursive);
  }
};

TEST_F(Release13965feWindow, AWorkspaceRestoresItsStoredSteps) {
  startApplication({getPath("old/work.stallscope")});
  EXPECT_EQ(getText("errors"), "");
  EXPECT_EQ(getSession().getReports().getAll().size(), 2);
  std::vector<double> durations;
  for (const RetainedLaunch& step : getSession().getSeries().getAll())
    durations.push_back(step.launch->durationNs.getNumber());
  EXPECT_THAT(durations, testing::ElementsAre(8e6, 4e6, 1e6, 5e5));
  ASSERT_TRUE(getSession().getSelection() && getSession().getBaseline());
  EXPECT_EQ(getSession().getSelection().launch->durationNs.getNumber(), 5e5);
  EXPECT_EQ(getSession().getBaseline().launch->durationNs.getNumber(), 1e6);
  EXPECT_EQ(getSession().getSourceRoots(), std::vector{getPath("old/inputs").toStdString()});
}

TEST_F(Release13965feWindow, AStepWithoutACopyIsReportedIfItsFileHasChanged) {
  writeFile("old/inputs/other.csv", readFileContent(getPath("old/inputs/tuned.csv").toStdString()));
  startApplication({getPath("old/work.stallscope")});
  EXPECT_THAT(getText("errors"), HasSubstr("other.csv: the file has changed"));
  EXPECT_EQ(getSession().getSeries().getAll().size(), 3);
}

TEST_F(Release13965feWindow, SettingsRestoreAllFields) {
  ASSERT_TRUE(QDir().rename(getPath("old/stallscope-window.json"), getPath("settings.json")));
  startApplication({});
  EXPECT_EQ(getText("errors"), "");
  EXPECT_EQ(getSession().getPreferences(), (Preferences{"dark",
                                                        "en",
                                                        {"/home/user/src"},
                                                        "code --goto {file}:{line}",
                                                        {{"dram_busy", 65}, {"unit_at_limit", 90}},
                                                        7,
                                                        4,
                                                        DecimalMark::Point}));
  EXPECT_EQ(findWidget<QMenu>("recent").actions().at(0)->text(),
            "/home/user/tuning/work.stallscope");
}

}  // namespace
}  // namespace stallscope
