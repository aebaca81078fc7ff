#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenu>
#include <QString>
#include <QWidget>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include <sys/stat.h>
#include <QDir>
#include <QFile>
#include "app/gui/startup/desktop.h"
#include "app/gui/window/report_area.h"
#include "app/gui/work/background_job.h"
#include "app/gui/work/report_loader.h"
#include "core/analysis/application/kernels.h"
#include "core/read/read_report.h"
#include "tests/gui/sample_files.h"
#include "tests/gui/window_test.h"
#include "tests/support/demo_launches.h"
#include "tests/support/report_writers.h"
#include "widgets/common/text.h"

namespace stallscope {
namespace {

using Loading = WindowTest;

TEST_F(Loading, BadFilesAreNamedAndOpenReportsStay) {
  dropFiles({writeFile("run.csv", makeSampleRawPage())});
  dropFiles({writeFile("empty.ncu-rep", ""), getPath("absent.csv"),
             writeFile("second.csv", makeSampleRawPage({{"second()"}}))});
  EXPECT_THAT(getText("errors"), HasSubstr("empty.ncu-rep"));
  EXPECT_THAT(getText("errors"), HasSubstr("absent.csv"));
  EXPECT_EQ(dumpCells("launchList"), "run.csv\nscale\nsecond.csv\nsecond");
}

TEST_F(Loading, CancelDropsOnlyWhatWasBeingRead) {
  dropFiles({writeFile("run.csv", makeSampleRawPage())});
  getWindow().getCommands().open(
      {writeFile("large.csv", makeSampleRawPage(std::vector<SampleLaunch>(3000)))});
  clickWidget("cancelLoading");
  EXPECT_EQ(dumpCells("launchList"), "run.csv\nscale");
  EXPECT_FALSE(findWidget<QWidget>("progress").isVisible());
  EXPECT_EQ(getText("errors"), "");
}

TEST_F(Loading, LaunchesAppearBeforeTheFileIsComplete) {
  OpenReport partial{{.path = "growing.csv"}, {}, true};
  partial.listed.report = readReportFromMemory(makeSampleRawPage(), "growing.csv");
  partial.listed.groups =
      std::make_shared<const std::vector<KernelGroup>>(groupLaunchesByKernel(*partial.getReport()));
  emit getSession().getReports().getLoader().reportRead(partial);
  Desktop::waitUntilIdle();
  EXPECT_EQ(dumpCells("launchList"), "growing.csv\nscale");
  EXPECT_THAT(getText("verdict"), HasSubstr("DRAM"));
}

TEST_F(Loading, PastedTextOpens) {
  QGuiApplication::clipboard()->setText(toQString(makeSampleRawPage()));
  triggerAction("paste");
  EXPECT_EQ(dumpCells("launchList"), "Pasted text 1\nscale");
}

TEST_F(Loading, AChangedFileIsReloadedAndKeepsBaselineAndSelection) {
  dropFiles({writeFile("run.csv", makeSampleRawPage({{"lengthy()", 9e6}, {"tuned()", 2e6}}))});
  clickWidget("launchList", findRow("launchList", "tuned"));
  triggerAction("baseline");
  showView("compare");
  writeFile("run.csv", makeSampleRawPage({{"tuned()", 1e6}, {"lengthy()", 9e6}, {"added()", 1e3}}));
  ASSERT_TRUE(waitUntil([&] { return !getText("speedup").empty(); }));
  EXPECT_EQ(getText("kernelName"), "tuned");
  EXPECT_THAT(getText("speedup"), HasSubstr("2.00×"));
}

TEST_F(Loading, ATruncatedFileLeavesEveryTabUsable) {
  dropFiles({writeFile("run.csv", makeSampleRawPage({{}, {"other()"}}))});
  const std::string verdict = getText("verdict");
  writeFile("run.csv", "");
  ASSERT_TRUE(waitUntil([&] { return !getText("errors").empty(); }));
  for (const QString& view : ReportArea::getViewNames()) showView(view);
  showView("bottlenecks");
  EXPECT_EQ(getText("verdict"), verdict);
}

TEST_F(Loading, AnAmbiguousSourceCsvPromptsForItsLaunch) {
  dropFiles({writeFile(
      "run.csv",
      makeSampleRawPage({{"first()", 2e6}, {"second()"}, {.kernel = "third()", .samples = 5}}))});
  dropFiles({writeFile("source.csv", makeSampleSourcePage())});
  auto& targets = findWidget<QListWidget>("attachTargets");
  ASSERT_EQ(targets.count(), 2);
  targets.setCurrentRow(1);
  clickWidget("attach");
  EXPECT_EQ(getText("kernelName"), "second");
  EXPECT_EQ(dumpCells("hottestLines"), "70.0%\n30.0%");
}

TEST_F(Loading, ASourceCsvOpensStandalone) {
  dropFiles({writeFile("source.csv", makeSampleSourcePage())});
  EXPECT_TRUE(findWidget<QWidget>("sourceCode").isVisible());
  EXPECT_EQ(dumpCells("hottestLines"), "70.0%\n30.0%");
}

TEST_F(Loading, ASuccessfulReloadClearsTheEarlierError) {
  dropFiles({writeFile("run.csv", makeSampleRawPage()), getPath("absent.csv")});
  writeFile("run.csv", "");
  ASSERT_TRUE(waitUntil([&] { return getWindow().getErrors().size() == 2; }));
  writeFile("run.csv", makeSampleRawPage({{"repaired()"}}));
  ASSERT_TRUE(waitUntil([&] { return getText("kernelName") == "repaired"; }));
  EXPECT_THAT(getText("errors"),
              testing::AllOf(HasSubstr("absent.csv"), Not(HasSubstr("run.csv"))));
}

TEST_F(Loading, ADirectoryOpensValidReportsAndReportsTheRest) {
  writeFile("ranks/0.csv", makeSampleRawPage());
  writeFile("ranks/1.csv", "");
  QFile::link(getPath("gone.csv"), getPath("ranks/2.csv"));
  dropFiles({getPath("ranks")});
  EXPECT_EQ(dumpCells("launchList"), "0.csv\nscale");
  EXPECT_THAT(getText("errors"), testing::AllOf(HasSubstr("1.csv"), HasSubstr("2.csv")));
}

TEST_F(Loading, AllPartsOfAPerUnitCsvAttachInOneUpdate) {
  constexpr int kLaunchCount = 40;
  std::string csv = "launch,unit,index,value\n";
  for (int row = 0; row < 2 * kLaunchCount; ++row)
    csv += std::to_string(row / 2) + ",sm," + std::to_string(row % 2) + ",100\n";
  dropFiles({writeFile("run.csv", makeSampleRawPage(std::vector<SampleLaunch>(kLaunchCount)))});
  int changeCount = 0;
  const QObject connectionContext;
  QObject::connect(&getSession(), &Session::changed, &connectionContext, [&] { ++changeCount; });
  dropFiles({writeFile("sm.csv", csv)});
  EXPECT_EQ(getSession().getSelection().getReport()->attachments.size(), kLaunchCount);
  EXPECT_EQ(changeCount, 1);
}

TEST_F(Loading, SourceOutsideTheSourceRootsIsMarkedAndNotExported) {
  const QString source =
      writeFile("home/k.cu", QString("private words\n").repeated(200).toStdString());
  dropFiles({writeFile("run.ncu-rep",
                       writeReportToString(writeNcuRep, std::vector{makeLaunchWithSourceFile(
                                                            {source.toStdString()})}))});
  EXPECT_THAT(dumpCells("sourceCode"), HasSubstr("private words"));
  EXPECT_THAT(getText("sourceHint"),
              HasSubstr(source.toStdString() + ", outside your source folders"));
  triggerAction("copyMarkdown");
  EXPECT_FALSE(QGuiApplication::clipboard()->text().contains("private"));
  getSession().addSourceDirectory(getPath("home"));
  triggerAction("copyMarkdown");
  EXPECT_TRUE(QGuiApplication::clipboard()->text().contains("private"));
  EXPECT_EQ(getText("sourceHint"), "");
}

}  // namespace
}  // namespace stallscope
