#include <qcustomplot.h>
#include <QTest>

#include "tests/gui/window_test.h"
#include "tests/support/amd_code_writers.h"
#include "tests/support/run_writers.h"
#include "widgets/charts/plot_card.h"

namespace stallscope {
namespace {

class RunWindow : public WindowTest {
 protected:
  /// A kernel of 1 ms in the range "setup", then 4 ms of idle time, then one of `microseconds`.
  QString writeTrace(std::string_view name, double microseconds, int gpu = 0) {
    return writeFile(name,
                     TraceBuilder()
                         .addRange("setup", -10, 20)
                         .addLaunch({.name = "init", .callTime = -5, .duration = 1000, .gpu = gpu})
                         .addLaunch({.name = "solve",
                                     .callTime = 4995,
                                     .start = 5000,
                                     .duration = microseconds,
                                     .gpu = gpu})
                         .formatTrace());
  }
};

TEST_F(RunWindow, APartIsSelectedByDraggingOrByRange) {
  dropFiles({writeTrace("a.json", 5000)});
  EXPECT_THAT(getText("runFindings"), HasSubstr("The host launched late"));
  QCustomPlot& plot = findWidget<PlotCard>("run-activity").getPlot();
  plot.replot();
  const auto mapMillisecondsToPixel = [&](double time) {
    return QPoint(static_cast<int>(plot.xAxis->coordToPixel(time)), plot.axisRect()->center().y());
  };
  QTest::mousePress(&plot, Qt::LeftButton, {}, mapMillisecondsToPixel(9));
  QTest::mouseRelease(&plot, Qt::LeftButton, {}, mapMillisecondsToPixel(6));
  ASSERT_TRUE(waitUntil([&] { return getText("runHeadline").contains("100.0%"); }));
  EXPECT_THAT(dumpCells("runKernels"),
              testing::AllOf(HasSubstr("solve | 100.0%"), Not(HasSubstr("init"))));
  selectComboItem("runPart", 1);
  ASSERT_TRUE(waitUntil([&] { return getText("runPartFacts") == "Range: setup"; }));
  EXPECT_EQ(dumpCells("runKernels"), "init | 100.0% | 1 ms | 1 | 1 ms | 1000 | 256");
  selectComboItem("runPart", 0);
  EXPECT_TRUE(waitUntil([&] { return getText("runHeadline").contains("60.0%"); }));
}

TEST_F(RunWindow, TheCompareTabComparesTwoRuns) {
  startApplication(
      {writeTrace("a.json", 5000), writeTrace("b.json", 3000, 1), "--view", "compare"});
  EXPECT_THAT(getText("runCompareHeadline"), HasSubstr("1.25× faster: 10 ms → 8 ms"));
  EXPECT_THAT(dumpCells("runCompareDetails"), testing::StartsWith("solve | 5 ms | 3 ms | −2 ms"));
  EXPECT_THAT(dumpCells("runCompareTotals"), HasSubstr("The host launched late | 4 ms | 4 ms"));
  triggerActionWithFile("exportHtml", getPath("runs.html"));
  EXPECT_THAT(readFileContent(getPath("runs.html").toStdString()), HasSubstr("b.json, GPU 1"));
}

TEST_F(RunWindow, ARunOfOnlyWholeGraphsOpens) {
  runSql(getPath("a.sqlite").toStdString(),
         makeNsysExportSql(0) +
             "CREATE TABLE CUPTI_ACTIVITY_KIND_GRAPH_TRACE AS SELECT 500 AS start, 900 AS end;");
  dropFiles({getPath("a.sqlite")});
  EXPECT_THAT(getText("runFacts"), HasSubstr("Graphs: 1"));
}

}  // namespace
}  // namespace stallscope
