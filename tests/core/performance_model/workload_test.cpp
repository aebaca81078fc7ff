// From a launch's counters and code to its prediction.
#include <gmock/gmock.h>
#include <re2/re2.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "core/performance_model/transformations/launch_model.h"
#include "core/performance_model/workload/exposed_latency.h"
#include "core/read/read_report.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

LaunchModel buildModelOfLaunch(const Launch& launch) {
  LaunchScope scope(launch, *getBuiltinConfig());
  return buildLaunchModel(scope).value();
}

Prediction predictKernelLaunch(const std::string& description) {
  return buildModelOfLaunch(makeKernelLaunch(description)).prediction;
}

/// The same work in `factor` times the time: rates fall, and elapsed cycles and stalls rise.
Launch stretchLaunch(Launch launch, double factor) {
  static const RE2 clockName(R"(cycles_elapsed\.\w+\.per_second)");
  static const RE2 rateName("pct_of_peak|per_second|per_cycle");
  static const RE2 timeName(
      R"(__cycles_(elapsed|active)\.\w+$|time_duration|stalled|warp_latency|pcsamp_sample)"
      "|^GRBM_|^SQ_WAIT_|^SQ_WAVE_CYCLES|^SQ_BUSY|_ACCUM|_LATENCY");
  const std::vector<Value> values(launch.metrics.getValues().begin(),
                                  launch.metrics.getValues().end());
  const std::shared_ptr<const MetricLayout> layout = launch.metrics.getLayout();
  for (std::size_t slot = 0; slot < values.size(); ++slot) {
    const std::string name(layout->getNames()[slot]);
    if (RE2::PartialMatch(name, clockName)) continue;
    if (RE2::PartialMatch(name, rateName)) {
      launch.metrics.set(name, values[slot] / factor);
    } else if (RE2::PartialMatch(name, timeName)) {
      launch.metrics.set(name, values[slot] * factor);
    }
  }
  launch.durationNs = launch.durationNs * factor;
  if (!launch.samples) return launch;
  // The added time is a wait for memory in the middle of the code.
  Samples samples = *launch.samples;
  const double addedSamples = (factor - 1) * samples[sample_column::kSamples].computeTotal();
  for (const std::string_view name :
       {sample_column::kSamples, std::string_view("stall.long_scoreboard")}) {
    const std::span<Value> column = samples.getOrAddColumn(name);
    column[column.size() / 2] = column[column.size() / 2].getNumberOr(0) + addedSamples;
  }
  launch.samples = std::make_shared<const Samples>(std::move(samples));
  return launch;
}

void expectPredictionIgnoresTime(const Launch& launch) {
  const LaunchModel original = buildModelOfLaunch(launch);
  ASSERT_TRUE(original.predictsTime());
  for (const double factor : {1.5, 10.0}) {
    const LaunchModel stretched = buildModelOfLaunch(stretchLaunch(launch, factor));
    EXPECT_DOUBLE_EQ(stretched.durationNs.getNumber(), factor * original.durationNs.getNumber());
    EXPECT_NEAR(stretched.prediction.timeNs / original.prediction.timeNs, 1, 1e-6) << factor;
    EXPECT_EQ(stretched.prediction.limiter, original.prediction.limiter);
  }
}

TEST(TimeModel, PredictionDoesNotReadTime) {
  for (const char* description :
       {"healthy", "sum_serially block_x=32", "sum_serially code=0", "tiled shared_bytes=1024",
        "iterate_doubles sm_skew=2", "one_counter atomic_slices=1", "mma_from_shared half_rate=1",
        "transpose block_x=32 block_y=8"}) {
    SCOPED_TRACE(description);
    expectPredictionIgnoresTime(makeKernelLaunch(description));
  }
  expectPredictionIgnoresTime(makeAmdLaunch());
}

TEST(RealTimeModel, PredictionDoesNotReadTime) {
  SKIP_WITHOUT_REAL_DATA();
  for (const char* path :
       {"nvidia/transpose/rtx4090.ncu-rep", "nvidia/sgemm/rtx4090-tile2d.ncu-rep",
        "nvidia/dot/gtx1660.ncu-rep", "nvidia/rms_norm/h100-float4.ncu-rep",
        "nvidia/attention/rtx4060ti-before.ncu-rep", "nvidia/conv2d/a100-naive.ncu-rep",
        "nvidia/vector_add/rtx3060.raw.csv", "nvidia/exports/h800-gui.csv",
        "pairs/h100-wgmma/pc-2wgs-2stages.ncu-rep.zst", "amd/v2-mi200-vcopy"}) {
    SCOPED_TRACE(path);
    expectPredictionIgnoresTime(readReport(getDataPath(path))->loadLaunch(0));
  }
}

TEST(TimeModel, CopyNeedsItsBytesOverTheDramBandwidth) {
  const LaunchModel model = buildModelOfLaunch(makeKernelLaunch("healthy blocks=100000"));
  // 25.6 million threads read and write 16 bytes, at 800 bytes per cycle.
  EXPECT_NEAR(sumWork(model.workload).unitCycles[Resource::Dram], 1'024'000, 1);
  EXPECT_EQ(model.prediction.limiter, Resource::Dram);
  EXPECT_THAT(model.prediction.timeNs,
              testing::AllOf(testing::Gt(1'024'000), testing::Lt(1'300'000)));
}

TEST(TimeModel, EachIterationOfADependentLoopWaitsForItsLoad) {
  const auto predictIterationNs = [](const std::string& settings) {
    // One warp on each SM of an A100.
    const std::string launch =
        "sum_serially block_x=32 blocks=100 device__attribute_compute_capability_minor=0 " +
        settings;
    return (predictKernelLaunch(launch + " iterations=2000").resourceNs[Resource::Latency] -
            predictKernelLaunch(launch + " iterations=1000").resourceNs[Resource::Latency]) /
           1000;
  };
  const double l1HitNs = predictIterationNs("l1_hit=100 reuse=1e9");
  // L1 takes 34 cycles, and the loop's few other instructions the rest.
  EXPECT_THAT(l1HitNs, testing::AllOf(testing::Gt(34), testing::Lt(80)));
  EXPECT_NEAR(predictIterationNs("reuse=1e9") - l1HitNs, 275, 1);
  EXPECT_NEAR(predictIterationNs("reuse=1") - l1HitNs, 275 + 290, 1);
}

TEST(TimeModel, WaitAroundTheBackEdgeCountsTowardsItsProducer) {
  MachineCode code = decodeMachineCode(*makeKernelLaunch("iterate_floats").program);
  const Loop& loop = code.nest.loops.at(0);
  std::vector<Operation> operations(code.instructions.size());
  for (std::size_t index = 0; index < operations.size(); ++index) {
    code.instructions[index].scoreboards = {};
    code.instructions[index].stallCycles = 1;
    operations[index].executionCount = code.getLoopIndex(index) < 0 ? 1 : 100;
  }
  // The loop's first instruction waits for the one before its branch, which issued 2 cycles
  // earlier.
  const std::size_t producer = loop.lastInstruction - 1;
  code.instructions[producer].scoreboards.writeMask = 1;
  code.instructions[loop.firstInstruction].scoreboards.waitMask = 1;
  operations[producer].timing.latency = 50;
  computeExposedLatency(code, operations, 1, Machine(), {});
  for (std::size_t index = 0; index < operations.size(); ++index)
    EXPECT_DOUBLE_EQ(operations[index].waitCycles, index == producer ? 100 * (50 - 2) : 0) << index;
}

TEST(TimeModel, AtomicsOnOneAddressAreLimitedByTheirSlice) {
  // 48,000 warps update one sector each.
  const Prediction spread = predictKernelLaunch("one_counter atomic_slices=50");
  EXPECT_NEAR(spread.resourceNs[Resource::Atomics], 48'000 / 50.0, 1);
  EXPECT_NE(spread.limiter, Resource::Atomics);
  // Beyond the average, they run at 32% of the slice's peak rate.
  const Prediction contended = predictKernelLaunch("one_counter atomic_slices=1");
  EXPECT_NEAR(contended.resourceNs[Resource::Atomics], 960 + 47'040 / 0.32, 1);
  EXPECT_EQ(contended.limiter, Resource::Atomics);
}

TEST(TimeModel, LaunchWithoutCodeGetsACoarseModelOfTheSameUnits) {
  const LaunchModel detailed = buildModelOfLaunch(makeKernelLaunch("sum_vectors"));
  const LaunchModel coarse = buildModelOfLaunch(makeKernelLaunch("sum_vectors code=0"));
  EXPECT_EQ(detailed.workload.basis, WorkloadBasis::Instructions);
  EXPECT_EQ(coarse.workload.basis, WorkloadBasis::Counters);
  EXPECT_EQ(buildModelOfLaunch(makeAmdLaunch()).workload.basis, WorkloadBasis::Counters);
  for (const Resource unit : {Resource::Issue, Resource::L1, Resource::L2, Resource::Dram})
    EXPECT_NEAR(coarse.prediction.resourceNs[unit], detailed.prediction.resourceNs[unit], 1);
}

/// What `analysis` asks the user to collect for a model; empty if nothing.
std::string findModelCommand(const Analysis& analysis) {
  const auto missing = std::ranges::find(analysis.missing, "model", &Missing::neededFor);
  return missing != analysis.missing.end() ? missing->command : "";
}

TEST(TimeModel, LaunchWithoutUtilizationsPredictsNoTimeAndNamesWhatToCollect) {
  EXPECT_EQ(findModelCommand(analyzeTestLaunch(makeKernelLaunch("sum_serially"))), "");
  Launch launch = makeKernelLaunch("sum_serially");
  const std::shared_ptr<const MetricLayout> layout = launch.metrics.getLayout();
  for (const std::string_view name : layout->getNames()) {
    if (name.contains("pct_of_peak")) launch.metrics.set(name, {});
  }
  const Analysis fromCode = analyzeTestLaunch(launch);
  ASSERT_NE(fromCode.whatIf, nullptr);
  EXPECT_FALSE(fromCode.whatIf->model.predictsTime());
  EXPECT_THAT(findModelCommand(fromCode), testing::StartsWith("ncu --set full"));
  launch.program = nullptr;
  launch.samples = nullptr;
  EXPECT_EQ(analyzeTestLaunch(launch).whatIf, nullptr);
  EXPECT_THAT(findModelCommand(analyzeTestLaunch(launch)), testing::StartsWith("ncu --set full"));
  const Analysis amd = analyzeTestLaunch(makeAmdLaunch({{"SQ_ACTIVE_INST_VALU", {}}}));
  EXPECT_EQ(amd.whatIf, nullptr);
  EXPECT_THAT(findModelCommand(amd), testing::StartsWith("rocprof-compute profile"));
}

TEST(TimeModel, UnexplainedTimeWidensTheRangeAndThenRemovesTheGain) {
  const auto analyzeWithSlowdown = [](const std::string& slowdown) {
    return analyzeTestLaunch(
        makeKernelLaunch("sum_serially registers=128 reuse=4 slowdown=" + slowdown));
  };
  const auto getGain = [](const Analysis& analysis) {
    return getFindingByRule(analysis.suggestions, "more_warps").gain;
  };
  const Analysis explained = analyzeWithSlowdown("1");
  const Analysis slow = analyzeWithSlowdown("2");
  EXPECT_FALSE(std::ranges::contains(explained.notices, "model_mismatch", &Notice::code));
  EXPECT_TRUE(std::ranges::contains(slow.notices, "model_mismatch", &Notice::code));
  EXPECT_TRUE(getGain(slow).highPct - getGain(slow).lowPct >
              getGain(explained).highPct - getGain(explained).lowPct);
  const Analysis unexplained = analyzeWithSlowdown("10");
  EXPECT_FALSE(getGain(unexplained).percent.isNumber());
  EXPECT_THAT(unexplained.whatIf->unavailableReason,
              testing::HasSubstr("too far from the measured time"));
}

}  // namespace
}  // namespace stallscope
