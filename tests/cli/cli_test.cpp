// End-to-end tests of the command-line interface.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "tests/cli/cli_test.h"
#include "tests/support/amd_code_writers.h"
#include "tests/support/test_files.h"

namespace stallscope {

TEST_F(Cli, JsonHasTheFieldsThatScriptsRelyOn) {
  const nlohmann::json document = runCliJson("analyze " + demo);
  EXPECT_EQ(document["schema"], 1);
  for (const char* field : {"/index",
                            "/kernel",
                            "/device",
                            "/duration_ns",
                            "/notices",
                            "/bound/kind",
                            "/bound/unit",
                            "/bound/compute_pct",
                            "/bound/memory_pct",
                            "/tree/id",
                            "/tree/kind",
                            "/tree/label",
                            "/tree/percent",
                            "/tree/value",
                            "/tree/unit",
                            "/tree/file",
                            "/tree/line",
                            "/tree/children",
                            "/lines/0/file",
                            "/lines/0/line",
                            "/lines/0/samples",
                            "/imbalance/0/gain_pct",
                            "/imbalance/0/flagged",
                            "/imbalance/0/values",
                            "/findings/0/rule",
                            "/findings/0/title",
                            "/findings/0/text",
                            "/findings/0/gain_pct",
                            "/findings/0/node",
                            "/findings/0/evidence/0/unit",
                            "/missing"}) {
    EXPECT_TRUE(document["reports"][0]["launches"][0].contains(nlohmann::json::json_pointer(field)))
        << field;
  }
  EXPECT_EQ(runCliJson("list " + demo)["reports"][0]["launches"].size(),
            document["reports"][0]["launches"].size());
}

TEST_F(Cli, SameInputGivesTheSameBytesInAnyLocale) {
  ASSERT_EQ(runShell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").exitCode, 0)
      << "install 'locales'";
  const std::string german = "LOCPATH=\"$PWD\" LC_ALL=de_DE.UTF-8 LANGUAGE=de";
  ASSERT_EQ(runShell(german + " locale decimal_point").out, ",\n");
  for (const std::string command : {"analyze --format json ", "analyze ", "table --format csv "}) {
    const Result cLocaleResult = runCli(command + demo, "LC_ALL=C");
    EXPECT_THAT(cLocaleResult.out, testing::ContainsRegex("[0-9]\\.[0-9]"));
    EXPECT_EQ(cLocaleResult.out, runCli(command + demo, german).out);
  }
}

TEST_F(Cli, BadInputExitsWithTwoAndNamesTheFile) {
  directory.writeFile("empty.csv", "");
  for (const std::string file : {"empty.csv", "absent.ncu-rep"}) {
    const Result result = runCli("analyze " + file);
    EXPECT_EQ(result.exitCode, 2);
    EXPECT_THAT(result.err, HasSubstr(file));
    EXPECT_EQ(result.out, "");
  }
  for (const char* usage : {"--launch 9999", "--launch -1", "--kernel '('", "--kernel no_such",
                            "--format yaml", "--config nowhere"}) {
    EXPECT_EQ(runCli("analyze " + demo + " " + usage).exitCode, 2) << usage;
  }
  EXPECT_EQ(runCli("").exitCode, 2);
}

TEST_F(Cli, NeverWritesToAnInput) {
  writeReportCsv("a.csv", 10);
  const std::string content = readFileContent(directory.getPath("a.csv"));
  EXPECT_EQ(runCli("list a.csv -o ./a.csv").exitCode, 2);
  EXPECT_EQ(readFileContent(directory.getPath("a.csv")), content);
  directory.writeFile("mine.yaml", "limits: []");
  EXPECT_EQ(runCli("lint mine.yaml -o mine.yaml").exitCode, 2);
  std::filesystem::copy(getRepositoryPath("resources/demo/amd"), directory.getPath("workload"));
  EXPECT_EQ(runCli("table workload -o workload/tables.csv").exitCode, 2);
}

TEST_F(Cli, MetricsCsvIsOneLongTableFromFilesAndStandardInput) {
  writeReportCsv("a.csv", 10, "=f(int, int)");
  EXPECT_THAT(runCli("metrics - --format csv <a.csv").out,
              testing::AllOf(testing::StartsWith("file,launch,kernel,metric,value,unit\n"),
                             HasSubstr(",0,\"'=f(int, int)\",gpu__time_duration.sum,10000,ns\n")));
}

TEST_F(Cli, SourceCsvAttachesByItsSampleTotal) {
  writeReportCsv("a.csv", 10);
  directory.writeFile("fits.csv",
                      "#,Source,stall_wait,smsp__pcsamp_sample_count\n,k.cu\n4,x = 1;,30,30\n");
  directory.writeFile("other.csv",
                      "#,Source,stall_wait,smsp__pcsamp_sample_count\n,k.cu\n4,x = 1;,31,31\n");
  EXPECT_EQ(runCliJson(
                "analyze a.csv --source fits.csv")["reports"][0]["launches"][0]["lines"][0]["line"],
            4);
  EXPECT_THAT(runCli("analyze a.csv --source other.csv").err, HasSubstr("--launch"));
  EXPECT_EQ(runCli("analyze a.csv --source other.csv --launch 0").exitCode, 0);
}

TEST_F(Cli, PerUnitCsvValuesRoundTrip) {
  std::string csv = "unit,index,value\n";
  for (int sm = 0; sm < 132; ++sm)
    csv += fmt::format("sm,{},{}\n", sm, sm % 50 == 7 ? 1600 : 1000 + sm % 9);
  directory.writeFile("sms.csv", csv);
  const nlohmann::json unit =
      runCliJson("analyze sms.csv")["reports"][0]["launches"][0]["imbalance"][0];
  EXPECT_EQ(unit["values"].size(), 132);
  EXPECT_EQ(unit["values"][8], 1008);
  EXPECT_EQ(unit["outliers"], nlohmann::json({7, 57, 107}));
}

TEST_F(Cli, GateFailsOnRegressionAndOnUnevaluableExpression) {
  writeReportCsv("a.csv", 10);
  writeReportCsv("b.csv", 20);
  EXPECT_EQ(runCliJson("compare a.csv b.csv")["pairs"][0]["speedup"], 0.5);
  EXPECT_EQ(runCli("compare a.csv b.csv --fail-if 'speedup < 0.95'").exitCode, 1);
  EXPECT_EQ(
      runCli("compare b.csv a.csv --fail-if 'speedup < 0.95 or change.duration > 5'").exitCode, 0);
  EXPECT_EQ(runCli("compare a.csv b.csv --fail-if 'after.dram_bytes > 1'").exitCode, 2);
  EXPECT_EQ(runCli("compare a.csv b.csv --fail-if new.register_spills").exitCode, 2);
  EXPECT_EQ(runCli("compare a.csv b.csv --launch 9").exitCode, 2);
  EXPECT_EQ(runCli("compare a.csv b.csv --pair 0:1").exitCode, 2);
}

TEST_F(Cli, TableSpansFilesAndReadsTheConfigDirectory) {
  writeReportCsv("ranks/0.csv", 10);
  writeReportCsv("ranks/1.csv", 30);
  directory.writeFile(
      "stallscope/config/mine.yaml",
      "tables: [{id: 9, title: Mine, rows: [{name: Time, value: duration, level: ns}]}]");
  EXPECT_EQ(runCliJson("table ranks --table 9")["tables"][0]["rows"][0]["values"]["Avg"], 20000);
}

TEST_F(Cli, LintExitsWithOneOnADiagnostic) {
  directory.writeFile("bad.yaml", "quantities:\n  - {id: a, value: nonsense}\n");
  const Result result = runCli("lint bad.yaml");
  EXPECT_EQ(result.exitCode, 1);
  EXPECT_THAT(result.out, HasSubstr("bad.yaml:2:20: a: unknown name 'nonsense'"));
}

TEST_F(Cli, ACubinGetsAccessPatternsFromTheBlockThatIsGiven) {
  const std::string command =
      "code --kernel transpose " + getRepositoryPath("tests/kernels/accesses.cubin");
  const auto collectPatterns = [&](const std::string& options) {
    std::vector<std::string> found;
    const nlohmann::json document = runCliJson(command + options);
    for (const nlohmann::json& each : document["reports"][0]["launches"][0]["instructions"]) {
      if (!each["access"].is_null()) found.push_back(each["access"]["pattern"]);
    }
    return found;
  };
  EXPECT_THAT(collectPatterns(""), testing::ElementsAre("unknown", "unknown"));
  EXPECT_THAT(collectPatterns(" --block 32,8"), testing::ElementsAre("contiguous", "strided"));
  EXPECT_EQ(runCli(command + " --block 64,32").exitCode, 2);
}

TEST_F(Cli, AnalysisOfACubinAsksForTheBlock) {
  const std::string command =
      "analyze --kernel transpose " + getRepositoryPath("tests/kernels/accesses.cubin");
  EXPECT_THAT(runCli(command).out, HasSubstr("--block"));
  EXPECT_THAT(runCli(command + " --block 32,8").out, testing::Not(HasSubstr("--block")));
}

TEST_F(Cli, CodeJoinsATraceToItsDatabase) {
  runSql(directory.getPath("1_results.db"), makeRocpdSql());
  EXPECT_THAT(runCli("code 1_results.db").out, HasSubstr("--att"));
  directory.writeFile("stats_ui_output_agent_1_dispatch_2.csv",
                      makeTraceStatisticsCsv(makeDemoTrace()));
  const nlohmann::json reports = runCliJson("code . --launch 1")["reports"];
  ASSERT_EQ(reports.size(), 1);
  EXPECT_EQ(reports[0]["launches"][0]["instructions"].size(), makeDemoTrace().size());
}

TEST_F(Cli, DirectoryOfRejectedFilesReportsEachFile) {
  runSql(directory.getPath("a.db"), "CREATE TABLE KERN(a)");
  runSql(directory.getPath("b.db"), "CREATE TABLE cats(a)");
  EXPECT_THAT(runCli("list .").err, testing::AllOf(HasSubstr("a.db"), HasSubstr("b.db")));
}

TEST_F(Cli, ALaunchWithoutANameIsHeadedByItsNumber) {
  directory.writeFile("sms.csv", "unit,index,value\nsm,0,5\nsm,1,9\n");
  EXPECT_THAT(runCli("analyze sms.csv").out, testing::StartsWith("Launch 0 of sms.csv"));
}

TEST_F(Cli, ExportsHoldTheHotLoop) {
  for (const char* format : {"html", "markdown"}) {
    const std::string page = runCli("analyze " + demo + " --kernel matmul --format " + format).out;
    EXPECT_THAT(page, testing::ContainsRegex("Hot loop.*trip count: 25.*LDS.128 R")) << format;
  }
}

}  // namespace stallscope
