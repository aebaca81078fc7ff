
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "widgets/charts/chart_card.h"
#include "widgets/common/difference.h"
#include "widgets/common/theme.h"
#include "widgets/tree/stall_tree_model.h"

namespace stallscope {
namespace {

/// The selected launch takes 1 ms at 85% of DRAM's peak, and the baseline 2 ms at 45%.
class BaselineDifferences : public WindowTest {
 protected:
  void SetUp() override {
    startApplication(
        {writeFile("after.csv", makeSampleRawPage()), "--baseline",
         writeFile("before.csv", makeSampleRawPage({{.durationNs = 2e6, .dramPct = 45}})), "--view",
         "bottlenecks"});
  }
};

TEST_F(BaselineDifferences, TheTreeShowsTheTimeThatEachStallLost) {
  // Long Scoreboard is 60% of the 80% of cycles without an issue, in both launches.
  const QModelIndex stall = findRow("stallTree", "Long Scoreboard");
  EXPECT_EQ(stall.data(StallTreeModel::kDifferenceRole).toString().toStdString(), "-480 µs");
  EXPECT_EQ(stall.data(StallTreeModel::kDifferenceColorRole).value<QColor>(), getTheme().green);
  triggerAction("clearBaseline");
  EXPECT_EQ(findRow("stallTree", "Long Scoreboard").data(StallTreeModel::kDifferenceRole), "");
}

TEST_F(BaselineDifferences, TheTablesGetAColumn) {
  showView("metrics");
  EXPECT_THAT(dumpCells("metricTable"), HasSubstr("Duration | 1 ms | † | -50.0%"));
  EXPECT_THAT(dumpCells("metricTable"), HasSubstr("DRAM Throughput | 85 | % † | +40.0 points"));
  triggerAction("clearBaseline");
  EXPECT_THAT(dumpCells("metricTable"), Not(HasSubstr("-50.0%")));
}

TEST_F(BaselineDifferences, TheUtilizationChartsLabelTheirBars) {
  showView("utilization");
  EXPECT_THAT(findWidget<ChartCard>("memory-utilization").renderSvg(),
              HasSubstr("85.0% (+40.0 points)"));
  // DRAM reads 425 MB instead of 450 MB.
  EXPECT_THAT(findWidget<ChartCard>("memory").renderSvg(), HasSubstr("-5.6%"));
}

TEST(Difference, HasAColorOnlyIfItIsSignificantAndItsPolarityIsKnown) {
  EXPECT_EQ(describeDifference(100, 150, "ns", Polarity::LowerIsBetter).color,
            getTheme().vermilion);
  EXPECT_EQ(describeDifference(10, 15, "%", Polarity::HigherIsBetter).color, getTheme().green);
  EXPECT_EQ(describeDifference(100, 150, "", Polarity::Unknown).color, getTheme().muted);
  EXPECT_EQ(describeDifference(1000, 1005, "ns", Polarity::LowerIsBetter).color, getTheme().muted);
  EXPECT_EQ(describeDifference(Value(), 150, "ns", Polarity::LowerIsBetter).text, "");
}

}  // namespace

}  // namespace stallscope
