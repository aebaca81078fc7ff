#include <gmock/gmock.h>

#include <filesystem>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "core/metrics/launch_scope.h"
#include "core/read/io/spool.h"
#include "tests/core/read/read_support.h"

namespace stallscope {

namespace {

TEST(Loading, PartsLoadSeparatelyAndLaunchesShareTheirProgram) {
  const Launch demo = makeDemoLaunches().front();
  const ReportPtr report = readText(writeReportToString(writeNcuRep, std::vector{demo, demo}));
  EXPECT_EQ(report->loadLaunch(0, LaunchParts::Counters).program, nullptr);
  const Launch code = report->loadLaunch(0, LaunchParts::Program);
  EXPECT_TRUE(code.program->hasLines());
  EXPECT_EQ(code.samples, nullptr);
  const Launch fullLaunch = report->loadLaunch(1);
  EXPECT_EQ(fullLaunch.program, code.program);
  EXPECT_EQ(fullLaunch.samples->getRowCount(), fullLaunch.program->rows.size());
}

TEST(Loading, ThrowsCancelledOnStopRequest) {
  const ReportPtr report = readText(writeReportToString(writeNcuRep, makeDemoLaunches()));
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(report->loadLaunch(0, LaunchParts::Samples, stop.get_token()), Cancelled);
  EXPECT_THROW(report->loader->loadColumns(std::vector<std::size_t>{0}, {}, stop.get_token()),
               Cancelled);
}

TEST(Loading, NotIssuedSamplesHaveSeparateColumns) {
  const Launch launch =
      readText("Address,Source,stall_lg,stall_lg (Not Issued)\n0x10,STG,9,4\n")->loadLaunch(0);
  EXPECT_EQ((*launch.samples)["not_issued.lg_throttle"].computeTotal(), 4);
  EXPECT_EQ((*launch.samples)[sample_column::kSamples].computeTotal(), 9);
}

TEST(Loading, ReaderGetsARealPathForAnyBytes) {
  const TemporaryDirectory directory;
  const std::string plain = directory.writeFile("a.db", "abc");
  EXPECT_EQ(MaterializedFile(*openBytes(plain), {}).getPath(), plain);
  std::string copy;
  {
    const MaterializedFile materialized(*makeMemorySource("abc", "piped"), {});
    copy = materialized.getPath();
    EXPECT_EQ(readFileContent(copy), "abc");
  }
  EXPECT_FALSE(std::filesystem::exists(copy));
}

TEST(Loading, NewAmdGpuNeedsOnlyYaml) {
  const TemporaryDirectory directory;
  directory.writeFile("run/sysinfo.csv",
                      "gpu_arch,cu_per_gpu,num_xcd,max_sclk\ngfx9999,200,1,2000\n");
  directory.writeFile("run/pmc_perf.csv", "Dispatch_ID,Kernel_Name,SQ_WAVES\n0,k,1\n");
  const std::string yaml = directory.writeFile("chip.yaml", R"(
vendor: amd
gpus:
  - {id: Next, matches: gfx9999, facts: {l1_line: 256}, layout: {cus_per_xcd: 50, l2_channels: 24}})");
  const auto config = std::make_shared<const Config>(ConfigOptions{{yaml}});
  EXPECT_EQ(getLaunchMetric(readReport(directory.getPath("run")), 0, "$num_xcd"), 1);
  const Launch launch = readReport(directory.getPath("run"), {.config = config})->loadLaunch(0);
  LaunchScope scope(launch, *config);
  EXPECT_EQ(scope.lookupByName("$num_xcd").getNumber(), 4);
  EXPECT_EQ(scope.lookupByName("$total_l2_chan").getNumber(), 96);
  EXPECT_EQ(scope.lookupByName("gpu.l1_line").getNumber(), 256);
}

}  // namespace

}  // namespace stallscope
