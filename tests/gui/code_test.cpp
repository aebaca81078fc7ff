#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QImage>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeView>
#include <vector>

#include "app/gui/window/report_area.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "widgets/code/heat_scroll_bar.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

class CodeTab : public WindowTest {
 protected:
  void openDemoAt(const char* launch, const char* view) {
    startApplication({toQString(getRepositoryPath("resources/demo/demo.ncu-rep")), "--launch",
                      launch, "--view", view});
    getWindow().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&getWindow()));
  }
  QTableView& getInstructionTable() { return findWidget<QTableView>("instructions"); }
  std::string getCurrentInstruction() {
    return getInstructionTable()
        .currentIndex()
        .siblingAtColumn(InstructionModel::kText)
        .data()
        .toString()
        .toStdString();
  }
  int getCurrentLine() { return findWidget<QTableView>("codeLines").currentIndex().row() + 1; }
  void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(&getInstructionTable(), key, modifiers);
  }

  /// Activates the first link in the paragraph that starts with `prefix`.
  void followLink(const char* page, const QString& prefix) {
    auto& browser = findWidget<QTextBrowser>(page);
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
      for (auto part = block.begin(); !part.atEnd(); ++part) {
        if (!part.fragment().charFormat().isAnchor() || !block.text().startsWith(prefix)) continue;
        emit browser.anchorClicked(QUrl(part.fragment().charFormat().anchorHref()));
        Desktop::waitUntilIdle();
        return;
      }
    }
    FAIL() << "no link in: " << getText(page);
  }
};

TEST_F(CodeTab, OpensAtTheFirstFindingAlthoughAnotherInstructionIsHotter) {
  openDemoAt("0", "code");
  EXPECT_THAT(getCurrentInstruction(), testing::StartsWith("STG.E"));
  EXPECT_EQ(getCurrentLine(), 8);
}

TEST_F(CodeTab, ACountThatRepeatsTheRowAboveHasNoBar) {
  openDemoAt("0", "code");
  const QModelIndex first = getInstructionTable().model()->index(0, InstructionModel::kExecuted);
  EXPECT_EQ(first.siblingAtRow(1).data(), first.data());
  EXPECT_TRUE(first.data(kBarPercentRole).isValid());
  EXPECT_FALSE(first.siblingAtRow(1).data(kBarPercentRole).isValid());
}

TEST_F(CodeTab, TheScrollBarMarksTheHotRows) {
  CodeHeat heat{.rows = std::vector<HeatPercentages>(10)};
  heat.rows[7].caused = 100;
  HeatScrollBar bar;
  bar.resize(10, 100);
  bar.setHeat(heat);
  const QImage image = bar.grab().toImage();
  EXPECT_EQ(image.pixelColor(5, 75).name(), getTheme().vermilion.name());
  EXPECT_NE(image.pixelColor(5, 25).name(), getTheme().vermilion.name());
}

TEST_F(CodeTab, AFindingLinksToItsInstructionAndAStallToItsProducer) {
  openDemoAt("0", "bottlenecks");
  followLink("details", "In the code:");
  EXPECT_EQ(getWindow().getReportArea().getCurrentView(), "code");
  ASSERT_TRUE(waitUntil([&] { return getCurrentInstruction().starts_with("STG.E"); }));
  EXPECT_EQ(getCurrentLine(), 8);
  EXPECT_THAT(getText("instructionDetails"), HasSubstr("4 bytes × `n`"));
  EXPECT_THAT(findWidget<QWidget>("lanes").accessibleDescription().toStdString(),
              HasSubstr("bytes: 32."));

  followLink("instructionDetails", "Waits for:");
  EXPECT_THAT(getCurrentInstruction(), HasSubstr("LDG.E"));
  EXPECT_EQ(getCurrentLine(), 7);
  pressKey(Qt::Key_Backspace);
  EXPECT_THAT(getCurrentInstruction(), HasSubstr("STG.E"));
  pressKey(Qt::Key_Return);
  EXPECT_THAT(getCurrentInstruction(), HasSubstr("LDG.E"));
}

TEST_F(CodeTab, ACauseInTheTreeOpensWithItsReason) {
  openDemoAt("0", "bottlenecks");
  clickWidget("stallTree", findRow("stallTree", "kernels.cu:7"));
  QTest::keyClick(&findWidget<QTreeView>("stallTree"), Qt::Key_Return);
  ASSERT_TRUE(waitUntil([&] { return getWindow().getReportArea().getCodePage().isPresented(); }));
  EXPECT_EQ(findWidget<QComboBox>("codeReason").currentData(), "long_scoreboard");
  EXPECT_THAT(dumpCells("instructions"), HasSubstr("100.0% |  | LDG.E"));
  selectComboItem("codeReason", 0);
  EXPECT_THAT(dumpCells("instructions"), Not(HasSubstr("100.0%")));
}

TEST_F(CodeTab, LoopsLinesAndInstructionsAreLinked) {
  openDemoAt("4", "code");
  EXPECT_THAT(getCurrentInstruction(), HasSubstr("LDS.128"));
  EXPECT_THAT(getText("instructionDetails"), HasSubstr("16 bytes of padding after every 128"));
  EXPECT_EQ(findWidget<QTableView>("loops").currentIndex().row(), 1);
  clickWidget("codeLines", findRow("codeLines", "34"));
  EXPECT_EQ(findWidget<QTableView>("loops").currentIndex().row(), 0);
  clickWidget("loops", findRow("loops", "Loop at kernels.cu:"));
  EXPECT_EQ(getCurrentLine(), 31);
  EXPECT_EQ(getWindow().getReportArea().getCurrentLine().line, 31);
}

TEST_F(CodeTab, KeysSearchCopyAndStepThroughTheHottest) {
  openDemoAt("0", "code");
  pressKey(Qt::Key_F8, Qt::ShiftModifier);  // The first finding is the second hottest.
  EXPECT_THAT(getCurrentInstruction(), HasSubstr("LDG.E"));
  pressKey(Qt::Key_F8);
  EXPECT_THAT(getCurrentInstruction(), HasSubstr("STG.E"));
  pressKey(Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(),
            "0xe0\t" + getCurrentInstruction() + "\n");
  pressKey(Qt::Key_F8, Qt::ShiftModifier);
  EXPECT_THAT(getCurrentInstruction(), HasSubstr("LDG.E"));

  triggerAction("find");
  auto& search = findWidget<QLineEdit>("codeSearch");
  EXPECT_TRUE(search.hasFocus());
  QTest::keyClicks(&search, "sr_tid");
  const std::string first = getCurrentInstruction();
  pressKey(Qt::Key_F3);
  EXPECT_THAT((std::array{first, getCurrentInstruction()}), testing::Each(HasSubstr("SR_TID")));
  EXPECT_NE(getCurrentInstruction(), first);
  QTest::keyClicks(&search, "?");
  EXPECT_EQ(getText("codeNoMatch"), "No match");
}

TEST_F(CodeTab, ACubinTakesItsBlockFromTheUserAndAWorkspaceKeepsIt) {
  startApplication(
      {toQString(getRepositoryPath("tests/kernels/accesses.cubin")), "--view", "code"});
  EXPECT_THAT(dumpCells("instructions"), Not(HasSubstr("sector")));
  QTest::keyClicks(&findWidget<QLineEdit>("blockSize"), "32,8\r");
  EXPECT_TRUE(
      waitUntil([&] { return dumpCells("instructions").find("sector") != std::string::npos; }));
  triggerActionWithFile("saveWorkspace", getPath("a.stallscope"));
  startApplication({getPath("a.stallscope"), "--view", "code"});
  EXPECT_EQ(findWidget<QLineEdit>("blockSize").text(), "32,8,1");
}

TEST_F(CodeTab, ACubinOpensInTheCodeViewUnlessAnotherIsRequested) {
  const QString cubin = toQString(getRepositoryPath("tests/kernels/accesses.cubin"));
  startApplication({cubin});
  EXPECT_EQ(getWindow().getReportArea().getCurrentView(), "code");
  startApplication({cubin, "--view", "bottlenecks"});
  EXPECT_EQ(getWindow().getReportArea().getCurrentView(), "bottlenecks");
}

TEST_F(CodeTab, OnlyWorkersDecodeCodeAndABaselineKeepsIt) {
  startApplication(
      {writeFile("run.ncu-rep", readFileContent(getRepositoryPath("resources/demo/demo.ncu-rep"))),
       "--view", "metrics"});
  EXPECT_EQ(getSession().getSelection().launch->program, nullptr);
  triggerAction("baseline");
  writeFile("run.ncu-rep", "overwritten");
  EXPECT_NE(getSession().getBaseline().full->load({})->samples, nullptr);
}

TEST_F(CodeTab, TheSourceScrollsWithTheInstructions) {
  openDemoAt("4", "code");
  QScrollBar* lines = findWidget<QTableView>("codeLines").verticalScrollBar();
  lines->setValue(0);
  getInstructionTable().verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
  QCoreApplication::processEvents();
  EXPECT_GT(lines->value(), 0);
}

TEST_F(CodeTab, AnInputWithoutMachineCodeShowsAHint) {
  startApplication({writeFile("run.csv", makeSampleRawPage()), "--view", "code"});
  EXPECT_THAT(collectLabels("noCode"), HasSubstr("holds no machine code"));
}

}  // namespace
}  // namespace stallscope
