#include <fmt/format.h>
#include <gmock/gmock.h>
#include <string>
#include <vector>

#include "tests/cli/cli_test.h"

namespace stallscope {
namespace {

/// A raw-page CSV with a launch of `kernel` for each of `durationsUs`.
std::string makeDurationsCsv(const std::vector<double>& durationsUs,
                             const std::string& kernel = "step") {
  std::string csv = "ID,Kernel Name,gpu__time_duration.sum,launch__grid_size\n,,us,\n";
  for (std::size_t i = 0; i < durationsUs.size(); ++i)
    csv += fmt::format("{},{},{},{}\n", i, kernel, durationsUs[i], 10 + i);
  return csv;
}

constexpr const char* kTwoKernelCsv =
    "ID,Kernel Name,gpu__time_duration.sum,launch__grid_size\n,,us,\n0,init,10,1\n";

}  // namespace

TEST_F(Cli, GatePassesForReorderedDurations) {
  directory.writeFile("a.csv", makeDurationsCsv({30, 10, 11, 12, 15}));
  directory.writeFile("b.csv", makeDurationsCsv({10, 11, 12, 15, 30}));
  const std::string command = "compare a.csv b.csv --kernel step --fail-if 'speedup < 0.95'";
  const nlohmann::json document = runCliJson(command);
  EXPECT_EQ(document["gate"]["expression"], "speedup < 0.95");
  EXPECT_EQ(document["gate"]["failed"], false);
  EXPECT_EQ(document["distributions"][0]["speedup"], 1);
  EXPECT_EQ(document["pairs"][0]["speedup"], 3);
  EXPECT_THAT(runCli(command).out, testing::StartsWith("No change: 12 µs → 12 µs"));
  EXPECT_TRUE(runCliJson("compare a.csv b.csv").at("gate").is_null());
  EXPECT_EQ(runCli("compare a.csv b.csv --pair 4:4 --fail-if 'speedup < 0.95'").exitCode, 1);
  EXPECT_EQ(runCli("compare a.csv b.csv --launch 4 --fail-if 'speedup < 0.95'").exitCode, 1);
  // The typical launches are 4 and 3.
  EXPECT_EQ(runCli("compare a.csv b.csv --fail-if 'before.launch__grid_size == 14 and "
                   "after.launch__grid_size == 13'")
                .exitCode,
            1);
}

TEST_F(Cli, GateIgnoresNoiseButNotAShiftOfAllLaunches) {
  directory.writeFile("a.csv", makeDurationsCsv({90, 110, 100, 95, 105}));
  directory.writeFile("noisy.csv", makeDurationsCsv({108, 92, 106, 112, 94}));
  EXPECT_EQ(runCli("compare a.csv noisy.csv --fail-if 'speedup != 1'").exitCode, 0);

  directory.writeFile("sizes.csv", makeDurationsCsv({10, 100, 1000}));
  directory.writeFile("slower.csv", makeDurationsCsv({11, 110, 1100}));
  const Result result =
      runCli("compare sizes.csv slower.csv --fail-if 'speedup < 0.95' --format json");
  EXPECT_EQ(result.exitCode, 1);
  const nlohmann::json gate = nlohmann::json::parse(result.out)["gate"];
  EXPECT_EQ(gate["failed"], true);
  ASSERT_EQ(gate["failures"].size(), 1);
  EXPECT_EQ(gate["failures"][0]["kernel"], "step");
  EXPECT_NEAR(gate["failures"][0]["speedup"].get<double>(), 0.909, 0.001);
}

TEST_F(Cli, GateCountsUnpairedLaunchesAndReportsAnUnevaluableExpression) {
  directory.writeFile("a.csv", makeDurationsCsv({10, 10}));
  directory.writeFile("b.csv", makeDurationsCsv({10, 10, 20, 20, 20}));
  EXPECT_EQ(runCli("compare a.csv b.csv --fail-if 'speedup == 0.5'").exitCode, 1);
  const Result result =
      runCli("compare a.csv b.csv --fail-if 'after.dram_bytes > 1' --format json");
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_EQ(nlohmann::json::parse(result.out)["gate"]["failed"], true);
}

TEST_F(Cli, CompareAndSeriesAgreeOnNewFindings) {
  // The rule gives launch 0 a suggestion, and launch 1 a finding with another remedy.
  directory.writeFile("a.csv", makeDurationsCsv({100, 200}));
  directory.writeFile("rule.yaml", R"(
rules:
  - id: probe
    title: Probe
    when: duration > 0
    finding: duration > 150000
    text: Text.
    advice: Advice.
    gain: 50
    remedies:
      - {id: large, when: duration > 150000, title: Large, advice: Shrink it.}
      - {id: small, title: Small, advice: Keep it.}
)");
  EXPECT_EQ(runCliJson("compare a.csv a.csv --pair 0:1 --config rule.yaml")["pairs"][0]["new"],
            nlohmann::json::array({"probe"}));
  EXPECT_EQ(
      runCli("compare a.csv a.csv --pair 0:1 --config rule.yaml --fail-if 'new > 0'").exitCode, 1);
  EXPECT_THAT(runCliJson("series a.csv --config rule.yaml").dump(), HasSubstr("\"new\""));
}

TEST_F(Cli, SeriesHasNoStepForAnAbsentKernel) {
  directory.writeFile("full.csv", std::string(kTwoKernelCsv) + "1,main,500,1\n");
  directory.writeFile("ended.csv", kTwoKernelCsv);
  directory.writeFile("renamed.csv", std::string(kTwoKernelCsv) + "1,tiled,250,1\n");
  const Result result = runCli("series full.csv ended.csv");
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err, HasSubstr("ended.csv has no launch of main"));
  const nlohmann::json steps = runCliJson("series full.csv ended.csv renamed.csv")["steps"];
  ASSERT_EQ(steps.size(), 2);
  EXPECT_EQ(steps[1]["speedup"], 2);
  EXPECT_EQ(runCliJson("series full.csv ended.csv:0")["steps"][1]["speedup"], 50);
}

TEST_F(Cli, ExportsHoldTheTruncationNoticeAndNoDirectory) {
  directory.writeFile("cut.csv", std::string(kTwoKernelCsv) + "1,\"ma");
  const std::string path = " '" + directory.getPath("cut.csv") + "'";
  for (const std::string& command : {"list" + path, "code" + path, "table" + path,
                                     "compare" + path + path, "series" + path + path}) {
    for (const char* format : {"html", "markdown"}) {
      const std::string page = runCli(command + " --format " + format).out;
      EXPECT_THAT(page, HasSubstr("cut short")) << command;
      EXPECT_THAT(page, testing::Not(HasSubstr(directory.getPath()))) << command;
    }
  }
}

TEST_F(Cli, OutputExtensionSelectsTheFormat) {
  writeReportCsv("a.csv", 10);
  for (const auto& [name, format] : {std::pair("x.html", "html"),
                                     {"x.JSON", "json"},
                                     {"x.md", "markdown"},
                                     {"x.csv", "csv"},
                                     {"x.txt", "text"}}) {
    ASSERT_EQ(runCli(std::string("list a.csv -o ") + name).exitCode, 0);
    EXPECT_EQ(readFileContent(directory.getPath(name)).substr(0, 20),
              runCli(std::string("list a.csv --format ") + format).out.substr(0, 20));
  }
  ASSERT_EQ(runCli("list a.csv -o y.html --format json").exitCode, 0);
  EXPECT_THAT(readFileContent(directory.getPath("y.html")), testing::StartsWith("{"));
}

TEST_F(Cli, KernelIsTooShortOnlyBelowTenMicroseconds) {
  writeReportCsv("short.csv", 9);
  writeReportCsv("long.csv", 50);
  EXPECT_THAT(runCli("analyze short.csv").out, HasSubstr("too short"));
  EXPECT_THAT(runCli("analyze long.csv").out, testing::Not(HasSubstr("too short")));
}

}  // namespace stallscope
