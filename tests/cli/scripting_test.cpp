// The outputs for CI jobs and editors: --brief, analyze --fail-if, SARIF and --metric.
#include <gmock/gmock.h>
#include <algorithm>
#include <string>

#include "tests/cli/cli_test.h"

namespace stallscope {

TEST_F(Cli, BriefAnalysisHasTheSameFindingsWithoutTreeAndInstructions) {
  const nlohmann::json full = runCliJson("analyze " + demo)["reports"][0]["launches"];
  const nlohmann::json brief = runCliJson("analyze --brief " + demo)["reports"][0]["launches"];
  ASSERT_EQ(brief.size(), full.size());
  EXPECT_EQ(brief[0]["findings"][0]["rule"], "uncoalesced_global");
  for (std::size_t index = 0; index < full.size(); ++index) {
    EXPECT_FALSE(brief[index].contains("tree") || brief[index].contains("instructions"));
    for (const char* key : {"bound", "model", "notices"})
      EXPECT_EQ(brief[index].at(key), full[index].at(key)) << key;
    ASSERT_EQ(brief[index]["findings"].size(), full[index]["findings"].size());
    for (std::size_t rank = 0; rank < full[index]["findings"].size(); ++rank) {
      for (const char* key : {"rule", "title", "gain_pct", "limiter_after"})
        EXPECT_EQ(brief[index]["findings"][rank].at(key), full[index]["findings"][rank].at(key))
            << key;
    }
  }
  EXPECT_THAT(runCli("analyze --brief " + demo).out, testing::Not(HasSubstr("Stall tree")));
}

TEST_F(Cli, BriefAnalysisOfEveryRealLaunchIsUnder10KB) {
  SKIP_WITHOUT_REAL_DATA();
  for (const char* name : {"nvidia", "kernels", "pairs"}) {
    const nlohmann::json document = runCliJson("analyze --brief --launch 0 $(find '" +
                                               getDataPath(name) + "' -name '*.ncu-rep*')");
    ASSERT_FALSE(document["reports"].empty());
    for (const nlohmann::json& report : document["reports"])
      EXPECT_LT(report["launches"][0].dump().size(), 10'000) << report["path"];
  }
}

TEST_F(Cli, LaunchGateReadsQuantitiesAndFindings) {
  const auto runGate = [&](const std::string& selection, const std::string& condition) {
    return runCli("analyze " + demo + " " + selection + " --fail-if '" + condition + "'");
  };
  EXPECT_EQ(runGate("", "finding.uncoalesced_global > 10").exitCode, 1);
  EXPECT_THAT(runGate("", "finding.uncoalesced_global > 10").err,
              HasSubstr("launch 0 (transpose_naive)"));
  EXPECT_EQ(runGate("--launch 3", "finding.uncoalesced_global != 0").exitCode, 0);
  EXPECT_EQ(runGate("", "duration > 1e12").exitCode, 0);
  EXPECT_EQ(runGate("", "launch__grid_size > 0").exitCode, 1);
  EXPECT_EQ(runGate("", "finding.no_such_rule > 0").exitCode, 2);
  EXPECT_EQ(runGate("", "no_such_quantity > 0").exitCode, 2);
  EXPECT_EQ(runGate("", "duration >").exitCode, 2);
  const nlohmann::json gate =
      nlohmann::json::parse(runGate("--launch 3 --format json", "duration > 0").out).at("gate");
  EXPECT_EQ(gate["failed"], true);
  EXPECT_EQ(gate["failures"][0]["launch"], 3);
}

TEST_F(Cli, LaunchGateDoesNotTakeAWithheldGainForZero) {
  SKIP_WITHOUT_REAL_DATA();
  EXPECT_EQ(runCli("analyze '" + getDataPath("pairs/reduce-debug/report.ncu-rep.zst") +
                   "' --launch 0 --fail-if 'finding.divergence > 1'")
                .exitCode,
            2);
}

TEST_F(Cli, LaunchGateCannotPassOnATruncatedReport) {
  const Result result =
      runShell("head -c -100 " + demo +
               " >cut.ncu-rep && \"$CLI\" analyze cut.ncu-rep --fail-if 'duration > 1e12'");
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err, HasSubstr("the gate cannot be judged"));
}

TEST_F(Cli, SarifHasAResultAtTheLineOfEachFinding) {
  const nlohmann::json findings =
      runCliJson("analyze --launch 0 " + demo)["reports"][0]["launches"][0]["findings"];
  ASSERT_EQ(runCli("analyze --launch 0 -o log.sarif " + demo).exitCode, 0);
  const nlohmann::json log = nlohmann::json::parse(readFileContent(directory.getPath("log.sarif")));
  EXPECT_EQ(log["version"], "2.1.0");
  const nlohmann::json& results = log["runs"][0]["results"];
  ASSERT_EQ(results.size(), findings.size());
  EXPECT_EQ(results[0]["ruleId"], "uncoalesced_global");
  EXPECT_EQ(results[0]["level"], "warning");
  const nlohmann::json& location = results[0]["locations"][0]["physicalLocation"];
  EXPECT_EQ(location["region"]["startLine"], findings[0]["lines"][0]["line"]);
  EXPECT_THAT(location["artifactLocation"]["uri"].get<std::string>(), testing::EndsWith(".cu"));
}

TEST_F(Cli, SarifLocatesAFindingWithoutALineAtItsReportAndEscapesText) {
  writeReportCsv("my report#1.csv", 10);
  directory.writeFile(
      "rule.yaml",
      "rules: [{id: always, when: duration > 0, rank: measurement, title: 'a[i](b)'}]");
  const nlohmann::json result = nlohmann::json::parse(
      runCli("analyze 'my report#1.csv' --config rule.yaml --format sarif --each")
          .out)["runs"][0]["results"];
  const auto found = std::ranges::find_if(
      result, [](const nlohmann::json& entry) { return entry["ruleId"] == "always"; });
  ASSERT_NE(found, result.end());
  EXPECT_EQ((*found)["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
            "my%20report%231.csv");
  EXPECT_THAT((*found)["message"]["text"].get<std::string>(), testing::StartsWith("a\\[i\\](b)"));
}

TEST_F(Cli, MetricPatternSelectsMetricsInEveryFormat) {
  writeReportCsv("a.csv", 10);
  EXPECT_EQ(
      runCliJson("metrics a.csv --metric 'time_d.*sum$'")["reports"][0]["launches"][0]["metrics"],
      nlohmann::json({{"gpu__time_duration.sum", 10000}}));
  for (const std::string format : {"csv", "text"}) {
    const std::string out = runCli("metrics a.csv --metric pcsamp --format " + format).out;
    EXPECT_THAT(out, testing::AllOf(HasSubstr("pcsamp"), testing::Not(HasSubstr("gpu__time"))));
  }
  EXPECT_THAT(runCli("metrics a.csv --metric '('").err, HasSubstr("--metric"));
}

}  // namespace stallscope
