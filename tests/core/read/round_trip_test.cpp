
#include "tests/core/read/read_support.h"
#include "tests/support/property_testing.h"

namespace stallscope {
namespace {

std::vector<Launch> generateRandomLaunches(bool amd) {
  const int metricCount = *rc::gen::inRange(1, 8);
  std::vector<Launch> launches(*rc::gen::inRange<std::size_t>(1, 4));
  for (Launch& launch : launches) {
    const auto letter = rc::gen::elementOf(std::string("ab<>,;\"& *"));
    launch.kernel = "k" + *rc::gen::container<std::string>(letter) + "(int)";
    launch.durationNs = *rc::gen::resize(100, rc::gen::inRange(1, 2'000'000'000));
    if (!amd) launch.metrics.set("gpu__time_duration.sum", launch.durationNs);
    for (int i = 0; i < metricCount; ++i) {
      const auto sixteenths = *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(0, 1LL << 44));
      launch.metrics.set(
          amd ? fmt::format("SQ_C{}", i) : fmt::format("sm__c{}.avg", i),
          sixteenths % 7 == 0 ? Value() : Value(static_cast<double>(sixteenths) / 16));
    }
  }
  return launches;
}

void assertRoundTrip(ReportWriter writer, const std::vector<Launch>& launches) {
  const ReportPtr report = readText(writeReportToString(writer, launches));
  RC_ASSERT(report->launches.size() == launches.size());
  for (std::size_t i = 0; i < launches.size(); ++i) {
    const Launch launch = report->loadLaunch(i);
    RC_ASSERT(launch.kernel == launches[i].kernel);
    RC_ASSERT(report->getKernelName(i) == launches[i].kernel);
    RC_ASSERT(report->launches[i].durationNs.getNumber() == launches[i].durationNs.getNumber());
    for (const MetricId id : launches[i].metrics.getLayout()->getIds()) {
      RC_ASSERT(launch.metrics.getValue(id).getNumberOr(-1) ==
                launches[i].metrics.getValue(id).getNumberOr(-1));
    }
  }
}

TEST(RoundTrip, RandomLaunchesArePreservedByEveryFormat) {
  EXPECT_TRUE(rc::check([] {
    const std::vector<Launch> nvidia = generateRandomLaunches(false);
    for (const ReportWriter writer :
         {writeNcuRep, writeRawCsv, writeDetailsCsv, writeGuiCsv, writeTerminalText}) {
      assertRoundTrip(writer, nvidia);
    }
    const std::vector<Launch> amd = generateRandomLaunches(true);
    for (const ReportWriter writer : {writeAmdWideCsv, writeAmdLongCsv})
      assertRoundTrip(writer, amd);
  }));
}

TEST(RoundTrip, SourceLinesArePreservedByReportAndSourcePage) {
  const Launch demo = makeDemoLaunches()[4];
  for (const ReportWriter writer : {writeNcuRep, writeSourceCsv}) {
    const Launch launch = readText(writeReportToString(writer, std::vector{demo}))->loadLaunch(0);
    EXPECT_EQ(sumSamplesBySourceLine(launch), sumSamplesBySourceLine(demo));
    EXPECT_EQ(*extractSourceProfile(launch).files.at(0).text,
              *extractSourceProfile(demo).files[0].text);
    EXPECT_EQ(extractSourceProfile(launch).reasons, extractSourceProfile(demo).reasons);
  }
}

TEST(RoundTrip, InliningAndDebugBuildArePreservedByTheCubin) {
  const SourceProfile source{
      .files = {{"/a.cu"}, {"/b.cuh"}},
      .sites = {{.offset = 0, .position = {0, 300}},
                {.offset = 16, .position = {1, 7}, .inlinedAt = {{1, 20}, {0, 301}}}}};
  Launch original{.kernel = "k()", .debugBuild = true};
  setCode(original, source);
  const Launch launch =
      readText(writeReportToString(writeNcuRep, std::vector{original}))->loadLaunch(0);
  const SourceSite site = extractSourceProfile(launch).sites.at(1);
  EXPECT_EQ(launch.debugBuild, true);
  EXPECT_EQ(site.position.line, 7);
  ASSERT_EQ(site.inlinedAt.size(), 2U);
  EXPECT_EQ(site.inlinedAt[0].line, 20);
  EXPECT_EQ(site.inlinedAt[1].line, 301);
}

TEST(RoundTrip, CommittedDemoIsWhatTheGeneratorWrites) {
  EXPECT_TRUE(readFileContent(getRepositoryPath("resources/demo/demo-per-sm.csv")) ==
              writeReportToString(writePerUnitCsv, makeDemoLaunches()));
  const ReportPtr report = readReport(getRepositoryPath("resources/demo/demo.ncu-rep"));
  EXPECT_EQ(sumSamplesBySourceLine(report->loadLaunch(0)),
            sumSamplesBySourceLine(makeDemoLaunches()[0]));
  const Launch perSm =
      readReport(getRepositoryPath("resources/demo/demo-per-sm.csv"))->loadLaunch(0);
  EXPECT_EQ(perSm.targetLaunchId, 6U);
  EXPECT_EQ(perSm.perUnit, makeDemoLaunches()[6].perUnit);
}

TEST(LargeInput, IsIndexedInChunksAndPublishesPartialReports) {
  const Launch model = makeDemoLaunches()[0];
  const LaunchGenerator feed(300, [&](std::size_t i) { return makeVariedLaunch(model, i, 300); });
  for (const ReportWriter writer : {writeRawCsv, writeDetailsCsv}) {
    ReportPtr partialReport;
    const ReportPtr report =
        readText(writeReportToString(writer, feed),
                 {.partial = [&](ReportPtr part) { partialReport = std::move(part); }});
    ASSERT_EQ(report->launches.size(), feed.count);
    for (std::size_t i = 0; i < feed.count; ++i) {
      ASSERT_EQ(report->launches[i].durationNs.getNumber(),
                feed.makeLaunch(i).durationNs.getNumber());
    }
    ASSERT_TRUE(partialReport);
    const std::size_t last = partialReport->launches.size() - 1;
    EXPECT_EQ(partialReport->loadLaunch(last).metrics.getValues().size(), 300U);
  }
}

}  // namespace
}  // namespace stallscope
