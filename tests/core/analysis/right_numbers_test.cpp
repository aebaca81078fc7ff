#include <gmock/gmock.h>

#include <set>
#include <string>

#include <map>
#include "core/analysis/charts/limit_charts.h"
#include "core/metrics/launch_scope.h"
#include "core/presentation/wording/wording.h"
#include "core/read/read_report.h"
#include "core/source/kernel_names.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

// Edge cases in which a naive calculation gives a plausible but incorrect value.

namespace stallscope {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

double evaluateLaunchMetric(const Launch& launch, const std::string& name) {
  return LaunchScope(launch, *getBuiltinConfig()).lookupByName(name).getNumberOr(-1);
}

MetricChanges makeTensorPathMetrics(const std::string& path, double peak, double sharePct) {
  const std::string sum = "sm__ops_path_tensor_src_" + path + ".sum.";
  return {{sum + "peak_sustained", peak},
          {sum + "per_second", peak * 1e9 * sharePct / 100},
          {sum + "pct_of_peak_sustained_elapsed", sharePct},
          {"dram__bytes.sum.peak_sustained", 1000},
          {"dram__cycles_elapsed.avg.per_second", 1e9}};
}

TEST(RightNumbers, OneStragglerCostsNearlyAllTheTime) {
  Launch launch =
      makeNvidiaLaunch({{"sm__throughput" + std::string(kPctOfElapsedSuffix), 1},
                        {"gpu__compute_memory_throughput" + std::string(kPctOfElapsedSuffix), 1}});
  for (std::uint32_t sm = 0; sm < 128; ++sm)
    launch.perUnit[HardwareUnit::Sm][sm] = sm == 5 ? 30000 : 1000;
  const Analysis analysis = analyzeTestLaunch(launch);
  EXPECT_TRUE(analysis.imbalance.units.at(0).flagged);
  EXPECT_NEAR(analysis.imbalance.units[0].gainPct.getNumber(), 95.9, 0.05);
  EXPECT_THAT(formatImbalanceHeadline(analysis.imbalance), HasSubstr("95.9%"));
  EXPECT_EQ(findImbalanceCause(analysis)->rule, "imbalance");
}

TEST(RightNumbers, AStragglerIsSeenInARangeToo) {
  const Analysis analysis = analyzeTestLaunch(makeNvidiaLaunch({{"sm__cycles_active.min", 1000},
                                                                {"sm__cycles_active.avg", 1200},
                                                                {"sm__cycles_active.max", 30000},
                                                                {"sm__cycles_active.sum", 120000},
                                                                {"sm__cycles_elapsed.sum", 3e6},
                                                                {"launch__grid_size", 50}}));
  EXPECT_FALSE(analysis.imbalance.units.at(0).flagged);
  EXPECT_DOUBLE_EQ(analysis.imbalance.units[0].idlePct.getNumber(), 96);
  // 50 equal blocks would leave the SMs only 50% idle.
  EXPECT_EQ(findImbalanceCause(analysis)->rule, "imbalance");
}

TEST(RightNumbers, SmallGridIsTheCauseOfItsIdleSms) {
  const Analysis analysis = analyzeTestLaunch(makeKernelLaunch("sum_serially blocks=50 sm_skew=2"));
  EXPECT_EQ(findImbalanceCause(analysis)->rule, "small_grid");
}

TEST(RightNumbers, AHalfRateTensorPipeIsAtItsLimit) {
  MetricChanges changes = makeTensorPathMetrics("fp16_dst_fp32_sparsity_off", 512, 86);
  changes.emplace_back("sm__pipe_tensor_cycles_active" + std::string(kPctOfElapsedSuffix), 43);
  EXPECT_EQ(formatBoundHeadline(analyzeTestLaunch(makeNvidiaLaunch(changes)).bound),
            "Compute bound: Tensor Cores at 86.0% of peak");
}

TEST(RightNumbers, TensorRoofsAreDenseAndFollowTheTypesInUse) {
  MetricChanges changes = makeTensorPathMetrics("fp16", 8000, 0);
  for (const MetricChanges& more :
       {makeTensorPathMetrics("tf32_dst_fp32", 4000, 20), makeTensorPathMetrics("int8", 16000, 0)})
    changes.insert(changes.end(), more.begin(), more.end());
  const Roofline chart = buildRoofline(makeInMemoryReport("a", "test", {makeNvidiaLaunch(changes)}),
                                       0, *getBuiltinConfig())
                             .result.value();
  std::map<std::string, double> peaks;
  for (const Roof& roof : chart.computeRoofs) peaks[roof.id] = roof.peak;
  EXPECT_EQ(peaks, (std::map<std::string, double>{{"tensor", 4e12}, {"tensor_tf32", 2e12}}));
  EXPECT_EQ(chart.points.at(0).compute, "tensor_tf32");
}

TEST(RightNumbers, WarpgroupMmaCountsAsTensorInstructions) {
  const Launch launch =
      makeLaunchWithMetrics({{"opcode:HGMMA", 2}, {"opcode:UTCHMMA", 1}, {"opcode:UTMALDG", 1}});
  EXPECT_EQ(evaluateLaunchMetric(launch, "mix.tensor"), 75);
  EXPECT_EQ(evaluateLaunchMetric(launch, "mix.other"), 25);
}

TEST(RightNumbers, AdaAndBlackwellHaveTheirOwnLatencies) {
  for (const auto& [major, minor, cycles] : {std::array{8, 9, 636}, {10, 0, 860}, {12, 0, 936}}) {
    const Launch launch = makeNvidiaLaunch({{"device__attribute_compute_capability_major", major},
                                            {"device__attribute_compute_capability_minor", minor}});
    EXPECT_EQ(evaluateLaunchMetric(launch, "gpu.l1_latency") +
                  evaluateLaunchMetric(launch, "gpu.l2_latency") +
                  evaluateLaunchMetric(launch, "gpu.dram_latency"),
              cycles);
  }
}

TEST(RightNumbers, AFindingNeedsItsEvidence) {
  const Launch launch = makeNvidiaLaunch(
      {{getStallCounterName("imc_miss"), 100}, {"idc__request_hit_rate.pct", 0.0}});
  EXPECT_EQ(evaluateLaunchMetric(launch, "constant_miss_rate"), -1);
  const Analysis analysis = analyzeTestLaunch(launch);
  EXPECT_THAT(collectRuleIds(analysis.suggestions), Not(Contains("constant_misses")));
  EXPECT_THAT(analysis.suppressedRules, Contains(Field(&SuppressedRule::rule, "constant_misses")));
}

TEST(RightNumbers, WgmmaWaitSuppressesAsyncBarrierAdvice) {
  const Analysis analysis = analyzeTestLaunch(makeNvidiaLaunch(
      {{getStallCounterName("barrier"), 100},
       {"sm__inst_executed_pipe_tensor_op_gmma" + std::string(kPctOfActiveSuffix), 45}}));
  EXPECT_THAT(analysis.suppressedRules, Contains(Field(&SuppressedRule::rule, "async_barrier")));
}

TEST(RightNumbers, AnyThroughputGivesAPartialVerdict) {
  const auto formatHeadline = [](const MetricChanges& metrics) {
    return formatBoundHeadline(analyzeTestLaunch(makeLaunchWithMetrics(metrics)).bound);
  };
  const std::string dram = "dram__throughput" + std::string(kPctOfElapsedSuffix);
  EXPECT_EQ(formatHeadline({{dram, 91}, {"sm__throughput" + std::string(kPctOfElapsedSuffix), 12}}),
            "Memory bound: DRAM at 91.0% of peak (partial)");
  EXPECT_EQ(formatHeadline({{dram, 91}}), "Memory bound: DRAM at 91.0% of peak (partial)");
  EXPECT_EQ(formatHeadline({{dram, 20}}), "Not limited by DRAM, at 20.0% of peak (partial)");
  EXPECT_EQ(analyzeTestLaunch(makeLaunchWithMetrics({{dram, 20}})).bound.kind, BoundKind::Unknown);
  EXPECT_THAT(formatHeadline({}), HasSubstr("No verdict"));
}

TEST(RightNumbers, AUnitAboveTheSummaryIsNamedWithItsOwnFigure) {
  const auto computeBoundAtDramPct = [](double dram) {
    return analyzeTestLaunch(
               makeLaunchWithMetrics(
                   {{"sm__throughput" + std::string(kPctOfElapsedSuffix), 12},
                    {"gpu__compute_memory_throughput" + std::string(kPctOfElapsedSuffix), dram},
                    {"dram__throughput" + std::string(kPctOfElapsedSuffix), dram},
                    {"lts__throughput" + std::string(kPctOfElapsedSuffix), 79}}))
        .bound;
  };
  EXPECT_EQ(formatBoundHeadline(computeBoundAtDramPct(70)),
            "Memory bound: 70.0% of peak overall, with L2 cache at 79.0%");
  EXPECT_EQ(formatBoundHeadline(computeBoundAtDramPct(40)),
            "Latency bound: 40.0% of peak overall, with L2 cache at 79.0%");
  EXPECT_THAT(formatBoundDetail(computeBoundAtDramPct(40)), HasSubstr("may still be the limit"));
  EXPECT_EQ(formatBoundHeadline(computeBoundAtDramPct(85)), "Memory bound: DRAM at 85.0% of peak");
}

TEST(RightNumbers, PassesDisagreeByTheirFactorInEitherDirection) {
  for (const double counted : {2.0, 5e5}) {
    const Analysis analysis = analyzeTestLaunch(
        makeLaunchWithMetrics({{"smsp__inst_executed.sum", counted}, {"inst_executed", 1000}}));
    EXPECT_THAT(analysis.notices.at(0).text.toString(), HasSubstr("a factor of 500."));
  }
}

TEST(RightNumbers, PartialUnitCoverageIsNotExtrapolated) {
  ImbalanceSet set{
      {{.vendor = Vendor::Amd, .instanceCount = 8, .idlePct = 1, .expectedCount = 304}}};
  EXPECT_THAT(formatImbalanceHeadline(set), HasSubstr("The other 296 were not measured"));
  set.units[0].expectedCount = 8;
  EXPECT_THAT(formatImbalanceHeadline(set), HasSubstr("the 8 that were traced"));
}

TEST(RightNumbers, CountersDuplicatedFromAnotherKernelAreNotAnalyzed) {
  const auto analyzeAfterKernel = [](const std::string& kernel) {
    std::vector<Launch> launches(
        2, makeNvidiaLaunch({{"smsp__inst_executed.sum", 1000}, {"inst_executed", 1016}}));
    for (Launch& launch : launches) launch.durationNs = 5000;
    launches[0].kernel = kernel;
    launches[1].kernel = "second";
    const Report report = makeInMemoryReport("run", "ncu-rep", std::move(launches));
    return analyzeLaunch(report, report.loadLaunch(1), *getBuiltinConfig());
  };
  EXPECT_EQ(analyzeAfterKernel("first").bound.kind, BoundKind::Unknown);
  EXPECT_EQ(analyzeAfterKernel("second").bound.kind, BoundKind::Latency);
  EXPECT_THAT(analyzeAfterKernel("first").notices,
              Contains(Field(&Notice::code, "repeated_counters")));
  EXPECT_THAT(analyzeAfterKernel("second").notices,
              Not(Contains(Field(&Notice::code, "repeated_counters"))));
}

TEST(RightNumbers, TheBusiestOtherPipeIsNamed) {
  const Launch launch =
      makeNvidiaLaunch({{"sm__throughput" + std::string(kPctOfElapsedSuffix), 85},
                        {"sm__inst_executed_pipe_adu" + std::string(kPctOfElapsedSuffix), 85}});
  EXPECT_EQ(analyzeTestLaunch(launch).bound.unit, "Address divergence (ADU)");
}

TEST(RightNumbers, GainIsContinuousAndBelow100Percent) {
  const auto predictGain = [](int iterationCount) {
    const Launch launch =
        makeKernelLaunch("sum_serially blocks=1 iterations=" + std::to_string(iterationCount));
    return getFindingByRule(analyzeTestLaunch(launch).findings, "small_grid").gain;
  };
  // Each iteration takes 0.6 µs, so the duration passes the limit short_kernel_ns.
  for (int count = 8; count < 16; ++count)
    EXPECT_NEAR(predictGain(count).percent.getNumber(), predictGain(count + 1).percent.getNumber(),
                5)
        << count;
  EXPECT_LE(predictGain(1'000'000).highPct.getNumber(), 99);
}

TEST(RightNumbers, OnlyAnUnsuppressedRuleOverrules) {
  const ConfigPtr config = makeConfigWithYaml(R"(
rules:
  - {id: aa, when: true, rank: limit, title: A, overrules: [bb]}
  - {id: bb, when: true, rank: limit, title: B, overrules: [cc]}
  - {id: cc, when: true, rank: limit, title: C})");
  EXPECT_THAT(collectRuleIds(analyzeTestLaunch(makeNvidiaLaunch(), config).findings),
              testing::ElementsAre("aa", "cc"));
}

TEST(RightNumbers, RulesThatAbsorbEachOtherAreRefused) {
  EXPECT_THROW(
      makeConfigWithYaml("rules: [{id: aa, when: true, title: A, absorbs: [bb]}, {id: bb, when: "
                         "true, title: B, absorbs: [aa]}]")
          ->getVendorConfig(Vendor::Nvidia),
      CycleError);
}

TEST(RightNumbers, DramThresholdDoesNotAffectTensorAdvice) {
  const Launch launch =
      makeNvidiaLaunch({{"memory_l2_theoretical_sectors_global", 2e7},
                        {"memory_l2_theoretical_sectors_global_ideal", 2e7},
                        {"sm__pipe_fma_cycles_active" + std::string(kPctOfActiveSuffix), 70}});
  EXPECT_THAT(collectRuleIds(analyzeTestLaunch(
                                 launch, makeConfigWithYaml("limits: [{id: dram_busy, value: 99}]"))
                                 .suggestions),
              Contains("use_tensor_cores"));
}

TEST(RightNumbers, ThousandsOfInstantiationsGetUniqueNames) {
  std::vector<std::string> kernels;
  kernels.reserve(2000);
  for (int i = 0; i < 2000; ++i)
    kernels.push_back("void k<Same, " + std::to_string(i / 50) + ", T" + std::to_string(i % 50) +
                      ">()");
  const std::vector<std::string> names = makeShortKernelNames(kernels);
  EXPECT_EQ(names.back(), "k<39, T49>");
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), names.size());
}

TEST(RightNumbers, OnTheRealReports) {
  SKIP_WITHOUT_REAL_DATA();
  const ReportPtr attention = readReport(getDataPath("nvidia/attention/rtx4060ti-after.ncu-rep"));
  EXPECT_NEAR(evaluateLaunchMetric(attention->loadLaunch(0), "tensor_utilization"), 86.67, 0.01);
  EXPECT_NEAR(evaluateLaunchMetric(attention->loadLaunch(0), "constant_miss_rate"), 1.3, 0.05);
  EXPECT_EQ(evaluateLaunchMetric(
                readReport(getDataPath("nvidia/rms_norm/h100-vector.ncu-rep"))->loadLaunch(0),
                "tensor_peak.fp16"),
            114 * 4096);
  const ReportPtr triton = readReport(getDataPath("kernels/h100-triton.ncu-rep.zst"));
  EXPECT_EQ(triton->launches[0].durationNs.getNumber(), 142560);
  EXPECT_EQ(triton->loadLaunch(0).durationNs.getNumber(), 142560);
}

}  // namespace
}  // namespace stallscope
