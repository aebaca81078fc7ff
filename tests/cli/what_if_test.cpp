#include <algorithm>
#include <string>
#include <vector>

#include "tests/cli/cli_test.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/report_writers.h"

namespace stallscope {
namespace {

class CliWhatIf : public Cli {
 protected:
  nlohmann::json runForFirstLaunch(const std::string& arguments) const {
    return runCliJson(arguments).at("reports").at(0).at("launches").at(0);
  }

  void expectUsageError(const std::string& arguments, const std::string& message) const {
    const Result result = runCli("whatif " + transpose + " " + arguments);
    EXPECT_EQ(result.exitCode, 2) << arguments;
    EXPECT_EQ(result.out, "") << arguments;
    EXPECT_THAT(result.err, HasSubstr(message));
  }

  static std::vector<std::string> collectMemberTexts(const nlohmann::json& objects,
                                                     const std::string& key) {
    std::vector<std::string> texts;
    for (const nlohmann::json& object : objects) texts.push_back(object.at(key));
    return texts;
  }

  const std::string transpose = demo + " --launch 0";
  const std::string matmul = demo + " --launch 4";
};

TEST_F(CliWhatIf, PlanHasTheDocumentedFields) {
  const nlohmann::json document = runCliJson("whatif " + transpose);
  EXPECT_EQ(document.at("schema"), 1);
  const nlohmann::json& report = document.at("reports").at(0);
  EXPECT_THAT(report.at("path").get<std::string>(), testing::EndsWith("demo.ncu-rep"));
  EXPECT_TRUE(report.at("notices").is_array());
  const nlohmann::json& launch = report.at("launches").at(0);
  EXPECT_EQ(launch.at("index"), 0);
  EXPECT_THAT(launch.at("kernel").get<std::string>(), testing::StartsWith("transpose_naive"));
  EXPECT_EQ(launch.at("duration_ns"), 486'400);
  EXPECT_NEAR(launch.at("gain_pct"), 100 * (1 - launch.at("after_ns").get<double>() / 486'400),
              1e-6);
  EXPECT_LT(launch.at("gain_low_pct"), launch.at("gain_pct"));
  EXPECT_LE(launch.at("gain_pct"), launch.at("gain_high_pct"));
  EXPECT_EQ(launch.at("limiter"), "dram");
  // 128 MiB at 1,008 GB/s.
  EXPECT_GT(launch.at("after_ns"), 133'152);
  const nlohmann::json& steps = launch.at("steps");
  ASSERT_THAT(steps.size(), testing::AllOf(testing::Ge(1), testing::Le(3)));
  EXPECT_EQ(steps[0].at("rule"), "uncoalesced_global");
  EXPECT_EQ(steps[0].at("remedy"), "stage_in_shared");
  EXPECT_EQ(steps[0].at("applies"), true);
  EXPECT_TRUE(steps[0].at("reason").is_null());
  EXPECT_EQ(steps.back().at("after_ns"), launch.at("after_ns"));
  EXPECT_EQ(steps.back().at("limiter"), "dram");
}

TEST_F(CliWhatIf, AppliedRuleGivesTheGainAndLimiterOfItsFinding) {
  const nlohmann::json finding = runForFirstLaunch("analyze " + transpose).at("findings").at(0);
  for (const std::string change : {"uncoalesced_global", "uncoalesced_global:stage_in_shared"}) {
    const nlohmann::json launch = runForFirstLaunch("whatif " + transpose + " --apply " + change);
    EXPECT_EQ(launch.at("steps").size(), 1);
    EXPECT_EQ(launch.at("gain_pct"), finding.at("gain_pct"));
    EXPECT_EQ(launch.at("limiter"), finding.at("limiter_after"));
  }
}

TEST_F(CliWhatIf, AnotherRemedyOfTheRuleHasItsOwnPrediction) {
  const auto applyRemedy = [&](const std::string& remedy) {
    return runForFirstLaunch("whatif " + transpose + " --apply uncoalesced_global:" + remedy)
        .at("steps")
        .at(0);
  };
  const nlohmann::json reorder = applyRemedy("reorder");
  EXPECT_EQ(reorder.at("remedy"), "reorder");
  EXPECT_EQ(reorder.at("applies"), true);
  // It needs neither shared memory nor a barrier.
  EXPECT_LT(reorder.at("after_ns"), applyRemedy("stage_in_shared").at("after_ns"));
}

TEST_F(CliWhatIf, StepIncludesTheStepsBeforeIt) {
  const nlohmann::json alone =
      runForFirstLaunch("whatif " + matmul + " --apply shared_backpressure");
  const nlohmann::json both = runForFirstLaunch(
      "whatif " + matmul + " --apply shared_bank_conflicts --apply shared_backpressure");
  const nlohmann::json& steps = both.at("steps");
  ASSERT_THAT(collectMemberTexts(steps, "rule"),
              testing::ElementsAre("shared_bank_conflicts", "shared_backpressure"));
  EXPECT_LT(steps[1].at("after_ns"), steps[0].at("after_ns"));
  EXPECT_LT(steps[1].at("after_ns"), alone.at("after_ns"));
}

TEST_F(CliWhatIf, ChangeThatDoesNotApplyHasAReasonAndChangesNothing) {
  for (const auto& [change, reason] : {std::pair("fp64_pipe", "does not have the problem"),
                                       {"uncoalesced_global:sort_indexes", "does not fit"},
                                       {"address_unit_busy", "another vendor"}}) {
    const nlohmann::json launch = runForFirstLaunch("whatif " + transpose + " --apply " + change);
    const nlohmann::json& step = launch.at("steps").at(0);
    EXPECT_EQ(step.at("applies"), false) << change;
    EXPECT_THAT(step.at("reason").get<std::string>(), HasSubstr(reason));
    EXPECT_EQ(step.at("after_ns"), 486'400);
    EXPECT_EQ(launch.at("gain_pct"), 0);
  }
  const nlohmann::json steps =
      runForFirstLaunch("whatif " + transpose +
                        " --apply uncoalesced_global --apply uncoalesced_global")
          .at("steps");
  EXPECT_EQ(steps.at(1).at("applies"), false);
  EXPECT_EQ(steps[1].at("after_ns"), steps[0].at("after_ns"));
}

TEST_F(CliWhatIf, SetResourcesChangeTheOccupancy) {
  // A latency-bound loop with 2 blocks on each SM.
  directory.writeFile(
      "loop.ncu-rep",
      writeReportToString(writeNcuRep,
                          std::vector{makeKernelLaunch("sum_serially registers=128 reuse=16")}));
  const auto predictGain = [&](const std::string& settings) -> double {
    return runForFirstLaunch("whatif loop.ncu-rep " + settings).at("gain_pct");
  };
  EXPECT_EQ(predictGain("--set registers=128"), 0);
  // Only the latency follows the resident warps, so the time changes by a little less.
  const auto isBetween = [](double min, double max) {
    return testing::AllOf(testing::Gt(min), testing::Lt(max));
  };
  EXPECT_THAT(predictGain("--set registers=64"), isBetween(40, 50));
  EXPECT_THAT(predictGain("--set shared_bytes=60000"), isBetween(-100, -80));
  EXPECT_THAT(predictGain("--set block_size=128 --set shared_bytes=60000"), isBetween(-300, -240));
}

TEST_F(CliWhatIf, UnknownNamesAreErrorsThatListTheKnownOnes) {
  expectUsageError("--apply coalesce", "unknown rule \"coalesce\"");
  expectUsageError("--apply coalesce", "uncoalesced_global");
  expectUsageError("--apply uncoalesced_global:pad", "has no remedy \"pad\"");
  expectUsageError("--apply uncoalesced_global:pad", "swap_axes");
  expectUsageError("--set threads=64", "block_size");
  expectUsageError("--set registers=many", "many");
}

TEST_F(CliWhatIf, UnlaunchableResourcesAreErrorsThatNameTheLimit) {
  expectUsageError("--set block_size=2048", "1024 threads");
  expectUsageError("--set registers=256", "1 to 255");
  expectUsageError("--set shared_bytes=200000", "101376");
  expectUsageError("--set block_size=1024 --set registers=128", "register file of 65536");
}

TEST_F(CliWhatIf, LaunchWithoutAModelHasNullsAndSaysWhatToCollect) {
  writeReportCsv("a.csv", 10);
  const nlohmann::json launch = runForFirstLaunch("whatif a.csv --apply small_grid");
  for (const char* key : {"after_ns", "gain_pct", "gain_low_pct", "gain_high_pct", "limiter"})
    EXPECT_TRUE(launch.at(key).is_null()) << key;
  EXPECT_EQ(launch.at("steps").at(0).at("applies"), false);
  EXPECT_THAT(runCli("whatif a.csv").out,
              testing::AllOf(HasSubstr("Too little was collected"), HasSubstr("ncu --set full")));
  EXPECT_TRUE(runForFirstLaunch("analyze a.csv").at("model").is_null());
}

TEST_F(CliWhatIf, AnalyzeHasTheModel) {
  const nlohmann::json model = runForFirstLaunch("analyze " + matmul).at("model");
  EXPECT_EQ(model.at("limiter"), "l1");
  EXPECT_EQ(model.at("coarse"), false);
  EXPECT_NEAR(model.at("predicted_ns"), 531'000, 53'100);
  EXPECT_THAT(collectMemberTexts(model.at("resources"), "id"),
              testing::IsSupersetOf({"l1", "dram", "latency"}));
  for (const nlohmann::json& resource : model.at("resources"))
    EXPECT_LE(resource.at("time_ns"), model.at("predicted_ns"));
  directory.writeFile("raw.csv",
                      writeReportToString(writeRawCsv, std::vector{makeKernelLaunch("healthy")}));
  const nlohmann::json coarse = runForFirstLaunch("analyze raw.csv").at("model");
  EXPECT_EQ(coarse.at("limiter"), "dram");
  EXPECT_EQ(coarse.at("coarse"), true);
}

TEST_F(CliWhatIf, AnalyzeListsChangesWithoutGainApartFromTheFindings) {
  const nlohmann::json launch = runForFirstLaunch("analyze " + matmul);
  EXPECT_THAT(collectMemberTexts(launch.at("no_gain"), "rule"), testing::Contains("async_copy"));
  for (const nlohmann::json& change : launch.at("no_gain")) {
    EXPECT_LT(change.at("gain_pct"), 4);
    EXPECT_NE(change.at("reason"), "");
    EXPECT_FALSE(std::ranges::contains(collectMemberTexts(launch.at("findings"), "rule"),
                                       change.at("rule").get<std::string>()));
  }
}

TEST_F(CliWhatIf, TextAndHtmlShowThePlan) {
  EXPECT_THAT(runCli("whatif " + matmul).out,
              testing::AllOf(HasSubstr("Measured: 531 µs"), HasSubstr("In total: 531 µs → about"),
                             HasSubstr("Not worth trying")));
  const std::string html = runCli("analyze " + matmul + " --format html").out;
  EXPECT_THAT(html, HasSubstr(">Time model<"));
  const std::size_t headingOffset = html.find(">Plan<");
  ASSERT_NE(headingOffset, std::string::npos);
  const std::string table =
      html.substr(headingOffset, html.find("</table>", headingOffset) - headingOffset);
  EXPECT_THAT(table, testing::AllOf(HasSubstr("Time after"), HasSubstr("Next limiter"),
                                    HasSubstr("kernels.cu:31")));
  const std::vector<std::string> titles =
      collectMemberTexts(runForFirstLaunch("whatif " + matmul).at("steps"), "title");
  ASSERT_FALSE(titles.empty());
  for (const std::string& title : titles) EXPECT_THAT(table, HasSubstr(title));
}

}  // namespace
}  // namespace stallscope
