#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>
#include <sstream>

#include <QDir>
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "tests/support/run_writers.h"
#include "widgets/common/elide.h"

namespace stallscope {
namespace {

class SeriesWindow : public WindowTest {
 protected:
  QString writeStep(std::string_view name, double ns, const std::string& kernel = "scale(float*)") {
    return writeFile(name, makeSampleRawPage({{.kernel = kernel, .durationNs = ns}}));
  }

  void simulateReprofile(double ns, std::size_t steps) {
    writeStep("tuned.csv", ns);
    ASSERT_TRUE(waitUntil([&] { return getSession().getSeries().getAll().size() == steps; }));
    Desktop::waitUntilIdle();
  }

  QString writeTrace() {
    std::ostringstream out;
    writeTorchTrace(out, {{"scale(float*)", 30, 1, "aten::mul"}, {"<b>other</b>", 10}}, 2, 50);
    return writeFile("trace.json", out.str());
  }

  void followLink(const char* page, int link) {
    emit findWidget<QTextBrowser>(page).anchorClicked(QUrl(QString("action:%1").arg(link)));
    Desktop::waitUntilIdle();
  }
};

TEST_F(SeriesWindow, ShowsStepsFromAnyReportsAndLetsThemBeOrdered) {
  startApplication({"--series", writeStep("a.csv", 6e6), writeStep("b.csv", 2e6, "renamed()"),
                    writeStep("c.csv", 1e6)});
  EXPECT_EQ(getWindow().getReportArea().getCurrentView(), "compare");
  EXPECT_THAT(getText("seriesSpeedup"), HasSubstr("6.00× faster"));
  EXPECT_THAT(dumpCells("steps"), HasSubstr("2. b.csv | 2 ms | 3.00× | 3.00× | 67% less time"));
  clickWidget("stepEarlier");
  EXPECT_THAT(dumpCells("steps"), HasSubstr("3. b.csv | 2 ms | 0.50×"));
  clickWidget("stepRemove");
  EXPECT_THAT(dumpCells("steps"), Not(HasSubstr("c.csv")));
  findWidget<QLineEdit>("stepSearch").setText("gpu__time");
  EXPECT_THAT(dumpCells("stepMetrics"), HasSubstr("6 ms | 2 ms"));
  triggerActionWithFile("exportHtml", getPath("series.html"));
  EXPECT_THAT(readFileContent(getPath("series.html").toStdString()),
              HasSubstr("From step 1 to step 2"));
}

TEST_F(SeriesWindow, AReportWithoutTheKernelIsSkippedWithAMessage) {
  startApplication({"--series",
                    writeFile("a.csv", makeSampleRawPage({{.durationNs = 6e6}, {"fill()", 1e5}})),
                    writeStep("b.csv", 1e5, "fill()"), writeStep("c.csv", 2e6)});
  EXPECT_THAT(dumpCells("steps"), HasSubstr("2. c.csv | 2 ms | 3.00×"));
  EXPECT_EQ(getText("errors"), "b.csv has no launch of scale, so it is not a step.");
}

TEST_F(SeriesWindow, ProfilingAgainAddsAStepThatAWorkspaceKeeps) {
  dropFiles({writeStep("tuned.csv", 8e6)});
  triggerAction("reload");
  EXPECT_TRUE(getSession().getSeries().getAll().empty());
  simulateReprofile(4e6, 2);
  simulateReprofile(1e6, 3);
  showView("compare");
  const std::string steps = dumpCells("steps");
  EXPECT_THAT(steps, HasSubstr("4.00× | 8.00×"));
  triggerActionWithFile("saveWorkspace", getPath("w.stallscope"));
  EXPECT_THAT(getWindow().getErrors(), testing::IsEmpty());

  EXPECT_THAT(getText("launchShape"), HasSubstr("Step 3: 4.00× faster"));

  startApplication({getPath("w.stallscope"), "--view", "compare"});
  EXPECT_EQ(dumpCells("steps"), steps);
  EXPECT_EQ(getSession().getReports().getAll().size(), 1);
  getSession().selectRetainedLaunch(getSession().getSeries().getAll()[0]);
  simulateReprofile(5e5, 4);
  triggerActionWithFile("saveWorkspace", getPath("w.stallscope"));
  EXPECT_EQ(QDir(getPath("w-steps")).entryList(QDir::Files).size(), 4);

  triggerAction("closeAll");
  writeStep("tuned.csv", 2.5e5);
  startApplication({getPath("w.stallscope"), "--view", "compare"});
  EXPECT_THAT(getWindow().getErrors(), testing::IsEmpty());
  EXPECT_THAT(getText("seriesSpeedup"), HasSubstr("8 ms → 250 µs"));
  EXPECT_EQ(getSession().getSeries().getAll().size(), 5);
  triggerAction("close");
  getSession().buildWorkspace().write(getPath("w.stallscope"));
  startApplication({getPath("w.stallscope"), "--view", "compare"});
  EXPECT_THAT(getText("seriesSpeedup"), HasSubstr("8 ms → 250 µs"));
}

TEST_F(SeriesWindow, AChangeThatTakesTheSameTimeIsAStepToo) {
  const auto writeProfile = [&](int grid) {
    return writeFile(
        "tuned.csv",
        fmt::format("ID,Kernel Name,gpu__time_duration.sum,launch__grid_size\n,,ns,\n0,k,2048,{}\n",
                    grid));
  };
  dropFiles({writeProfile(1)});
  writeProfile(22);
  EXPECT_TRUE(waitUntil([&] { return getSession().getSeries().getAll().size() == 2; }));
}

TEST_F(SeriesWindow, ARunOpensOnTheOverviewAndTakesProfiles) {
  dropFiles({writeTrace()});
  EXPECT_THAT(getText("runHeadline"), HasSubstr("The GPU is busy for"));
  EXPECT_THAT(getText("runFindings"), HasSubstr("waits between short kernels"));
  followLink("runKernel", 0);
  EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("regex:\\bscale"));
  dropFiles({writeStep("a.csv", 3e4)});
  EXPECT_THAT(dumpCells("runKernels"), HasSubstr("scale | 75.0% | 60 µs | 2 | ✓"));

  clickWidget("runKernels", findRow("runKernels", "other"));
  EXPECT_THAT(getText("kernelName"), HasSubstr("other"));
  followLink("runKernel", 1);
  getWindow().findChild<QDialog*>()->accept();
  Desktop::waitUntilIdle();
  triggerActionWithFile("saveWorkspace", getPath("w.stallscope"));
  startApplication({getPath("w.stallscope"), "--view", "overview"});
  EXPECT_THAT(dumpCells("runKernels"), HasSubstr("25.0% | 20 µs | 2 | ✓ ⚠"));
  selectComboItem("runGrouping", 2);
  EXPECT_THAT(dumpCells("runKernels"), HasSubstr("aten::mul | 75.0%"));
}

TEST_F(SeriesWindow, TheListGroupsAndFiltersByOriginAndKeepsThatInAnotherTheme) {
  dropFiles({writeFile(
      "a.csv",
      "ID,Kernel Name,Stream,launch__grid_size\n,,,\n0,first,7,1\n1,second,13,1\n2,third,13,1\n")});
  selectComboItem("launchGrouping", 3);
  EXPECT_THAT(dumpCells("launchList"), HasSubstr("Stream 13"));
  selectComboItem("launchGrouping", 0);
  findWidget<QLineEdit>("launchFilter").setText("stream 13");
  triggerAction("dark");
  EXPECT_EQ(dumpCells("launchList"), "a.csv\nsecond\nthird");
  findWidget<QLineEdit>("launchFilter").setText("nowhere");
  EXPECT_THAT(getText("noLaunchMatches"), HasSubstr("matches"));
}

TEST_F(SeriesWindow, ElidedNamesRemainDistinct) {
  const QString middle(40, 'x');
  const QStringList names = {
      "gemm_a_" + middle + "_64_" + middle, "gemm_b_" + middle + "_64_" + middle,
      "gemm_a_" + middle + "_32_" + middle, "gemm_a_" + middle + "_32_" + middle + "2"};
  const QFontMetrics metrics = getWindow().fontMetrics();
  QSet<QString> elidedNames;
  for (const QString& name : names) {
    const QString elidedName = DistinctNames(names).elideText(metrics, name, 140);
    EXPECT_LE(metrics.horizontalAdvance(elidedName), 140);
    elidedNames << elidedName;
  }
  EXPECT_EQ(elidedNames.size(), names.size());
}

TEST_F(SeriesWindow, TheListWidensOnEveryTab) {
  startApplication({"--demo", "--size", "1280x720"});
  for (const QString& view : ReportArea::getViewNames()) showView(view);
  getWindow().getReportArea().setSizes({440, 800});
  Desktop::waitUntilIdle();
  EXPECT_GE(getWindow().getReportArea().getLaunchList().width(), 430);
}

TEST_F(SeriesWindow, TheHeaderShowsTheLaunchAndSearchMatchesVendorTerms) {
  startApplication({"--demo"});
  EXPECT_THAT(getText("launchShape"),
              testing::ContainsRegex("grid .* block .* registers .* shared memory"));
  for (const auto& [term, label] :
       {std::pair("Long Scoreboard", "Long Scoreboard"), {"mio", "MIO Throttle"}}) {
    findWidget<QLineEdit>("treeSearch").setText(term);
    EXPECT_THAT(dumpCells("stallTree"), HasSubstr(label));
    EXPECT_THAT(dumpCells("stallTree"), Not(HasSubstr("Barrier")));
  }
  showView("metrics");
  findWidget<QLineEdit>("metricSearch").setText("cycles_elapsed.avg.per_second");
  EXPECT_THAT(dumpCells("metricTable"), testing::ContainsRegex("[0-9]\\.[0-9][0-9] GHz"));
}

}  // namespace
}  // namespace stallscope
