#include <qcustomplot.h>

#include <QByteArray>
#include <QImage>
#include <QLabel>
#include <QSpinBox>
#include <QString>
#include <QStringList>
#include <QSvgRenderer>
#include <QTableView>
#include <QTest>
#include <QToolButton>
#include <QTreeView>
#include <QVariant>
#include <QWidget>
#include <string>
#include <vector>

#include "app/gui/startup/desktop.h"
#include "app/gui/window/report_area.h"
#include "core/export/csv/csv_writer.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "tests/support/amd_code_writers.h"
#include "widgets/charts/chart_card.h"
#include "widgets/charts/plot_card.h"
#include "widgets/charts/time_bars.h"

namespace stallscope {
namespace {

using Charts = WindowTest;

TEST_F(Charts, APerUnitCsvDrawsEveryBarAndNamesTheSlowOnes) {
  dropFiles({writeFile("run.csv", makeSampleRawPage())});
  showView("imbalance");
  EXPECT_THAT(collectLabels("imbalance"), HasSubstr("WorkloadDistribution"));
  EXPECT_FALSE(findWidget<QWidget>("unit-bars").isVisible());

  showView("bottlenecks");
  dropFiles({writeFile("sm.csv", makeSamplePerUnitCsv())});
  const auto& bars = findWidget<PlotCard>("unit-bars");
  ASSERT_TRUE(bars.isVisible());
  EXPECT_EQ(bars.getPlot().plottable(0)->interface1D()->dataCount(), 129);
  EXPECT_EQ(bars.getPlot().plottable(1)->interface1D()->dataCount(), 3);
  QStringList names;
  for (const QCPItemText* label : bars.getPlot().findChildren<QCPItemText*>())
    names << label->text();
  EXPECT_EQ(names.join(", ").toStdString(), "SM 7, SM 64, SM 120");
  clickWidget("sortUnits");
  EXPECT_THAT(formatCsv(bars.getDataTable()),
              HasSubstr("\n7,2000,true\n64,2000,true\n120,2000,true\n4,1004,false\n"));
  EXPECT_EQ(findWidget<ChartCard>("heat-map").getChartData().rows.size(), 132U);
}

TEST_F(Charts, ADroppedTraceDirectoryDrawsEachCuAndItsWaves) {
  writeFile("out/ui_output_agent_1_dispatch_1/code.json", makeTraceCodeJson(makeDemoTrace()));
  writeFile("out/ui_output_agent_1_dispatch_1/occupancy.json", makeDemoOccupancyJson());
  dropFiles({getPath("out")});
  showView("imbalance");
  EXPECT_THAT(getText("imbalanceVerdict"), HasSubstr("CUs: uneven work"));
  EXPECT_THAT(formatCsv(findWidget<PlotCard>("unit-bars").getDataTable()), HasSubstr("\n7,15000,"));
  EXPECT_TRUE(findWidget<PlotCard>("residency").isVisible());
  EXPECT_THAT(formatCsv(findWidget<PlotCard>("residency").getDataTable()),
              HasSubstr("\n0,750,2\n"));
}

TEST_F(Charts, TheImbalanceLinksToItsFinding) {
  dropFiles({writeFile("run.csv", makeSampleRawPage({{.dramPct = 20}}))});
  dropFiles({writeFile("sm.csv", makeSamplePerUnitCsv())});
  EXPECT_THAT(getText("imbalanceVerdict"), HasSubstr("SMs: uneven work leaves them idle for 48"));
  EXPECT_THAT(findWidget<QToolButton>("imbalanceCause").text().toStdString(),
              testing::StartsWith("What to try"));
  findWidget<QTreeView>("stallTree").setCurrentIndex({});
  clickWidget("imbalanceCause");
  EXPECT_TRUE(waitUntil([this] {
    return findWidget<QTreeView>("stallTree").currentIndex().data() == "Load imbalance";
  }));
  EXPECT_EQ(getWindow().getReportArea().getCurrentView(), "bottlenecks");
}

TEST_F(Charts, TheWaveModelShowsThePartialWave) {
  startApplication({writeFile("run.csv", makeSampleRawPage()), "--view", "imbalance"});
  EXPECT_THAT(formatCsv(findWidget<ChartCard>("waves").getDataTable()),
              HasSubstr("Full waves,1\nBlocks in the partial wave,944\n"));
}

TEST_F(Charts, AClickOnARooflinePointSelectsItsLaunchEverywhere) {
  startApplication(
      {writeFile("run.csv", makeSampleRawPage({{"first()", 2e6}, {"second()", 1e6, 10, 4000}})),
       "--view", "roofline"});
  const auto& roofline = findWidget<PlotCard>("roofline");
  EXPECT_THAT(formatCsv(roofline.getDataTable()),
              HasSubstr("1,second(),fp32,dram,40,4000000000000"));
  QCustomPlot& plot = roofline.getPlot();
  QTest::mouseClick(
      &plot, Qt::LeftButton, {},
      QPointF(plot.xAxis->coordToPixel(40), plot.yAxis->coordToPixel(4000)).toPoint());
  Desktop::waitUntilIdle();
  EXPECT_EQ(findWidget<QTableView>("launchList").currentIndex().data(), "second");
  EXPECT_THAT(collectLabels("roofline"), HasSubstr("Launch 1 reaches 4 TFLOP/s"));
  showView("utilization");
  EXPECT_THAT(formatCsv(findWidget<ChartCard>("memory-utilization").getDataTable()),
              HasSubstr("DRAM,10\n"));
}

TEST_F(Charts, TheOverviewStacksTimeAndComparesFiles) {
  startApplication({writeFile("rank0.csv", makeSampleRawPage({{}, {}})),
                    writeFile("rank1.csv", makeSampleRawPage({{.durationNs = 3e6}})), "--view",
                    "overview"});
  const QVariantList parts =
      findWidget<ChartCard>("time-by-kernel").getChartData().rows.at(0).sliced(1);
  double milliseconds = 0;
  for (const QVariant& part : parts) milliseconds += part.toDouble();
  EXPECT_EQ(parts.size(), 4);
  EXPECT_NEAR(milliseconds, 2, 1e-9);
  EXPECT_THAT(formatCsv(findWidget<ChartCard>("across-files").getDataTable()),
              HasSubstr("\nrank0.csv,1\nrank1.csv,3\n"));
  EXPECT_THAT(getText("applicationFindings"), HasSubstr("move fewer bytes"));
}

TEST_F(Charts, AStallHasOneColorWhateverItsRank) {
  const TimePart barrier{"barrier", "Barrier", {1.0}};
  const TimePart drain{"drain", "Drain", {1.0}};
  const std::vector<BarSeries> first = buildBarSeries({barrier, drain}, TimeScale(1));
  const std::vector<BarSeries> second = buildBarSeries({drain, barrier}, TimeScale(1));
  EXPECT_EQ(first[0].color, second[1].color);
  EXPECT_NE(first[0].color, first[1].color);
}

TEST_F(Charts, OccupancyFollowsTheUsersInput) {
  startApplication({"--demo", "--view", "utilization"});
  const std::string measured = getText("occupancyResult");
  EXPECT_THAT(collectLabels("occupancy"), HasSubstr("in the report: " + measured));
  findWidget<QSpinBox>("blockSize").setValue(1024);
  findWidget<QSpinBox>("registers").setValue(255);
  EXPECT_EQ(getText("occupancyResult"), "0.0%");
}

TEST_F(Charts, EachChartOfTheDemoIsTitledAndSavesOrExplains) {
  startApplication({"--demo"});
  int drawnCount = 0;
  for (const QString& view : ReportArea::getViewNames()) {
    showView(view);
    for (const ChartCard* chart : getWindow().findChildren<ChartCard*>()) {
      if (!chart->isVisible()) continue;
      SCOPED_TRACE(chart->objectName().toStdString());
      EXPECT_FALSE(chart->accessibleName().isEmpty());
      if (!chart->isChartVisible()) {
        EXPECT_FALSE(chart->findChild<QLabel*>("missingReason")->text().isEmpty());
        continue;
      }
      ++drawnCount;
      EXPECT_FALSE(QImage::fromData(QByteArray::fromStdString(chart->renderPng())).isNull());
      EXPECT_TRUE(QSvgRenderer(QByteArray::fromStdString(chart->renderSvg())).isValid());
      EXPECT_THAT(chart->renderSvg(), HasSubstr("<text"));
      EXPECT_FALSE(chart->getChartData().rows.empty());
      EXPECT_THAT(formatCsv(chart->getDataTable()), Not(testing::ContainsRegex(",-?(nan|inf)")));
    }
  }
  EXPECT_GE(drawnCount, 9);
}

}  // namespace
}  // namespace stallscope
