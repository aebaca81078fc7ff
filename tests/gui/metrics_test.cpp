#include <QClipboard>
#include <QGuiApplication>
#include <QKeySequence>
#include <QLineEdit>
#include <QTableView>
#include <QTest>
#include <string>

#include "app/gui/dialogs/device_dialog.h"
#include "app/gui/startup/desktop.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "tests/support/test_files.h"
#include "widgets/common/text.h"
#include "widgets/compare/paired_tree.h"
#include "widgets/metrics/metric_cells.h"

namespace stallscope {
namespace {

using Metrics = WindowTest;

std::string makeUserPanelYaml(const std::string& formula) {
  return "Panel Config:\n  id: 9900\n  title: Mine\n  data source:\n    - metric_table:\n        "
         "id: 9901\n"
         "        title: My table\n        header: {metric: Metric, avg: Avg, unit: Unit}\n        "
         "metric:\n"
         "          Own row:\n            avg: " +
         formula + "\n            unit: things\n";
}

TEST_F(Metrics, TheSwitchChangesCountsWithTheirUnitsAndLeavesTheRest) {
  startApplication({getRepositoryPath("resources/demo/amd").c_str(), "--view", "metrics"});
  clickWidget("tableList", findRow("tableList", "702"));
  const auto getMetricRow = [&](const char* metric) {
    return toQString(dumpCells("metricTable"))
        .split('\n')
        .at(findRow("metricTable", metric).row())
        .toStdString();
  };
  const std::string perWave = getMetricRow("Wave Cycles");
  const std::string time = getMetricRow("Kernel Time");
  EXPECT_THAT(perWave, HasSubstr("per wave"));
  EXPECT_THAT(time, HasSubstr("†"));
  selectComboItem("normalization", 3);
  EXPECT_THAT(getMetricRow("Wave Cycles"), HasSubstr("per kernel"));
  EXPECT_NE(toQString(getMetricRow("Wave Cycles")).section('|', 1, 1),
            toQString(perWave).section('|', 1, 1));
  EXPECT_EQ(getMetricRow("Kernel Time"), time);
  EXPECT_THAT(findRow("metricTable", "Wave Cycles").data(Qt::ToolTipRole).toString().toStdString(),
              HasSubstr("SQ_WAVE_CYCLES = "));
}

TEST_F(Metrics, APanelsTablesAreShownTogetherWithScaledValuesAndCopiedExactly) {
  startApplication({getRepositoryPath("resources/demo/demo.ncu-rep").c_str(), "--view", "metrics"});
  clickWidget("tableList", findRow("tableList", "504 DRAM"));
  EXPECT_EQ(getText("tableTitle"), "Memory");
  EXPECT_THAT(collectLabels("tabs"), HasSubstr("Shared Memory\nL1 Cache\nL2 Cache\nDRAM"));
  EXPECT_TRUE(
      waitUntil([&] { return !findWidget<QWidget>("metricTable").visibleRegion().isEmpty(); }));

  startApplication(
      {writeFile("run.csv", makeSampleRawPage({{.durationNs = 1234567}})), "--view", "metrics"});
  EXPECT_THAT(dumpCells("metricTable"), HasSubstr("Elapsed Cycles | 1.23 M | cycles"));
  QTest::keySequence(&findWidget<QTableView>("metricTable"), QKeySequence::Copy);
  EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
              HasSubstr("Elapsed Cycles\t1,234,567\tcycles"));
}

TEST_F(Metrics, AValueGetsNoSecondPrefix) {
  EXPECT_EQ(makeScaledValueCell({2.5e9}, "cycles").text, "2.50 G");
  EXPECT_EQ(makeScaledValueCell({2.5e6}, "GFLOP/s").text, "2,500,000");
}

TEST_F(Metrics, RawMetricsAreSearchedAndCopied) {
  startApplication({writeFile("run.csv", makeSampleRawPage()), "--view", "metrics"});
  findWidget<QLineEdit>("metricSearch").setText("launch__grid_size");
  EXPECT_EQ(getText("tableTitle"), "Raw metrics");
  QTest::keySequence(&findWidget<QTableView>("metricTable"), QKeySequence::Copy);
  EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(),
            "Metric\tValue\tUnit\nlaunch__grid_size\t2,000\t\n");
}

TEST_F(Metrics, LaunchesMarkedInSeveralFilesAreAggregated) {
  for (int rank = 1; rank <= 5; ++rank)
    writeFile("ranks/" + std::to_string(rank) + ".csv",
              makeSampleRawPage({{.dramPct = 10.0 * rank}}));
  startApplication({getPath("ranks"), "--view", "metrics"});
  findWidget<QTableView>("launchList").selectAll();
  Desktop::waitUntilIdle();
  findWidget<QLineEdit>("metricSearch").setText("DRAM Throughput");
  EXPECT_THAT(collectLabels("tabs"), HasSubstr("Launches: 5"));
  EXPECT_THAT(dumpCells("metricTable"), HasSubstr("| 30 | 10 | 50"));
}

TEST_F(Metrics, UserYamlIsReloadedAndTheLastGoodOneKept) {
  writeFile("config/mine.yaml", makeUserPanelYaml("AVG(SQ_WAVES * 0 + 41)"));
  startApplication({getRepositoryPath("resources/demo/amd").c_str(), "--view", "metrics",
                    "--config", getPath("config")});
  clickWidget("tableList", findRow("tableList", "My table"));
  EXPECT_THAT(dumpCells("metricTable"), HasSubstr("| 41"));
  writeFile("config/mine.yaml", makeUserPanelYaml("AVG(SQ_WAVES *"));
  ASSERT_TRUE(waitUntil([&] { return !getText("errors").empty(); }));
  EXPECT_THAT(getText("errors"), HasSubstr("mine.yaml: line 11"));
  EXPECT_THAT(dumpCells("metricTable"), HasSubstr("| 41"));
  writeFile("config/mine.yaml", makeUserPanelYaml("AVG(SQ_WAVES * 0 + 420)"));
  EXPECT_TRUE(waitUntil([&] { return toQString(dumpCells("metricTable")).contains("| 420"); }));
  EXPECT_EQ(getText("errors"), "");
}

TEST_F(Metrics, DeviceValuesCanBeOverridden) {
  startApplication({getRepositoryPath("resources/demo/amd").c_str()});
  triggerAction("device");
  findWidget<QLineEdit>("hbm_bw").setText("12345");
  getWindow().findChild<DeviceDialog*>()->accept();
  Desktop::waitUntilIdle();
  triggerAction("device");
  EXPECT_EQ(findWidget<QLineEdit>("hbm_bw").placeholderText(), "12345");
}

TEST_F(Metrics, CompareFoldsOnlyWhatIsNegligibleInBothLaunches) {
  const auto makePairedNode = [](const char* label, double beforeNs, double afterNs) {
    return PairedNode{.label = label, .beforeNs = beforeNs, .afterNs = afterNs};
  };
  PairedNode root = makePairedNode("all", 10000, 1000);
  root.children = {makePairedNode("tiny", 3, 1), makePairedNode("grown", 5, 500),
                   makePairedNode("slight", 4, 2)};
  PairedTree tree;
  tree.setTree(root);
  const QTreeWidgetItem& rootItem = *tree.topLevelItem(0);
  ASSERT_EQ(rootItem.childCount(), 2);
  EXPECT_EQ(rootItem.child(0)->text(0), "grown");
  EXPECT_EQ(rootItem.child(1)->text(0), "Other reasons (2)");
  EXPECT_EQ(rootItem.child(1)->text(1), "7 ns\n3 ns");
}

TEST_F(Metrics, CompareShowsSpeedupTimesAndResolvedFindings) {
  startApplication({writeFile("after.csv", makeSampleRawPage({{.durationNs = 1e6, .dramPct = 40}})),
                    "--baseline",
                    writeFile("before.csv", makeSampleRawPage({{.durationNs = 4e6}}))});
  EXPECT_THAT(getText("speedup"), HasSubstr("4.00×"));
  EXPECT_THAT(dumpCells("pairedTree"), HasSubstr("4 ms\n1 ms"));
  EXPECT_THAT(getText("findingChanges"), HasSubstr("Resolved: DRAM bandwidth is the bottleneck"));
  triggerAction("copyMarkdown");
  EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("4.00×"));
}

}  // namespace
}  // namespace stallscope
