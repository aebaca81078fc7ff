#include "tests/cli/cli_test.h"
#include "tests/support/run_writers.h"

namespace stallscope {
namespace {

/// Two kernels on `gpu`: one of 1 ms, a gap of `gapMicroseconds`, and one of `secondMicroseconds`.
std::string formatTwoKernelTrace(int gpu, double gapMicroseconds, double secondMicroseconds) {
  return TraceBuilder()
      .addLaunch({.name = "first", .start = 10, .duration = 1000, .gpu = gpu})
      .addLaunch({.name = "second",
                  .callTime = 1005 + gapMicroseconds,
                  .start = 1010 + gapMicroseconds,
                  .duration = secondMicroseconds,
                  .gpu = gpu})
      .formatTrace();
}

TEST_F(Cli, RunReportsIdleCausesOfTheSelectedPart) {
  directory.writeFile("a.json", formatTwoKernelTrace(0, 2000, 500));
  const auto run = runCliJson("run a.json --from 0.5ms --to 3200us")["runs"][0];
  EXPECT_EQ(run["span_ns"], 2'700'000);
  EXPECT_EQ(run["kernel_ns"], 700'000);
  EXPECT_EQ(run["idle"][0]["cause"], "host_late");
  EXPECT_EQ(run["idle"][0]["time_ns"], 2'000'000);
  EXPECT_EQ(run["exposed_communication_ns"], 0);
  EXPECT_EQ(run["kernels"][0]["grid"], nlohmann::json({1000, 1, 1}));
  EXPECT_THAT(runCli("run a.json --from 84").err, HasSubstr("with the unit"));
  EXPECT_THAT(runCli("run a.json --from 1s").err, HasSubstr("lasts 3.5 ms"));
  EXPECT_THAT(runCli("run a.json --range absent").err, HasSubstr("matches 'absent'"));
}

TEST_F(Cli, ComparesRunsOnDifferentGpusAndGatesThem) {
  directory.writeFile("a.json", formatTwoKernelTrace(3, 0, 500));
  directory.writeFile("b.json", formatTwoKernelTrace(1, 1200, 800));
  const auto run = runCliJson("compare a.json b.json")["runs"][0];
  EXPECT_EQ(run["before"]["gpu"], 3);
  EXPECT_EQ(run["after"]["span_ns"], 3'000'000);
  EXPECT_EQ(run["kernels"][0]["kernel"], "second");
  EXPECT_EQ(run["kernels"][0]["after_ns"], 800'000);
  EXPECT_THAT(runCli("compare a.json b.json").out, HasSubstr("2.00× slower"));
  for (const char* gate :
       {"speedup < 0.95", "new.host_work", "after.idle_ns > 1e6", "change.run.kernel_ns >= 20"}) {
    EXPECT_EQ(runCli(fmt::format("compare a.json b.json --fail-if '{}'", gate)).exitCode, 1)
        << gate;
    EXPECT_EQ(runCli(fmt::format("compare b.json a.json --fail-if '{}'", gate)).exitCode, 0)
        << gate;
  }
  EXPECT_EQ(runCli("compare a.json b.json --fail-if 'new.no_such_rule'").exitCode, 2);
  EXPECT_EQ(
      runShell(
          "head -c -50 b.json >c.json; \"$CLI\" compare a.json c.json --fail-if 'speedup < 0.95'")
          .exitCode,
      2);
  EXPECT_THAT(runCli("compare a.json " + demo).err, HasSubstr("holds no trace of a run"));
}

TEST_F(Cli, FirstStepCountsItsTimeOnTheHost) {
  for (const int stepCount : {1, 5}) {
    TraceBuilder trace;
    for (int step = 0; step < stepCount; ++step) {
      trace.addRange(fmt::format("ProfilerStep#{}", step), 5000.0 * step, 5000)
          .addLaunch(
              {.callTime = 5000.0 * step + 4000, .start = 5000.0 * step + 4005, .duration = 500});
    }
    directory.writeFile(fmt::format("{}.json", stepCount), trace.formatTrace());
  }
  EXPECT_EQ(runCliJson("run 1.json")["runs"][0]["step_ns"], 5'000'000);
  EXPECT_EQ(runCli("compare 1.json 5.json --fail-if 'speedup != 1'").exitCode, 0);
}

TEST_F(Cli, IdleCausesNeedAWholeTraceWithHostCalls) {
  directory.writeFile("a.json", formatTwoKernelTrace(0, 2000, 500));
  directory.writeFile("no_calls.json", TraceBuilder()
                                           .addLaunch({.start = 10, .duration = 5, .call = ""})
                                           .addLaunch({.start = 99, .duration = 5, .call = ""})
                                           .formatTrace());
  EXPECT_EQ(runCli("compare a.json no_calls.json --fail-if 'after.host_late.time_ns > 0'").exitCode,
            2);
  const std::string events = TraceBuilder()
                                 .addLaunch({.start = 10, .duration = 1000})
                                 .addLaunch({.callTime = 3005, .start = 3010, .duration = 500})
                                 .addCall("cudaGetDevice", 4000, 1)
                                 .formatEventArray();
  directory.writeFile("cut.json", events.substr(0, events.size() - 20));
  const nlohmann::json idle = runCliJson("run cut.json")["runs"][0]["idle"];
  EXPECT_EQ(idle.back()["cause"], "unknown");
  EXPECT_EQ(idle.back()["time_ns"], 2'000'000);
}

TEST_F(Cli, EqualWindowsOfDifferentWorkHaveNoSpeedup) {
  for (const int launchCount : {4, 5}) {
    TraceBuilder trace;
    const double duration = 2000.0 / launchCount;
    for (int launch = 0; launch < launchCount; ++launch)
      trace.addLaunch({.start = 10 + duration * launch, .duration = duration});
    directory.writeFile(fmt::format("{}.json", launchCount), trace.formatTrace());
  }
  EXPECT_THAT(runCli("compare 5.json 4.json").out, HasSubstr("No speedup can be given"));
  EXPECT_EQ(runCli("compare 5.json 4.json --fail-if 'speedup < 0.95'").exitCode, 2);
}

TEST_F(Cli, KernelTracesKeepTheirPairsAndGainRuns) {
  directory.writeFile("1_kernel_trace.csv",
                      "Kind,Agent_Id,Dispatch_Id,Kernel_Name,Start_Timestamp,End_Timestamp\nKERNEL_"
                      "DISPATCH,Agent 2,1,k,100,200\n");
  const auto comparison = runCliJson("compare 1_kernel_trace.csv 1_kernel_trace.csv");
  EXPECT_EQ(comparison["pairs"].size(), 1);
  EXPECT_EQ(comparison["runs"][0]["after"]["kernel_ns"], 100);
}

TEST_F(Cli, AUsersRunRuleIsLintedAndEvaluated) {
  directory.writeFile("a.json", formatTwoKernelTrace(0, 0, 500));
  directory.writeFile("good.yaml",
                      "run_rules:\n  - {id: mine, when: run.launches == 2, gain: 7, title: 'Busy "
                      "for {run.busy_ns}'}\n");
  directory.writeFile("bad.yaml", "run_rules:\n  - {id: mine, when: run.lunches == 2, title: x}\n");
  EXPECT_EQ(runCli("lint good.yaml").exitCode, 0);
  EXPECT_THAT(runCli("lint bad.yaml").out, HasSubstr("unknown name 'run.lunches'"));
  EXPECT_THAT(runCli("run a.json --config good.yaml").out,
              HasSubstr("Busy for 1.5 ms (up to 7% of the run) [mine]"));
}

}  // namespace
}  // namespace stallscope
