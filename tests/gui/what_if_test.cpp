#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "app/gui/window/report_area.h"
#include "core/export/csv/csv_writer.h"
#include "core/presentation/wording/what_if_wording.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "widgets/bottlenecks/finding_card.h"
#include "widgets/charts/chart_card.h"
#include "widgets/common/theme.h"
#include "widgets/what_if/change_row.h"
#include "widgets/what_if/what_if_view.h"

namespace stallscope {
namespace {

class WhatIfTab : public WindowTest {
 protected:
  static constexpr int kTransposeLaunch = 1;
  static constexpr int kTiledTransposeLaunch = 3;
  static constexpr int kMatmulLaunch = 4;

  void openDemoLaunch(int launchIndex, const QString& view = "whatif") {
    startApplication({toQString(getRepositoryPath("resources/demo/demo.ncu-rep")), "--launch",
                      QString::number(launchIndex), "--view", view});
  }
  Analysis analyzeSelection() {
    const Selection& selection = getSession().getSelection();
    return analyzeLaunch(*selection.getReport(), *selection.full->load({}),
                         *getSession().getConfig());
  }
  QCheckBox& findChange(const std::string& rule) {
    return findWidget<QCheckBox>(("change:" + rule).c_str());
  }
  /// Clicks the middle of the row, which is outside the indicator.
  void clickChange(const std::string& rule) {
    QTest::mouseClick(&findChange(rule), Qt::LeftButton, {}, findChange(rule).rect().center());
  }
  std::vector<std::string> getCheckedRules() {
    std::vector<std::string> rules;
    for (const QCheckBox* box :
         getWindow().getReportArea().getCurrentPage().findChildren<QCheckBox*>()) {
      if (box->isChecked()) rules.push_back(box->objectName().section(':', 1).toStdString());
    }
    return rules;
  }
  /// The cells of the row `label` of the chart: now, is the limiter, after, is the next limiter.
  QVariantList getResourceRow(const QString& label) {
    for (const QVariantList& row : findWidget<ChartCard>("what-if").getChartData().rows) {
      if (row.front() == label) return row.sliced(1);
    }
    throw std::runtime_error("no resource " + label.toStdString());
  }
  double getTimeAfterNs() { return getResourceRow("Kernel").at(2).toDouble(); }
  static QColor getTextColor(const QLabel& label) {
    return label.palette().color(label.foregroundRole());
  }
  static QColor getCertainGainColor() { return getTheme().computeTextColor(getTheme().green); }
};

TEST_F(WhatIfTab, CheckingAChangeUpdatesTheTotalAndTheBars) {
  openDemoLaunch(kTransposeLaunch);
  EXPECT_EQ(getText("whatIfTotal"), "Measured: 487 µs");
  const double measuredNs = getTimeAfterNs();
  EXPECT_THAT(collectLabels("change:uncoalesced_global"),
              HasSubstr("kernels.cu:8\n487 µs → about "));

  clickChange("uncoalesced_global");
  EXPECT_EQ(
      getText("whatIfTotal"),
      findChange("uncoalesced_global").findChild<QLabel*>("changeOutcome")->text().toStdString());
  EXPECT_LT(getTimeAfterNs(), measuredNs);
  const QVariantList l2Cache = getResourceRow("L2 cache");
  EXPECT_LT(l2Cache.at(2).toDouble(), l2Cache.at(0).toDouble() / 2);
  const QString nextLimiter = toQString(getText("whatIfDetail")).section("Next limiter: ", 1);
  EXPECT_TRUE(getResourceRow(nextLimiter).at(3).toBool());

  clickChange("uncoalesced_global");
  EXPECT_DOUBLE_EQ(getTimeAfterNs(), measuredNs);
}

TEST_F(WhatIfTab, ThePlanButtonChecksTheBestPlanAndResetClearsIt) {
  openDemoLaunch(kMatmulLaunch);
  const WhatIfResult plan = findBestPlan(*analyzeSelection().whatIf);
  std::vector<std::string> expectedRules;
  expectedRules.reserve(plan.steps.size());
  for (const WhatIfStep& step : plan.steps) expectedRules.push_back(step.change.rule);
  ASSERT_FALSE(expectedRules.empty());
  findWidget<QDoubleSpinBox>("whatIfRegisters").setValue(16);
  clickWidget("bestPlan");
  EXPECT_EQ(getCheckedRules(), expectedRules);
  EXPECT_DOUBLE_EQ(getTimeAfterNs(), plan.gain.afterNs.getNumber());
  EXPECT_EQ(findWidget<QDoubleSpinBox>("whatIfBlockSize").value(), plan.resources.blockSize);
  clickWidget("resetWhatIf");
  EXPECT_THAT(getCheckedRules(), testing::IsEmpty());
  EXPECT_EQ(getText("whatIfTotal"), "Measured: 531 µs");
}

TEST_F(WhatIfTab, TheEditorsChangeTheLaunchAndNameTheLimitThatItExceeds) {
  openDemoLaunch(kTransposeLaunch);
  auto& blockSize = findWidget<QDoubleSpinBox>("whatIfBlockSize");
  EXPECT_EQ(blockSize.value(), 256);
  EXPECT_EQ(findWidget<QDoubleSpinBox>("whatIfRegisters").value(), 32);
  const double measuredNs = getTimeAfterNs();

  blockSize.selectAll();
  QTest::keyClicks(&blockSize, "2048");
  EXPECT_EQ(getText("whatIfDetail"),
            "A block size of 2048 cannot be launched: this GPU allows 1 to 1024 threads.");
  EXPECT_FALSE(findWidget<ChartCard>("what-if").isVisible());

  blockSize.setValue(32);
  auto& sharedKiB = findWidget<QDoubleSpinBox>("whatIfSharedKiB");
  sharedKiB.setValue(1000);
  EXPECT_THAT(getText("whatIfDetail"), HasSubstr("1024000 bytes of shared memory"));
  sharedKiB.setValue(48);
  EXPECT_TRUE(findWidget<ChartCard>("what-if").isVisible());
  EXPECT_GT(getTimeAfterNs(), measuredNs);
  EXPECT_THAT(getText("whatIfDetail"), HasSubstr("more time"));
}

TEST_F(WhatIfTab, TwoRulesWithOneTransformationExcludeEachOther) {
  writeFile("config/rules.yaml",
            "rules:\n"
            "  - {id: first_unroll, when: duration > 0, title: First, transformation: unroll}\n"
            "  - {id: second_unroll, when: duration > 0, title: Second, transformation: unroll}\n");
  startApplication({toQString(getRepositoryPath("resources/demo/demo.ncu-rep")), "--launch",
                    QString::number(kMatmulLaunch), "--view", "whatif", "--config",
                    getPath("config")});
  clickChange("shared_bank_conflicts");
  clickChange("first_unroll");
  EXPECT_THAT(getCheckedRules(),
              testing::UnorderedElementsAre("shared_bank_conflicts", "first_unroll"));
  clickChange("second_unroll");
  EXPECT_THAT(getCheckedRules(),
              testing::UnorderedElementsAre("shared_bank_conflicts", "second_unroll"));
}

TEST_F(WhatIfTab, TheInputSurvivesABaselineButNotAnotherLaunch) {
  openDemoLaunch(kTransposeLaunch);
  clickChange("uncoalesced_global");
  triggerAction("baseline");
  showView("whatif");
  EXPECT_THAT(getCheckedRules(), testing::ElementsAre("uncoalesced_global"));
  findWidget<QDoubleSpinBox>("whatIfBlockSize").setValue(64);
  getSession().select({getSession().getSelection().getReport()->path, 0, false, {}});
  Desktop::waitUntilIdle();
  EXPECT_THAT(getCheckedRules(), testing::IsEmpty());
  EXPECT_EQ(findWidget<QDoubleSpinBox>("whatIfBlockSize").value(), 256);
}

TEST_F(WhatIfTab, WithoutAModelBothTabsSayWhatToCollect) {
  startApplication({writeFile("source.csv", makeSampleSourcePage()), "--view", "whatif"});
  EXPECT_THAT(collectLabels("noModel"),
              HasSubstr("Too little was collected for a time model. The time model needs"));
  EXPECT_THAT(collectLabels("noModel"), HasSubstr("\nncu "));
  EXPECT_FALSE(findWidget<QWidget>("bestPlan").isVisible());
  showView("utilization");
  EXPECT_THAT(collectLabels("time-model"), HasSubstr("The time model needs"));
}

TEST_F(WhatIfTab, ACardShowsItsPredictionAndOpensTheTabWithItsChange) {
  openDemoLaunch(kTransposeLaunch, "bottlenecks");
  EXPECT_THAT(collectLabels("finding1"), HasSubstr("487 µs → about "));
  EXPECT_THAT(collectLabels("finding1"), HasSubstr("Next limiter: "));
  const std::string cardGain =
      findWidget<QWidget>("finding1").findChild<QLabel*>("findingGain")->text().toStdString();
  clickWidget("whatIf1");
  EXPECT_EQ(getWindow().getReportArea().getCurrentView(), "whatif");
  ASSERT_TRUE(waitUntil([this] { return !getCheckedRules().empty(); }));
  EXPECT_THAT(getCheckedRules(), testing::ElementsAre("uncoalesced_global"));
  EXPECT_EQ(getText("whatIfTotal"), cardGain);
}

TEST_F(WhatIfTab, OnlyACertainGainHasTheColorOfAGain) {
  auto whatIf = std::make_shared<WhatIfModel>();
  whatIf->model.durationNs = 100e3;
  for (const double lowPct : {0.0, 5.0}) {
    const Gain gain{.percent = 10,
                    .lowPct = lowPct,
                    .highPct = 20,
                    .limiterAfter = Resource::Dram,
                    .limiterAfterLabel = "DRAM",
                    .afterNs = 90e3};
    const bool isCertain = lowPct > 0;
    FindingCard card(1);
    card.setFinding({.title = "Title", .gain = gain, .size = "Block size: 128"}, whatIf.get());
    EXPECT_EQ(getTextColor(*card.findChild<QLabel*>("findingGain")) == getCertainGainColor(),
              isCertain);
    EXPECT_EQ(
        card.accessibleName().toStdString(),
        isCertain
            ? "Title, 100 µs → about 90 µs (80 µs to 95 µs), Block size: 128  ·  Next limiter: DRAM"
            : "Title, 100 µs → about 90 µs (80 µs to 100 µs), Uncertain  ·  Block size: 128  ·  "
              "Next limiter: DRAM");
    const ChangeRow row(whatIf->model, {.gain = gain});
    EXPECT_EQ(getTextColor(*row.findChild<QLabel*>("changeOutcome")) == getCertainGainColor(),
              isCertain);
    WhatIfView view;
    view.setModel(whatIf, {});
    view.showResult({.steps = {WhatIfStep()}, .gain = gain});
    EXPECT_EQ(getTextColor(*view.findChild<QLabel*>("whatIfTotal")) == getCertainGainColor(),
              isCertain);
  }
}

TEST_F(WhatIfTab, ChangesWithoutGainAreListedWithTheirReason) {
  openDemoLaunch(kTiledTransposeLaunch, "bottlenecks");
  const auto whatIf = analyzeSelection().whatIf;
  const std::vector<const WhatIfChange*> changes = selectChangesWithoutGain(*whatIf);
  ASSERT_FALSE(changes.empty());
  EXPECT_EQ(getText("noGain"), "Not worth trying (" + std::to_string(changes.size()) + ")");
  clickWidget("noGain");
  EXPECT_THAT(getText("details"),
              HasSubstr(changes.front()->title + "\n" + changes.front()->noGainReason));
  showView("whatif");
  EXPECT_THAT(collectLabels(("change:" + changes.front()->rule).c_str()),
              HasSubstr("No gain. " + changes.front()->noGainReason));
}

TEST_F(WhatIfTab, UtilizationShowsThePredictedTimeAndItsLimiter) {
  openDemoLaunch(kTiledTransposeLaunch, "utilization");
  EXPECT_THAT(collectLabels("time-model"), HasSubstr("Measured: 151 µs. Limiter: DRAM."));
  EXPECT_THAT(formatCsv(findWidget<ChartCard>("time-model").getDataTable()),
              testing::ContainsRegex(
                  "\nMeasured,15[0-9.]+,false\nPredicted,[0-9.]+,false\nDRAM,[0-9.]+,true\n"));
}

TEST_F(WhatIfTab, TheOtherTabsKeepTheirIndexes) {
  EXPECT_EQ(ReportArea::getViewNames().join(' ').toStdString(),
            "bottlenecks code utilization imbalance metrics roofline overview compare whatif");
  EXPECT_EQ(getWindow().getReportArea().getTabs().tabText(8), "What if");
}

}  // namespace

}  // namespace stallscope
