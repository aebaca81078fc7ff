#include <gmock/gmock.h>

#include <string>

#include "core/analysis/application/kernels.h"
#include "core/read/common/metric_collector.h"
#include "core/read/text/lines.h"
#include "tests/core/read/read_support.h"

// Exports that contain only part of a profile are read as far as possible.

namespace stallscope {
namespace {

constexpr const char* kShortDetailsHeader =
    "\"ID\",\"Kernel Name\",\"Section Name\",\"Metric Name\",\"Metric Unit\",\"Metric Value\"\n";

std::string makePastedSection(const std::string& milliseconds) {
  return "    Section: GPU Speed Of Light Throughput\n"
         "    ----------- ----------- ------------\n"
         "    Metric Name Metric Unit Metric Value\n"
         "    ----------- ----------- ------------\n"
         "    Duration             ms        " +
         milliseconds +
         "\n"
         "    ----------- ----------- ------------\n\n";
}

TEST(PartialInputs, SectionsWithoutAKernelLineAreUnnamedLaunches) {
  const ReportPtr report = readText(makePastedSection("17.41") + makePastedSection("12.50"));
  ASSERT_EQ(report->launches.size(), 2U);
  EXPECT_EQ(report->getKernelName(0), "(unnamed)");
  EXPECT_DOUBLE_EQ(report->launches[0].durationNs.getNumber(), 17.41e6);
  EXPECT_DOUBLE_EQ(report->launches[1].durationNs.getNumber(), 12.5e6);
}

TEST(PartialInputs, ASummaryWeighsEachKernelByItsInvocations) {
  const std::string page =
      "Kernel Name,Invocations,Section Name,Metric Name,Metric Unit,Minimum,Maximum,Average\n"
      "setup,1,GPU Speed Of Light Throughput,Duration,usecond,900.00,900.00,900.00\n"
      "step,\"1,000\",GPU Speed Of Light Throughput,Duration,usecond,90.00,110.00,100.00\n";
  const std::string text = "  setup (1, 1, 1)x(32, 1, 1), Device 0, CC 8.0, Invocations 1\n" +
                           makePastedSection("0.900") +
                           "  step (1, 1, 1)x(32, 1, 1), Device 0, CC 8.0, Invocations 1000\n" +
                           makePastedSection("0.100");
  for (const std::string& summary :
       {page, text + "  last (1, 1, 1)x(32, 1, 1), Device 0, CC 8.0, Invocations 1\n" +
                  makePastedSection("0.000")}) {
    const ReportPtr report = readText(summary);
    const std::vector<KernelGroup> groups = groupLaunchesByKernel(*report);
    EXPECT_EQ(groups.at(0).kernel, "step");
    EXPECT_NEAR(groups[0].sharePct.getNumber(), 99.1, 0.05);
    EXPECT_EQ(groups[0].invocationCount, 1000U);
    EXPECT_DOUBLE_EQ(summarizeKernelAcrossFiles({report}, "step")[0].getMeanNs().getNumber(), 1e5);
  }
}

TEST(PartialInputs, OtherTimeMetricsGiveTheDuration) {
  const ReportPtr details =
      readText(std::string(kShortDetailsHeader) +
               "0,k,Metrics,gpu__time_active.avg,us,7\n"
               "1,k,Metrics,gpu__time_active.avg,us,7\n1,k,Metrics,gpu__time_duration.avg,us,8\n");
  const ReportPtr raw = readText(
      "ID,Kernel Name,gpu__time_duration.avg,gpu__time_active.avg\n,,us,us\n0,k,,7\n1,k,8,7\n");
  EXPECT_EQ(details->launches[0].durationNs.getNumber(), 7000);
  for (const ReportPtr& report : {details, raw}) {
    EXPECT_EQ(report->loadLaunch(0).durationNs.getNumber(), 7000);
    EXPECT_EQ(report->loadLaunch(1).durationNs.getNumber(), 8000);
    EXPECT_EQ(report->launches[1].durationNs.getNumber(), 8000);
  }
}

TEST(PartialInputs, ARangeIsCalledARange) {
  const ReportPtr report = readText(
      "ID,thread Domain:Push/Pop_Range:PL_Type:PL_Value,Kernel Name,Section Name,Metric "
      "Name,Metric Unit,Metric Value\n"
      "0,\"41  \"\"<default domain>:solver step:none:none\"\" "
      "\",range,Metrics,gpu__time_duration.sum,us,7\n");
  EXPECT_EQ(report->getKernelName(0), "range solver step");
  EXPECT_EQ(report->loadLaunch(0).notices.at(0).code, "range");
}

TEST(PartialInputs, MillionsOfEmptyLinesAreOneLine) {
  const std::string text = "a\n" + std::string(1'000'000, '\n') + "\r\n\r\nb\n";
  LineSplitter lines(text, 0);
  std::vector<std::string> texts;
  for (Line line; lines.readNext(line);) texts.emplace_back(line.text);
  EXPECT_THAT(texts, testing::ElementsAre("a", "", "b"));
}

TEST(PartialInputs, TheLastOfTwoValuesCountsInAReport) {
  MetricCollector metrics;
  for (const Value value : {Value(1), Value(2), Value()})
    metrics.add(internMetricName("twice"), value);
  EXPECT_EQ(metrics.finish(MetricCollector::DuplicatePolicy::Last).getValue("twice").getNumber(),
            2);
}

}  // namespace
}  // namespace stallscope
