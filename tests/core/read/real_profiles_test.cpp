#include <nlohmann/json.hpp>

#include "core/read/expand_inputs.h"
#include "tests/core/read/read_support.h"

namespace stallscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

ReportPtr readRealReport(const std::string& path) { return readReport(getDataPath(path)); }

TEST(RealProfiles, ReportsMatchAnIndependentReader) {
  SKIP_WITHOUT_REAL_DATA();
  const auto expected = nlohmann::json::parse(readFileContent(getDataPath("expected/nvidia.json")));
  for (const auto& entry : expected.items()) {
    SCOPED_TRACE(entry.key());
    const ReportPtr report = readRealReport("nvidia/" + entry.key());
    ASSERT_EQ(report->launches.size(), entry.value().size());
    EXPECT_TRUE(report->notices.empty());
    for (std::size_t i = 0; i < report->launches.size(); ++i) {
      const nlohmann::json& expectedLaunch = entry.value()[i];
      const Launch launch = report->loadLaunch(i);
      EXPECT_THAT(launch.kernel, HasSubstr(expectedLaunch["function"].get<std::string>()));
      const double duration = expectedLaunch["duration_ns"].is_null()
                                  ? -1
                                  : expectedLaunch["duration_ns"].get<double>();
      EXPECT_EQ(launch.durationNs.getNumberOr(-1), duration);
      EXPECT_EQ(report->launches[i].durationNs.getNumberOr(-1), duration);
      EXPECT_EQ(launch.debugBuild, entry.key().ends_with("-debug.ncu-rep"));
      const nlohmann::json& hottest = expectedLaunch["hottest_line"];
      if (hottest.is_null()) continue;
      const double samples = sumSamplesBySourceLine(launch)[{hottest["line"], hottest["file"]}];
      EXPECT_EQ(samples, hottest["samples"].get<double>());
    }
  }
}

TEST(RealProfiles, InlinedCodeLeadsToItsOwnKernel) {
  SKIP_WITHOUT_REAL_DATA();
  const Launch launch = readRealReport("nvidia/conv2d/a100-naive.ncu-rep")->loadLaunch(0);
  std::vector<int> callers;
  for (const SourceSite& site : extractSourceProfile(launch).sites) {
    if (!site.inlinedAt.empty()) callers.push_back(site.inlinedAt[0].line);
  }
  ASSERT_FALSE(callers.empty());
  EXPECT_EQ(callers[0], 44);
}

/// Half a unit of the last digit of a value that was printed with two decimals at most.
double estimatePrintedPrecision(double value) {
  double digit = 0.01;
  const auto isInteger = [](double x) { return std::abs(x - std::round(x)) < 1e-6; };
  while (value != 0 && isInteger(value / digit / 10)) digit *= 10;
  // Zeros at the end may or may not have been printed. A scaled value has three digits at least.
  return 1.0001 * std::min(digit / 2, 0.005 * std::max(1.0, std::abs(value)));
}

void expectExportMatchesReport(const std::string& exportPath, const std::string& reportPath,
                               int minComparedCount) {
  const Launch printed = readRealReport(exportPath)->loadLaunch(0);
  const Launch exact = readRealReport(reportPath)->loadLaunch(0);
  int comparedCount = 0;
  for (const std::string_view name : printed.metrics.getLayout()->getNames()) {
    const Value value = printed.metrics.getValue(name);
    EXPECT_THAT(std::string(name), testing::Not(HasSubstr("/"))) << "a label without a metric";
    if (!value.isNumber()) continue;
    const Value expectedValue = exact.metrics.getValue(name);
    EXPECT_NEAR(value.getNumber(), expectedValue.getNumber(),
                estimatePrintedPrecision(value.getNumber()))
        << name;
    ++comparedCount;
  }
  EXPECT_GE(comparedCount, minComparedCount);
}

TEST(RealProfiles, ExportsAgreeWithTheirReports) {
  SKIP_WITHOUT_REAL_DATA();
  expectExportMatchesReport("nvidia/vector_add/rtx3060.raw.csv",
                            "nvidia/vector_add/rtx3060.ncu-rep", 800);
  expectExportMatchesReport("nvidia/attention/rtx4060ti-before.txt",
                            "nvidia/attention/rtx4060ti-before.ncu-rep", 55);
  EXPECT_EQ(
      sumSamplesBySourceLine(readRealReport("nvidia/vector_add/rtx3060.source.csv")->loadLaunch(0)),
      sumSamplesBySourceLine(readRealReport("nvidia/vector_add/rtx3060.ncu-rep")->loadLaunch(0)));
}

TEST(RealProfiles, EveryExportOpens) {
  SKIP_WITHOUT_REAL_DATA();
  const auto readExport = [](const std::string& name) {
    return readRealReport("nvidia/exports/" + name);
  };
  EXPECT_EQ(readExport("rtx5090-details.csv")->loadLaunch(0).durationNs.getNumber(), 6750);
  EXPECT_EQ(readExport("rtx4090-chosen-metrics.csv")->launches.size(), 9U);
  EXPECT_EQ(readExport("h800-gui.csv")->loadLaunch(0).durationNs.getNumber(), 741'860);
  EXPECT_EQ(getLaunchMetric(readExport("summary.txt"), 0, "sm__cycles_elapsed.sum"), 150'388.5);
  EXPECT_TRUE(readExport("failed-run.txt")->loadLaunch(0).failed);
  EXPECT_THAT(getReadError(readFileContent(getDataPath("nvidia/exports/p100-nvprof.csv"))),
              HasSubstr("nvprof"));
}

TEST(RealProfiles, EveryWorkloadOpens) {
  SKIP_WITHOUT_REAL_DATA();
  const std::vector<std::string> workloads = expandInputs({getDataPath("amd")});
  EXPECT_EQ(workloads.size(), 13U);
  for (const std::string& path : workloads) {
    EXPECT_GT(getLaunchMetric(readReport(path), 0, "$cu_per_gpu"), 100) << path;
  }
  const ReportPtr gemm = readRealReport("amd/v3.1-gfx942-gemm-fast/sysinfo.csv");
  EXPECT_THAT(getNoticeCodes(gemm->notices), ElementsAre("sysinfo_corrected"));
  EXPECT_EQ(getLaunchMetric(gemm, 0, "$num_xcd"), 8);
  const Launch vcopy = readRealReport("amd/v2-mi200-vcopy")->loadLaunch(0);
  EXPECT_EQ(vcopy.metrics.getValue("SQ_INST_LEVEL_VMEM_ACCUM").getNumber(), 33'259'784);
  EXPECT_EQ(vcopy.perUnit.at(HardwareUnit::L2).size(), 32U);
  EXPECT_TRUE(
      readRealReport("amd/v2-mi300x-rounded-times")->loadLaunch(0).durationNs.isUndefined());
  EXPECT_EQ(readRealReport("amd/v3.3-mi300x-long-form")->loadLaunch(0).durationNs.getNumber(),
            8653);
  EXPECT_TRUE(std::isnan(getLaunchMetric(readRealReport("amd/v3.3-mi350-vcopy"), 0, "$max_sclk")));
}

}  // namespace
}  // namespace stallscope
