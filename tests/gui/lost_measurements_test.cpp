#include <fmt/format.h>
#include <QAbstractButton>
#include <QAction>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QScopeGuard>
#include <QTest>
#include <filesystem>
#include <fstream>

#include "core/history/measurement_store.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "tests/support/demo_launches.h"
#include "tests/support/report_writers.h"

namespace stallscope {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class LostMeasurements : public WindowTest {
 protected:
  QString writeProfile(double durationNs, std::string_view name = "tuned.csv") {
    return writeFile(name, makeSampleRawPage({{.durationNs = durationNs}}));
  }

  std::vector<double> listStepDurations() {
    std::vector<double> durations;
    for (const RetainedLaunch& step : getSession().getSeries().getAll())
      durations.push_back(step.launch->durationNs.getNumber());
    return durations;
  }

  void waitForSteps(std::size_t stepCount) {
    ASSERT_TRUE(waitUntil([&] { return getSession().getSeries().getAll().size() == stepCount; }));
    Desktop::waitUntilIdle();
  }

  QString openAndProfileTwice() {
    QString path = writeProfile(8e6);
    dropFiles({path});
    writeProfile(4e6);
    waitForSteps(2);
    writeProfile(1e6);
    waitForSteps(3);
    return path;
  }

  /// Reloads after each piece, as the file watcher does when the writer pauses.
  void writeInPieces(std::string_view name, std::string_view content, std::size_t pieceCount,
                     std::size_t maxStepCount) {
    for (std::size_t piece = 1; piece <= pieceCount; ++piece) {
      writeFile(name, content.substr(0, content.size() * piece / pieceCount));
      triggerAction("reload");
      EXPECT_LE(listStepDurations().size(), maxStepCount) << piece;
    }
  }
};

TEST_F(LostMeasurements, ASeriesSurvivesQuitCloseAllAndOpenWorkspace) {
  const QString path = openAndProfileTwice();
  const QString workspace =
      writeFile("empty.stallscope", R"({"format": "stallscope-workspace", "version": 1})");
  for (const std::function<void()>& leave : std::vector<std::function<void()>>{
           [] {}, [&] { triggerAction("closeAll"); }, [&] { dropFiles({workspace}); }}) {
    leave();
    startApplication({path, "--view", "compare"});
    EXPECT_THAT(listStepDurations(), ElementsAre(8e6, 4e6, 1e6));
    EXPECT_THAT(getText("seriesSpeedup"), HasSubstr("8.00× faster"));
    EXPECT_THAT(getText("launchShape"), HasSubstr("Step 3: 4.00× faster"));
  }
}

TEST_F(LostMeasurements, ASeriesSurvivesSigtermAndSigkillAndLeavesNoTemporaryFile) {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("XDG_DATA_HOME", getPath("data"));
  environment.insert("XDG_CONFIG_HOME", getPath("config"));
  environment.insert("XDG_RUNTIME_DIR", getPath("runtime"));
  environment.insert("TMPDIR", getPath("temporary"));
  ASSERT_TRUE(QDir().mkpath(getPath("temporary")));
  for (const auto& [stop, fileName] :
       {std::pair{&QProcess::terminate, "terminated.csv"}, {&QProcess::kill, "killed.csv"}}) {
    const std::string name = fileName;
    const QString path = writeProfile(8e6, name);
    const auto waitUntilStored = [&](std::ptrdiff_t count) {
      return waitUntil([&] {
        return std::ranges::count(readHistoryRecords(getHistoryPath().toStdString()),
                                  path.toStdString(), &MeasurementRecord::path) == count;
      });
    };
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/stallscope", {path});
    ASSERT_TRUE(waitUntilStored(1));
    writeProfile(4e6, name);
    ASSERT_TRUE(waitUntilStored(2));
    writeProfile(1e6, name);
    (process.*stop)();
    ASSERT_TRUE(process.waitForFinished());
    startApplication({path});
    EXPECT_THAT(listStepDurations(), ElementsAre(8e6, 4e6, 1e6));
    EXPECT_TRUE(QDir(getPath("temporary")).isEmpty());
    startApplication({});
  }
}

TEST_F(LostMeasurements, AReportThatIsWrittenInPiecesIsOneStep) {
  dropFiles({writeFile("a.csv", makeSampleRawPage({{"init()", 1e4}, {"tuned()", 6e6}}))});
  writeInPieces("a.csv", makeSampleRawPage({{"init()", 2e4}, {"tuned()", 3e6}, {"last()", 1e4}}),
                24, 2);
  EXPECT_THAT(listStepDurations(), ElementsAre(6e6, 3e6));
  EXPECT_EQ(getText("errors"), "");
}

TEST_F(LostMeasurements, ARealReportThatIsWrittenInPiecesIsOneStep) {
  SKIP_WITHOUT_REAL_DATA();
  const std::string directory = getDataPath("pairs/v100-weather/");
  dropFiles({writeFile("a.ncu-rep", readFileContent(directory + "mw-baseline.ncu-rep.zst"))});
  writeInPieces("a.ncu-rep", readFileContent(directory + "mw-divtomult.ncu-rep.zst"), 8, 2);
  showView("compare");
  EXPECT_THAT(getText("seriesSpeedup"), HasSubstr("1.78× faster"));
}

TEST_F(LostMeasurements, RewritingTheSameBytesInPiecesIsNoStep) {
  const std::string content = writeReportToString(writeNcuRep, makeDemoLaunches());
  startApplication({writeFile("a.ncu-rep", content), "--launch", "7"});
  writeInPieces("a.ncu-rep", content, 8, 0);
  EXPECT_EQ(getSession().getSelection().launch->index, 7);
}

TEST_F(LostMeasurements, RewritingARealReportInPiecesIsNoStep) {
  SKIP_WITHOUT_REAL_DATA();
  const std::string content = readFileContent(getDataPath("nvidia/tensor/a40.ncu-rep"));
  startApplication({writeFile("a.ncu-rep", content), "--launch", "3"});
  writeInPieces("a.ncu-rep", content, 8, 0);
  EXPECT_EQ(getSession().getSelection().launch->index, 3);
}

TEST_F(LostMeasurements, RealVersionsOfARenamedKernelKeepTheirCode) {
  SKIP_WITHOUT_REAL_DATA();
  for (const char* version : {"shared", "tile1d", "tile2d"}) {
    const std::string source = getDataPath(fmt::format("nvidia/sgemm/rtx4090-{}.ncu-rep", version));
    startApplication({writeFile("a.ncu-rep", readFileContent(source)), "--view", "compare"});
  }
  EXPECT_THAT(getText("seriesSpeedup"), HasSubstr("3.14 ms → 547 µs"));
  ASSERT_EQ(listStepDurations().size(), 3);
  EXPECT_NE(getSession().getSeries().getAll().front().full->load({})->samples, nullptr);
}

TEST_F(LostMeasurements, AWorkspaceKeepsItsBaselineWhenTheReportIsProfiledAgain) {
  dropFiles({writeProfile(8e6)});
  triggerAction("baseline");
  triggerActionWithFile("saveWorkspace", getPath("w.stallscope"));
  startApplication({});
  writeProfile(2e6);
  startApplication({getPath("w.stallscope"), "--view", "compare"});
  EXPECT_EQ(getText("errors"), "");
  EXPECT_THAT(getText("speedup"), HasSubstr("4.00× faster"));
}

TEST_F(LostMeasurements, AWorkspaceKeepsAStepWhoseReportIsProfiledAgain) {
  startApplication({"--series", writeProfile(6e6, "a.csv"), writeProfile(2e6, "b.csv")});
  triggerActionWithFile("saveWorkspace", getPath("w.stallscope"));
  startApplication({});
  writeProfile(3e6, "a.csv");
  startApplication({getPath("w.stallscope")});
  EXPECT_EQ(getText("errors"), "");
  EXPECT_THAT(listStepDurations(), ElementsAre(6e6, 2e6, 3e6));
}

TEST_F(LostMeasurements, AReportThatIsNotSelectedGetsItsOwnSeries) {
  dropFiles({writeProfile(5e6, "other.csv")});
  openAndProfileTwice();
  writeProfile(2.5e6, "other.csv");
  getSession().getReports().reloadAll();
  Desktop::waitUntilIdle();
  EXPECT_THAT(listStepDurations(), ElementsAre(8e6, 4e6, 1e6));
  getSession().select({getPath("other.csv").toStdString(), 0, false, {}});
  Desktop::waitUntilIdle();
  EXPECT_THAT(listStepDurations(), ElementsAre(5e6, 2.5e6));
}

TEST_F(LostMeasurements, AReportOver256MiBKeepsItsStepInASmallStore) {
  const auto writeLargeReport = [&](double durationNs) {
    Launch launch = makeDemoLaunches().front();
    launch.metrics.set("gpu__time_duration.sum", durationNs);
    std::ofstream out(getPath("large.ncu-rep").toStdString(), std::ios::binary);
    writeNcuRepWithSections(out, std::vector(65, launch), std::size_t{4} << 20);
  };
  writeLargeReport(8e6);
  ASSERT_GT(QFileInfo(getPath("large.ncu-rep")).size(), 256 << 20);
  dropFiles({getPath("large.ncu-rep")});
  startApplication({});
  writeLargeReport(2e6);
  dropFiles({getPath("large.ncu-rep")});
  EXPECT_THAT(listStepDurations(), ElementsAre(8e6, 2e6));
  EXPECT_LT(QFileInfo(getHistoryPath()).size(), 1 << 20);
}

TEST_F(LostMeasurements, StepsNeedNoTemporaryDirectory) {
  const auto restoreEnvironment = qScopeGuard([original = qgetenv("TMPDIR")] {
    original.isEmpty() ? qunsetenv("TMPDIR") : qputenv("TMPDIR", original);
  });
  qputenv("TMPDIR", getPath("absent").toLocal8Bit());
  openAndProfileTwice();
  triggerActionWithFile("saveWorkspace", getPath("w.stallscope"));
  EXPECT_EQ(getText("errors"), "");
  EXPECT_EQ(Workspace::read(getPath("w.stallscope")).series.size(), 3);
}

TEST_F(LostMeasurements, ADamagedStoreIsReportedAndReportsStillOpen) {
  writeFile("data/stallscope/history.sqlite", std::string(5000, 'x'));
  openAndProfileTwice();
  EXPECT_THAT(getText("errors"), HasSubstr("history.sqlite: the history cannot be used"));
  EXPECT_EQ(readFileContent(getHistoryPath().toStdString()), std::string(5000, 'x'));
}

TEST_F(LostMeasurements, ClosingTheOnlyReportShowsItsSeries) {
  openAndProfileTwice();
  triggerAction("close");
  EXPECT_THAT(getText("seriesSpeedup"), HasSubstr("8.00× faster"));
  EXPECT_TRUE(getWindow().findChild<QAction*>("saveWorkspace")->isEnabled());
  triggerAction("close");
  EXPECT_FALSE(getWindow().getReportArea().isVisible());
}

TEST_F(LostMeasurements, ExportsQuoteOnlyApprovedSourceDirectories) {
  writeFile("private/k.cu", QString("private words\n").repeated(200).toStdString());
  writeFile("shared/run.ncu-rep",
            writeReportToString(writeNcuRep, std::vector{makeLaunchWithSourceFile({"k.cu"})}));
  ASSERT_TRUE(QFile::link(getPath("private"), getPath("shared/link")));
  const auto exportWorkspace = [&](const QString& directory) {
    const QString json = R"({"format": "stallscope-workspace", "version": 1,
        "reports": [{"path": "run.ncu-rep"}], "source_folders": ["%1"]})";
    startApplication({writeFile("shared/w.stallscope", json.arg(directory).toStdString())});
    triggerActionWithFile("exportHtml", getPath("a.html"));
    return readFileContent(getPath("a.html").toStdString());
  };
  for (const QString& directory : {getPath("private"), QString("../private"), QString("link")}) {
    EXPECT_THAT(exportWorkspace(directory), Not(HasSubstr("private words")));
    EXPECT_THAT(getText("errors"), HasSubstr("which only the workspace names"));
  }
  getSession().addSourceDirectory(getPath("private"));
  EXPECT_THAT(exportWorkspace("../private"), HasSubstr("private words"));
}

TEST_F(LostMeasurements, AWorkspaceCarriesStepsWithNamesAndNotesToAnotherMachine) {
  dropFiles({writeProfile(8e6, "old/tuned.csv")});
  writeProfile(4e6, "old/tuned.csv");
  waitForSteps(2);
  showView("compare");
  clickWidget("steps", findRow("steps", "1. "));
  QTest::keyClicks(&findWidget<QLineEdit>("stepName"), "<b>naive\r");
  QTest::keyClicks(&findWidget<QLineEdit>("stepNote"), "no tiling\r");
  Desktop::waitUntilIdle();
  EXPECT_THAT(getText("stepProvenance"), testing::ContainsRegex("20..-..-.. ..:.."));
  triggerActionWithFile("saveWorkspace", getPath("old/w.stallscope"));
  startApplication({});
  ASSERT_TRUE(QDir().rename(getPath("old"), getPath("new")) && QFile::remove(getHistoryPath()));

  startApplication({getPath("new/w.stallscope"), "--view", "compare"});
  EXPECT_EQ(getText("errors"), "");
  EXPECT_THAT(dumpCells("steps"), HasSubstr("1. <b>naive | 8 ms"));
  triggerActionWithFile("exportHtml", getPath("a.html"));
  EXPECT_THAT(readFileContent(getPath("a.html").toStdString()),
              testing::AllOf(HasSubstr("no tiling"), Not(HasSubstr("<b>naive"))));

  ASSERT_TRUE(QDir(getPath("new/w-steps")).removeRecursively());
  startApplication({getPath("new/w.stallscope")});
  EXPECT_THAT(getText("errors"), HasSubstr("A step of the series was left out"));
}

TEST_F(LostMeasurements, TheHistoryDialogRestoresAndDeletesMeasurements) {
  openAndProfileTwice();
  triggerAction("clearSeries");
  triggerAction("closeAll");
  triggerAction("history");
  EXPECT_THAT(dumpCells("historyRecords"), HasSubstr("tuned.csv | scale | 8 ms"));
  clickWidget("historyAdd");
  EXPECT_THAT(listStepDurations(), ElementsAre(8e6));
  clickWidget("historyDeleteUnused");
  EXPECT_THAT(getText("historySummary"), HasSubstr("Measurements: 2."));
  clickWidget("historyDeleteAll");
  findWidget<QMessageBox>("").button(QMessageBox::Yes)->click();
  Desktop::waitUntilIdle();
  EXPECT_THAT(readHistoryRecords(getHistoryPath().toStdString()), IsEmpty());
  EXPECT_THAT(listStepDurations(), IsEmpty());
}

TEST_F(LostMeasurements, AScreenshotRunHasNoHistory) {
  EXPECT_EQ(parseStartOptions({"stallscope", "--screenshot", "a.png"}).historyPath, "");
}

}  // namespace
}  // namespace stallscope
