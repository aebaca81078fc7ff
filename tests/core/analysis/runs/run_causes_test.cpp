#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "core/analysis/runs/run_comparison.h"
#include "core/analysis/runs/run_profiles.h"
#include "core/read/read_report.h"
#include "tests/support/run_writers.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

constexpr const char* kAllReduceKernel = "ncclDevKernel_AllReduce_Sum_f32_RING_LL(ncclDevComm*)";

class RunAnalysis : public testing::Test {
 protected:
  static const Config& getConfig() {
    static const Config config;
    return config;
  }

  static RunSummary summarizeTrace(const TraceBuilder& trace, const RunPart& part = {},
                                   std::size_t gpu = 0) {
    return summarizeRun(
        readReportFromMemory(trace.formatTrace(), "trace.json", {.withRuns = true})->runs.at(gpu),
        getConfig(), part);
  }

  static RunSummary summarizeRealRun(const std::string& name, const RunPart& part = {}) {
    return summarizeRun(readRuns(getDataPath("runs/" + name)).at(0), getConfig(), part);
  }

  static std::map<std::string, double> collectIdleMicroseconds(const RunSummary& summary) {
    std::map<std::string, double> times;
    for (const IdleCause cause : kIdleCauses) {
      if (const double ns = summary.time.idle.getGaps(cause).totalNs; ns != 0)
        times[std::string(getIdleCauseKey(cause))] = ns / 1000;
    }
    return times;
  }

  static std::vector<std::string> collectRuleIds(const RunSummary& summary) {
    std::vector<std::string> ids;
    ids.reserve(summary.findings.size());
    for (const RunFinding& finding : summary.findings) ids.push_back(finding.rule);
    return ids;
  }

  /// 20 kernels of 5 µs with gaps of 3 µs, all launched before the first starts.
  static TraceBuilder makeQueuedTrace(const std::string& call) {
    TraceBuilder trace;
    for (int i = 0; i < 20; ++i)
      trace.addLaunch({.callTime = 3.0 * i, .start = 100 + 8.0 * i, .duration = 5, .call = call});
    return trace;
  }

  /// After 50 ms of start-up, steps of 1 ms with a forward kernel of 300 µs and a backward kernel.
  static TraceBuilder makeTrainingTrace(double backwardMicroseconds = 600) {
    TraceBuilder trace;
    trace.addLaunch({"init", -5, 0, 10});
    for (int step = 0; step < 10; ++step) {
      const double start = 50'000 + (400 + backwardMicroseconds) * step;
      trace.addRange("ProfilerStep#" + std::to_string(step), start - 10, 400)
          .addRange("backward", start + 100, 200);
      trace.addLaunch({"forward", start - 5, start, 300});
      trace.addLaunch({.name = "gradient",
                       .callTime = start + 150,
                       .start = start + 300,
                       .duration = backwardMicroseconds,
                       .thread = 2});
    }
    return trace;
  }
};

TEST_F(RunAnalysis, QueuedWorkIsNotBlamedOnTheHost) {
  for (const char* call : {"cudaLaunchKernel", "hipGraphLaunch"}) {
    const RunSummary summary = summarizeTrace(makeQueuedTrace(call));
    EXPECT_THAT(collectIdleMicroseconds(summary), ElementsAre(Pair("launch_latency", 57)));
    ASSERT_THAT(collectRuleIds(summary), ElementsAre("launch_latency"));
    EXPECT_THAT(summary.findings[0].advice, Not(HasSubstr("graph")));
  }
}

TEST_F(RunAnalysis, AGapIsSplitWhereTheLaunchCallReturnsLongBeforeTheWorkStarts) {
  const RunSummary summary =
      summarizeTrace(TraceBuilder().addLaunch({"a", -5, 0, 10}).addLaunch({"b", 108, 5010, 10}));
  EXPECT_THAT(collectIdleMicroseconds(summary),
              ElementsAre(Pair("host_late", 100), Pair("stream_wait", 4900)));
}

TEST_F(RunAnalysis, ALateHostIsNotToldToUseGraphsThatItUses) {
  TraceBuilder trace;
  for (int i = 0; i < 10; ++i)
    trace.addLaunch(
        {.callTime = 50.0 * i - 5, .start = 50.0 * i, .duration = 5, .call = "cudaGraphLaunch"});
  const RunSummary summary = summarizeTrace(trace);
  EXPECT_THAT(collectIdleMicroseconds(summary), ElementsAre(Pair("host_late", 405)));
  EXPECT_THAT(summary.findings.at(0).advice, HasSubstr("graphs already"));
}

TEST_F(RunAnalysis, ABlockingCallIsNamed) {
  for (const char* launchCall : {"hipLaunchKernel", ""}) {
    const RunSummary summary = summarizeTrace(
        TraceBuilder()
            .addLaunch({"a", -5, 0, 10})
            .addCall("hipMemcpyWithStream", 200, 40'000)
            .addLaunch({.callTime = 40'295, .start = 40'300, .duration = 10, .call = launchCall}));
    EXPECT_THAT(collectIdleMicroseconds(summary),
                ElementsAre(Pair("host_blocked", 40'000),
                            Pair(*launchCall != 0 ? "host_late" : "unknown", 290)));
    ASSERT_THAT(collectRuleIds(summary), ElementsAre("host_waits"));
    EXPECT_EQ(summary.findings[0].title, "The host is blocked in hipMemcpyWithStream");
  }
}

TEST_F(RunAnalysis, ABlockedThreadDoesNotExplainAnotherThreadsLaunch) {
  const RunSummary summary = summarizeTrace(TraceBuilder()
                                                .addLaunch({"a", -5, 0, 10})
                                                .addCall("cudaEventSynchronize", 5, 3000, 2)
                                                .addLaunch({"b", 4005, 4010, 10}));
  EXPECT_THAT(collectIdleMicroseconds(summary), ElementsAre(Pair("host_late", 4000)));
}

TEST_F(RunAnalysis, WithoutHostCallsTheCauseIsUnknown) {
  const RunSummary summary =
      summarizeTrace(TraceBuilder()
                         .addLaunch({.duration = 10, .call = ""})
                         .addLaunch({.start = 30, .duration = 10, .call = ""}));
  EXPECT_THAT(collectIdleMicroseconds(summary), ElementsAre(Pair("unknown", 20)));
  EXPECT_THAT(summary.findings.at(0).advice, HasSubstr("--hip-runtime-trace"));
}

TEST_F(RunAnalysis, CopiesFromPinnedMemoryGetNoAdviceToPinIt) {
  const auto getAdvice = [](const std::string& copy) {
    return summarizeTrace(
               TraceBuilder()
                   .addLaunch(
                       {.name = copy, .start = 10, .duration = 500, .category = "gpu_memcpy"})
                   .addLaunch({"k", 3, 510, 500}))
        .findings.at(0)
        .advice;
  };
  EXPECT_THAT(getAdvice("Memcpy HtoD (Pageable -> Device)"), HasSubstr("pin the host's memory"));
  EXPECT_THAT(getAdvice("Memcpy HtoD (Pinned -> Device)"), Not(HasSubstr("pin ")));
}

TEST_F(RunAnalysis, CommunicationIsExposedOnlyWithoutComputeAndGetsNoProfilerCommand) {
  const RunSummary serial = summarizeTrace(
      TraceBuilder().addLaunch({"gemm", 0, 10, 400}).addLaunch({kAllReduceKernel, 3, 410, 600}));
  EXPECT_EQ(serial.time.exposedCommunicationNs.getNumber(), 600'000);
  ASSERT_THAT(collectRuleIds(serial), ElementsAre("exposed_communication"));
  EXPECT_EQ(serial.findings[0].gain.percent.getNumber(), 60);
  const ProfiledRun profiled =
      attachProfiles(std::make_shared<const RunSummary>(serial), {}, {}, getConfig());
  EXPECT_EQ(profiled.profiles[0].command, "");
  EXPECT_THAT(profiled.profiles[1].command, HasSubstr("gemm"));
  const RunSummary hidden = summarizeTrace(TraceBuilder()
                                               .addLaunch({"gemm", 0, 10, 1000})
                                               .addLaunch({kAllReduceKernel, 3, 10, 1000, 8}));
  EXPECT_EQ(hidden.time.communicationNs.getNumber(), 1'000'000);
  EXPECT_EQ(hidden.time.exposedCommunicationNs.getNumber(), 0);
  EXPECT_THAT(collectRuleIds(hidden), ElementsAre());
}

TEST_F(RunAnalysis, CommunicationKernelsAreRecognizedByTheirFunction) {
  for (const char* name : {"rccl_main_kernel(int)", "void mscclKernel_Sum<float>(int)",
                           "_Z13ncclKernel_LLPv", "(anonymous namespace)::ncclSend()"})
    EXPECT_TRUE(isCommunicationKernel(name)) << name;
  for (const char* name : {"pack(ncclComm*)", "void scale<ncclHalf>(int)", "pack_for_nccl(float*)"})
    EXPECT_FALSE(isCommunicationKernel(name)) << name;
}

TEST_F(RunAnalysis, NamesTheGpuThatTheOthersWaitFor) {
  TraceBuilder trace;
  for (int step = 0; step < 4; ++step) {
    for (int gpu = 0; gpu < 3; ++gpu) {
      const double computeTime = gpu == 1 ? 900 : 500;
      trace.addLaunch(
          {.name = "gemm", .start = 10 + 1000.0 * step, .duration = computeTime, .gpu = gpu});
      trace.addLaunch({.name = kAllReduceKernel,
                       .start = 10 + 1000.0 * step + computeTime,
                       .duration = 1000 - computeTime,
                       .gpu = gpu});
    }
  }
  const RunSummary waiting = summarizeTrace(trace, {}, 2);
  EXPECT_EQ(waiting.straggler.value_or(Straggler()).waitNs, 1'600'000);
  EXPECT_THAT(waiting.findings,
              testing::Contains(Field(&Finding::title, "This GPU waits for GPU 1")));
  EXPECT_THAT(collectRuleIds(summarizeTrace(trace, {}, 1)), Not(testing::Contains("straggler")));
}

TEST_F(RunAnalysis, GridAndBlockGiveFindingsForTopKernels) {
  const RunSummary summary =
      summarizeTrace(TraceBuilder()
                         .addLaunch({.name = "serial", .start = 10, .duration = 500, .grid = 1})
                         .addLaunch({.name = "narrow", .start = 510, .duration = 320, .block = 8})
                         .addLaunch({.name = "full", .start = 830, .duration = 170, .grid = 100})
                         .addLaunch({.name = "minor", .start = 1000, .duration = 10, .grid = 1}));
  ASSERT_THAT(collectRuleIds(summary), ElementsAre("small_grid", "small_block"));
  EXPECT_EQ(summary.findings[0].kernel, "serial");
  EXPECT_DOUBLE_EQ(summary.findings[0].gain.percent.getNumber(), 49.5);
  EXPECT_DOUBLE_EQ(summary.findings[1].gain.percent.getNumber(), 24);
}

TEST_F(RunAnalysis, FindsTheSteadyStateAndItsSteps) {
  const RunSummary steady = summarizeTrace(makeTrainingTrace(), {.isSteadyState = true});
  EXPECT_EQ(steady.window.start, 50'000'000);
  EXPECT_EQ(steady.time.spanNs.getNumber(), 9'900'000);
  EXPECT_EQ(steady.kernels.size(), 2);
  EXPECT_EQ(steady.steps.size(), 10);
  EXPECT_EQ(computeMedianStepNs(steady.steps).getNumber(), 1'000'000);
  EXPECT_THAT(summarizeTrace(makeTrainingTrace()).findings.at(0).text,
              HasSubstr("The first 50 ms are start-up"));
}

TEST_F(RunAnalysis, APartClipsKernelsOrSelectsRanges) {
  const RunSummary interval = summarizeTrace(makeTrainingTrace(), {50'100'000, 51'000'000});
  EXPECT_EQ(interval.time.kernelNs.getNumber(), 800'000);
  EXPECT_EQ(interval.kernels.at(0).sharePct.getNumber(), 75);
  EXPECT_THAT(collectIdleMicroseconds(interval), ElementsAre(Pair("host_late", 100)));
  const RunSummary backward = summarizeTrace(makeTrainingTrace(), {.range = "^back"});
  EXPECT_EQ(backward.time.spanNs.getNumber(), 6'000'000);
  EXPECT_EQ(backward.kernels.size(), 1);
  const RunSummary step =
      summarizeTrace(makeTrainingTrace(), {.range = "ProfilerStep#3", .isRangeExact = true});
  EXPECT_EQ(step.time.kernelNs.getNumber(), 900'000);
  EXPECT_EQ(step.kernels.at(0).launchesBeforeTypical, 3);
  EXPECT_THROW(summarizeTrace(makeTrainingTrace(), {.range = "absent"}), EmptyRunPartError);
}

TEST_F(RunAnalysis, AComparisonIsOfStepsAndListsAbsentKernelsAsZero) {
  const RunComparison comparison =
      compareRuns(std::make_shared<const RunSummary>(summarizeTrace(makeTrainingTrace())),
                  std::make_shared<const RunSummary>(
                      summarizeTrace(makeTrainingTrace(100), {.isSteadyState = true})));
  EXPECT_EQ(comparison.durations.speedup.getNumber(), 2);
  ASSERT_EQ(comparison.kernels.size(), 3);
  EXPECT_EQ(comparison.kernels[0].name, "gradient");
  EXPECT_EQ(comparison.kernels[0].afterNs.getNumber(), 1'000'000);
  EXPECT_EQ(comparison.kernels[1].name, "init");
  EXPECT_EQ(comparison.kernels[1].afterNs.getNumber(), 0);
}

TEST_F(RunAnalysis, RealRunsHaveTheDocumentedValues) {
  SKIP_WITHOUT_REAL_DATA();
  const RunTime queued = summarizeRealRun("queued-graphs.json.gz").time;
  EXPECT_NEAR(queued.idle.getTotalNs(), 793.04e6, 0.01e6);
  EXPECT_LE(queued.idle.getGaps(IdleCause::HostLate).totalNs, 14.2e6);
  const RunSummary ddp = summarizeRealRun("ddp-before.json.gz");
  EXPECT_NEAR(ddp.time.exposedCommunicationNs.getNumber(), 86.6e6, 0.05e6);
  EXPECT_EQ(ddp.ranges.at(0).name, "ProfilerStep");
  EXPECT_EQ(ddp.ranges.at(0).sharePct.getNumber(), 100);
  const RunSummary megatron = summarizeRealRun("megatron-before.sqlite");
  EXPECT_EQ(megatron.ranges.size(), 44);
  EXPECT_NEAR(megatron.ranges.at(0).sharePct.getNumber(), 47.3, 0.05);
  const RunSummary weather = summarizeRealRun("v100-weather.sqlite", {.isSteadyState = true});
  EXPECT_NEAR(static_cast<double>(weather.window.start), 85.1e6, 0.05e6);
  for (const char* kernel : {"compute_tendencies_z_334_gpu", "compute_tendencies_x_278_gpu"})
    EXPECT_THAT(weather.findings,
                testing::Contains(testing::AllOf(Field(&Finding::rule, "small_grid"),
                                                 Field(&RunFinding::kernel, kernel))));
  const std::vector<RunKernel> bert = summarizeRealRun("mi300-bert.json.gz").kernels;
  EXPECT_TRUE(std::ranges::any_of(
      bert, [](const RunKernel& kernel) { return kernel.typicalShape.grid[0] == 288; }));
}

}  // namespace
}  // namespace stallscope
