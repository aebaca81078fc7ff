#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QString>
#include <QTableView>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTreeView>
#include <memory>
#include <string>
#include <vector>

#include "app/gui/window/report_area.h"
#include "core/export/csv/csv_writer.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "tests/support/demo_launches.h"
#include "tests/support/report_writers.h"
#include "tests/support/test_files.h"
#include "widgets/charts/chart_card.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/text.h"
#include "widgets/source/source_model.h"

namespace stallscope {
namespace {

class Bottlenecks : public WindowTest {
 protected:
  void SetUp() override { startApplication({writeFile("run.csv", makeSampleRawPage())}); }
  QTreeView& getTree() { return findWidget<QTreeView>("stallTree"); }
  QModelIndex getReasonIndex(int rank) {
    return getTree().model()->index(rank, 0, getTree().model()->index(0, 0));
  }
  static QString getValueText(const QModelIndex& index) {
    return index.siblingAtColumn(1).data().toString();
  }
};

TEST_F(Bottlenecks, TheInitialViewShowsTheAdviceAndExpandsTheTopStall) {
  EXPECT_THAT(collectLabels("finding1"), HasSubstr("move fewer bytes"));
  EXPECT_THAT(getText("details"), HasSubstr("Try: Fuse"));
  EXPECT_EQ(getValueText(getReasonIndex(0).parent()), "80.0%");
  EXPECT_EQ(getValueText(getReasonIndex(0)), "60.0%");
  EXPECT_TRUE(getTree().isExpanded(getReasonIndex(0)));
  EXPECT_FALSE(getTree().isExpanded(getReasonIndex(1)));
  EXPECT_EQ(getTree().currentIndex(), findRow("stallTree", "move fewer bytes"));
}

TEST_F(Bottlenecks, TheKeyboardNavigatesAndExpandsTheTree) {
  clickWidget("stallTree", getReasonIndex(0));
  EXPECT_THAT(getText("details"), HasSubstr("smsp__average_warps_issue_stalled_long_scoreboard"));
  for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Right})
    QTest::keyClick(&getTree(), key);
  EXPECT_THAT(getText("details"), HasSubstr("30.0% of stalls"));
  EXPECT_TRUE(getTree().isExpanded(getReasonIndex(1)));
}

TEST_F(Bottlenecks, ASuggestionShowsItsAdviceAndItsCardSelectsIt) {
  const QModelIndex suggestion = findRow("stallTree", "move fewer bytes");
  clickWidget("stallTree", getReasonIndex(1));
  EXPECT_THAT(getText("details"), Not(HasSubstr("Try:")));
  clickWidget("stallTree", suggestion);
  EXPECT_THAT(getText("details"), HasSubstr("Try: Fuse"));
  EXPECT_THAT(getText("details"), HasSubstr("scaleKernel<<<grid, block>>>"));
  clickWidget("stallTree", getReasonIndex(1));
  clickWidget("finding1");
  EXPECT_EQ(getTree().currentIndex().data(), suggestion.data());
}

TEST_F(Bottlenecks, ADroppedSourceCsvLinksTreeAndLines) {
  dropFiles({writeFile("source.csv", makeSampleSourcePage())});
  clickWidget("stallTree", findRow("stallTree", "scale.cu:4"));
  EXPECT_EQ(findWidget<QTableView>("sourceCode").currentIndex().row(), 3);
  EXPECT_THAT(dumpCells("sourceCode"), HasSubstr("4 | 81.1%"));  // 300 of 370 barrier samples
  clickWidget("sourceCode", findRow("sourceCode", "3"));
  EXPECT_THAT(getText("details"), HasSubstr("700 of 1,000 samples"));
  EXPECT_THAT(getText("details"), HasSubstr("90.0%"));
  EXPECT_THAT(dumpCells("sourceCode"), HasSubstr("i<b && b>0;"));
}

TEST_F(Bottlenecks, ANativeReportOpensOnTheLineOfItsFirstFinding) {
  startApplication({});
  triggerActionWithFile("open", toQString(getRepositoryPath("resources/demo/demo.ncu-rep")));
  EXPECT_THAT(collectLabels("finding1"), HasSubstr("not coalesced"));
  const QModelIndex line = findWidget<QTableView>("sourceCode").currentIndex();
  EXPECT_THAT(collectLabels("finding1"),
              HasSubstr("kernels.cu:" + line.data().toString().toStdString()));
  EXPECT_THAT(line.siblingAtColumn(SourceModel::kCode).data().toString().toStdString(),
              HasSubstr("out[x"));
  EXPECT_EQ(line.siblingAtColumn(SourceModel::kSectors).data().toString(), "100.0%");
}

TEST_F(Bottlenecks, StallsBelowATenthOfAPercentAreFolded) {
  EXPECT_EQ(getValueText(getReasonIndex(2)), "10.0%");
  EXPECT_THAT(getReasonIndex(3).data().toString().toStdString(),
              testing::StartsWith("Other reasons"));
}

TEST_F(Bottlenecks, WithoutSourceTextEachLineShowsItsHottestInstruction) {
  Launch launch = makeDemoLaunches().front();
  auto program = std::make_shared<Program>(*launch.program);
  for (SourceFile& file : program->files) file.text = nullptr;
  launch.program = program;
  startApplication(
      {writeFile("no-text.ncu-rep", writeReportToString(writeNcuRep, std::vector{launch}))});
  EXPECT_THAT(findRow("sourceCode", "8")
                  .siblingAtColumn(SourceModel::kCode)
                  .data()
                  .toString()
                  .toStdString(),
              testing::StartsWith("STG.E"));
}

TEST_F(Bottlenecks, SearchFiltersTheTree) {
  findWidget<QLineEdit>("treeSearch").setText(getReasonIndex(1).data().toString());
  EXPECT_EQ(getValueText(getReasonIndex(0)), "30.0%");
}

TEST_F(Bottlenecks, MissingMetricsOfferACommandToCopy) {
  clickWidget("copyCommand");
  EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), testing::StartsWith("ncu "));
  clickWidget("notCollected");
  EXPECT_THAT(getText("details"), HasSubstr("WorkloadDistribution"));
}

TEST_F(Bottlenecks, TheListGroupsSortsAndFilters) {
  startApplication({writeFile(
      "many.csv",
      makeSampleRawPage({{"beta()", 3e6}, {"alpha()", 1e6}, {"gamma()", 2e6}, {"gamma()", 4e6}}))});
  EXPECT_EQ(dumpCells("launchList"), "many.csv\ngamma\nLaunch 3\nLaunch 2\nbeta\nalpha");
  EXPECT_DOUBLE_EQ(findRow("launchList", "gamma").data(kBarPercentRole).toDouble(), 60);
  clickWidget("launchList", findRow("launchList", "gamma"));
  EXPECT_THAT(getText("details"), HasSubstr("2 ms – 4 ms"));
  QTest::keyClick(&findWidget<QTableView>("launchList"), Qt::Key_Left);
  EXPECT_EQ(dumpCells("launchList"), "many.csv\ngamma\nbeta\nalpha");
  selectComboItem("launchGrouping", static_cast<int>(LaunchGrouping::None));
  selectComboItem("launchOrder", 2);
  EXPECT_EQ(dumpCells("launchList"), "many.csv\nalpha\nbeta\ngamma\ngamma");
  findWidget<QLineEdit>("launchFilter").setText("BET");
  EXPECT_EQ(dumpCells("launchList"), "many.csv\nbeta");
}

TEST_F(Bottlenecks, MarkupInAKernelNameStaysText) {
  const std::string kernel = "=k<b>&\"x\"</b>";
  startApplication({writeFile("markup.csv", makeSampleRawPage({{kernel}, {"=k<i>&\"x\"</i>"}}))});
  for (const QString& view : ReportArea::getViewNames()) showView(view);
  for (const QLabel* label : getWindow().findChildren<QLabel*>()) {
    EXPECT_TRUE(label->text().isEmpty() || label->textFormat() == Qt::PlainText)
        << label->text().toStdString();
  }
  const QString tip = findWidget<QLabel>("kernelName").toolTip();
  EXPECT_EQ(QTextDocumentFragment::fromHtml(tip).toPlainText().toStdString(), kernel);
  showView("overview");
  const auto& chart = findWidget<ChartCard>("time-by-kernel");
  EXPECT_THAT(formatCsv(chart.getDataTable()), Not(testing::ContainsRegex("\n\"?=")));
  EXPECT_THAT(chart.renderSvg(), HasSubstr("&lt;b&gt;"));
  triggerActionWithFile("exportHtml", getPath("out.html"));
  const std::string page = readFileContent(getPath("out.html").toStdString());
  EXPECT_THAT(page, HasSubstr("k&lt;b&gt;"));
  EXPECT_THAT(page, Not(HasSubstr("k<b>")));
}

}  // namespace
}  // namespace stallscope
