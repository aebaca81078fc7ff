// Forms of input for which the real data has no example.
#include <sstream>

#include "tests/core/read/read_support.h"

namespace stallscope {
namespace {

using testing::ElementsAre;

TEST(RareForms, EachProcessHasItsOwnModules) {
  const std::vector<Launch> demo = makeDemoLaunches();
  const ReportPtr report = readText(writeReportToString(writeMultiProcessNcuRep, demo));
  ASSERT_EQ(report->launches.size(), demo.size());
  int comparedCount = 0;
  for (std::size_t i = 0; i < demo.size(); ++i) {
    if (!demo[i].samples) continue;
    EXPECT_EQ(sumSamplesBySourceLine(report->loadLaunch(i)), sumSamplesBySourceLine(demo[i])) << i;
    ++comparedCount;
  }
  EXPECT_GT(comparedCount, 1);
}

TEST(RareForms, TerminalTextFromBefore2022) {
  const ReportPtr report = readText(
      "[7] app@host\n"
      "  scale(float*, int), 2021-Mar-01 12:00:00, Context 1, Stream 7\n"
      "    Section: GPU Speed Of Light\n"
      "    ---------------- --------------- ------------\n"
      "    Duration                 usecond        12.50\n"
      "    Elapsed Cycles             cycle       17,250\n"
      "    ---------------- --------------- ------------\n");
  EXPECT_THAT(report->kernels, ElementsAre("scale(float*, int)"));
  EXPECT_EQ(report->loadLaunch(0).durationNs.getNumber(), 12'500);
  EXPECT_EQ(getLaunchMetric(report, 0, "gpc__cycles_elapsed.max"), 17'250);
}

TEST(RareForms, DetailsCsvInSummaryModeGivesTheAverages) {
  const ReportPtr report = readText(
      "Process ID,Kernel Name,Block Size,Grid Size,Invocations,Section Name,Metric Name,"
      "Metric Unit,Minimum,Maximum,Average\n"
      "7,a,\"(64, 1, 1)\",\"(2, 1, 1)\",3,GPU Speed Of Light,Duration,us,1.5,4.5,2.5\n"
      "7,b,\"(64, 1, 1)\",\"(2, 1, 1)\",1,GPU Speed Of Light,Duration,us,8.5,8.5,8.5\n");
  EXPECT_THAT(report->kernels, ElementsAre("a", "b"));
  EXPECT_EQ(report->loadLaunch(0).durationNs.getNumber(), 2500);
  EXPECT_THAT(getNoticeCodes(report->notices), ElementsAre("summary"));
}

TEST(RareForms, GuiExportWithOneColumnPerLaunch) {
  const ReportPtr report =
      readText("ID,0,1\nFunction Name,a,b\ngpu__time_duration.sum [us],1.5,2.5\n");
  EXPECT_THAT(report->kernels, ElementsAre("a", "b"));
  EXPECT_EQ(report->loadLaunch(1).durationNs.getNumber(), 2500);
}

/// Interleaves the lines of two tasks, `second` first, each prefixed with its entry in `labels`.
std::string interleaveTaskLogs(const std::string& first, const std::string& second,
                               const std::array<std::string, 2>& labels) {
  std::array<std::istringstream, 2> logs{std::istringstream(first), std::istringstream(second)};
  std::string text = "job started\n";
  while (logs[0] || logs[1]) {
    for (const std::size_t task : {1, 0}) {
      if (std::string line; std::getline(logs.at(task), line))
        text += labels.at(task) + line + '\n';
    }
  }
  return text;
}

TEST(RareForms, LogWithTaskLabelsIsReadTaskByTask) {
  const std::vector<Launch> demo = makeDemoLaunches();
  const std::vector<std::array<std::string, 2>> styles = {
      {" 2: ", "10: "}, {"[0] ", "[1] "}, {"[1,0]<stdout>:", "[1,1]<stdout>:"}};
  for (const ReportWriter writer : {writeRawCsv, writeDetailsCsv, writeTerminalText}) {
    const std::string first = writeReportToString(writer, std::vector{demo[0]});
    const std::string second = writeReportToString(writer, std::vector{demo[6]});
    const ReportPtr plain = readText(first + second);
    for (const auto& labels : styles) {
      const ReportPtr report = readText(interleaveTaskLogs(first, second, labels));
      ASSERT_EQ(report->launches.size(), 2U) << labels[0];
      EXPECT_TRUE(report->notices.empty());
      EXPECT_EQ(writeReportToString(writeGuiCsv,
                                    std::vector{report->loadLaunch(0), report->loadLaunch(1)}),
                writeReportToString(writeGuiCsv,
                                    std::vector{plain->loadLaunch(0), plain->loadLaunch(1)}));
    }
  }
}

TEST(RareForms, LinesThatALauncherSplitAreJoined) {
  const std::string name(1500, 'k');
  const std::string header = "\"ID\",\"Kernel Name\",\"sm__warps.sum\"\n";
  const std::string row = R"("0",")" + name + "\",\"1234\"\n";
  const auto makeTaggedLog = [&](const std::string& first, const std::string& second) {
    const std::size_t split = row.size() - 4;
    return first + header + second + header + first + row.substr(0, split) + second + row + first +
           row.substr(split);
  };
  const std::string wrapped = interleaveTaskLogs(
      header + row.substr(0, 1024) + '\n' + row.substr(1024), header + row, {"0: ", "[1] "});
  for (const std::string& log :
       {wrapped, makeTaggedLog("[1,0]<stdout>:", "[1,1]<stdout>:"),
        makeTaggedLog("[run-n1@1,0]<stdout>: ", "[run-n1@1,1]<stdout>: ")}) {
    const TemporaryDirectory directory;
    const std::string path = directory.writeFile("job.out", log);
    const ReportPtr report = readReport(path.substr(0, path.rfind('/')));
    ASSERT_EQ(report->launches.size(), 2U);
    EXPECT_THAT(report->kernels, ElementsAre(name));
    EXPECT_EQ(getLaunchMetric(report, 0, "sm__warps.sum"), 1234);
    EXPECT_EQ(getLaunchMetric(report, 1, "sm__warps.sum"), 1234);
  }
}

TEST(RareForms, KilledRunDropsItsLastRowAndIsReplacedByTheNext) {
  const std::string rule = "    ------------ ----------- ------------\n";
  const std::string start =
      "  k (1, 1, 1)x(32, 1, 1), Context 1, Stream 7\n" + rule +
      "    loss  0.25\n    Metric Name  Metric Unit Metric Value\n" + rule +
      "    a__b.sum                            7\n    a__c.sum                         12";
  const ReportPtr truncated = readText(start + "\n");
  EXPECT_EQ(getLaunchMetric(truncated, 0, "a__b.sum"), 7);
  EXPECT_TRUE(truncated->loadLaunch(0).metrics.getValue("a__c.sum").isNotCollected());
  const ReportPtr both = readText(start + "\n" + start + "34\n" + rule);
  ASSERT_EQ(both->launches.size(), 1U);
  EXPECT_EQ(getLaunchMetric(both, 0, "a__c.sum"), 1234);
  EXPECT_THAT(getNoticeCodes(both->notices), ElementsAre("truncated"));
}

TEST(RareForms, DurationWithoutAKnownUnitIsRejected) {
  const std::string details =
      "ID,Kernel Name,Metric Name,Metric Unit,Metric Value\n0,k,gpu__time_duration.sum,";
  for (const std::string& text : {details + ",6.75\n", details + "us.,6\n",
                                  std::string("ID,0\ngpu__time_duration.sum,6.75\n")}) {
    EXPECT_THAT(getReadError(text), testing::HasSubstr("line 2: the duration has no known unit"));
  }
  EXPECT_EQ(readText(details + ",6750\n")->loadLaunch(0).durationNs.getNumber(), 6750);
}

TEST(RareForms, TruncatedLogWithTaskLabelsProducesANotice) {
  const std::string header = "\"ID\",\"Kernel Name\",\"sm__warps.sum\"\n";
  const ReportPtr report =
      readText("0: " + header + "1: " + header + "1: \"0\",\"b\",\"2\"\n" + "0: \"0\",\"a\",\"1");
  EXPECT_THAT(report->kernels, ElementsAre("b"));
  EXPECT_THAT(getNoticeCodes(report->notices), ElementsAre("truncated"));
}

}  // namespace
}  // namespace stallscope
