#include <gmock/gmock.h>

#include "core/analysis/application/group_analysis.h"
#include "core/analysis/application/overview.h"
#include "core/read/nvidia/report/wire.h"
#include "core/source/kernel_names.h"
#include "tests/support/sample_launches.h"

namespace stallscope {

TEST(StallTree, SharesLeaveOutSelectedAndNotSelected) {
  const Analysis analysis =
      analyzeTestLaunch(makeNvidiaLaunch({{getStallCounterName("barrier"), 300}}));
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "no_issue").percent.getNumber(), 70);
  EXPECT_EQ(getNodeById(analysis, "no_issue").children.front().id, "stall.barrier");
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "stall.barrier").percent.getNumber(), 75);
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "not_selected").percent.getNumber(), 100 * 24 / 425.0);
}

TEST(StallTree, UnknownReasonGetsItsNode) {
  EXPECT_DOUBLE_EQ(
      getNodeById(analyzeTestLaunch(makeNvidiaLaunch({{getStallCounterName("future"), 100}})),
                  "stall.future")
          .percent.getNumber(),
      50);
}

TEST(StallTree, SubReasonIsNotCountedBesideItsParent) {
  const Analysis analysis =
      analyzeTestLaunch(makeNvidiaLaunch({{getStallCounterName("dispatch_stall"), 100},
                                          {getStallCounterName("dispatch_stall_power"), 60}}));
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "stall.dispatch_stall").percent.getNumber(), 50);
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "dispatch.power").value.getNumber(), 60);
}

TEST(StallTree, FewReasonsAreNotScaledUp) {
  const Analysis analysis = analyzeTestLaunch(
      makeLaunchWithMetrics({{"smsp__warp_issue_stalled_barrier_per_warp_active.pct", 17.4}}));
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "stall.barrier").percent.getNumber(), 17.4);
  EXPECT_TRUE(getNodeById(analysis, "no_issue").percent.isNotCollected());
  EXPECT_TRUE(getNodeById(analysis, "uncollected_reasons").percent.isNotCollected());
}

TEST(StallTree, ManyReasonsAreNotScaledUpIfALargeOneIsMissing) {
  const Analysis analysis = analyzeTestLaunch(
      makeNvidiaLaunch({{"smsp__average_warp_latency_per_inst_issued.ratio", 250}}));
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "stall.misc").percent.getNumber(), 40);
}

TEST(StallTree, WithoutCountersThereIsACommandInstead) {
  const Analysis analysis = analyzeTestLaunch(makeLaunchWithMetrics({{"launch__grid_size", 8}}));
  EXPECT_FALSE(analysis.tree);
  EXPECT_EQ(explainEmptyFindings(analysis), "Too little was measured to give advice.");
  EXPECT_THAT(analysis.missing,
              testing::Contains(testing::AllOf(
                  testing::Field(&Missing::neededFor, "stall_tree"),
                  testing::Field(&Missing::command, testing::StartsWith("ncu --set full")))));
}

TEST(StallTree, LatencyChainFollowsTheModel) {
  const MetricChanges changes = {
      {getStallCounterName("long_scoreboard"), 100},
      {"l1tex__t_sector_hit_rate.pct", 50},
      {"lts__t_sector_hit_rate.pct", 75},
      {"l1tex__t_output_wavefronts_pipe_lsu_mem_global_op_ld.sum", 3 * 62500}};
  const Analysis analysis = analyzeTestLaunch(makeNvidiaLaunch(changes));
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "latency.l1").value.getNumber(), 34 + 2 * 2);
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "latency.tlb").value.getNumber(), 0.5 * 3);
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "latency.l2").value.getNumber(), 0.5 * 275);
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "latency.dram").value.getNumber(), 0.5 * 0.25 * 290);
  EXPECT_TRUE(getNodeById(analysis, "tlb_miss_rate").value.isNotCollected());
  const Analysis mapped =
      analyzeTestLaunch(makeNvidiaLaunch(changes),
                        makeConfigWithYaml("quantities: [{id: tlb_miss_rate, value: 50}]"));
  EXPECT_DOUBLE_EQ(getNodeById(mapped, "latency.tlb").value.getNumber(), 0.5 * (3 + 0.5 * 12));
}

TEST(StallTree, UnlistedGpuTakesTheNearestAndSaysSo) {
  const Analysis analysis =
      analyzeTestLaunch(makeNvidiaLaunch({{getStallCounterName("long_scoreboard"), 100},
                                          {"device__attribute_compute_capability_major", 13}}));
  EXPECT_THAT(getNodeById(analysis, "latency").description,
              testing::HasSubstr("nearest one, RTX 5090"));
}

TEST(StallTree, NodeShowsTheAlternativeThatGaveItsValue) {
  const Analysis analysis =
      analyzeTestLaunch(makeLaunchWithMetrics({{"sm__inst_executed.avg.per_cycle_active", 1}}));
  const Evidence& evidence = getNodeById(analysis, "no_issue").evidence.at(0);
  EXPECT_DOUBLE_EQ(evidence.value.getNumber(), 75);
  EXPECT_EQ(evidence.formula,
            "no_issue = 100 - issue_active\nissue_active = 100 * "
            "sm__inst_executed.avg.per_cycle_active / 4");
  ASSERT_EQ(evidence.counters.size(), 1);
  EXPECT_EQ(evidence.counters[0].name, "sm__inst_executed.avg.per_cycle_active");
}

TEST(StallTree, FoldingKeepsTheSum) {
  const Analysis analysis =
      analyzeTestLaunch(makeNvidiaLaunch({{getStallCounterName("barrier"), 200},
                                          {getStallCounterName("wait"), 60},
                                          {getStallCounterName("drain"), 40}}));
  const TreeNode folded = foldStallTree(getNodeById(analysis, "no_issue"), 2, 10);
  EXPECT_EQ(folded.children.at(2).id, "other");
  EXPECT_DOUBLE_EQ(folded.children.at(2).percent.getNumber(), 25);
}

TEST(StallTree, AmdWaitsAreSharesOfTheirOwnSum) {
  const Analysis analysis = analyzeTestLaunch(makeAmdLaunch({{"SQ_WAVE_CYCLES", 1.4e9}}));
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "no_issue").percent.getNumber(), 80);
  EXPECT_DOUBLE_EQ(getNodeById(analysis, "stall.dependency").percent.getNumber(), 60);
}

TEST(StallTree, GroupIsWeightedByTime) {
  Launch longer = makeNvidiaLaunch({{getStallCounterName("barrier"), 100}});
  longer.durationNs = 6e6;
  const Report report = makeInMemoryReport("", "", {makeNvidiaLaunch(), longer});
  const GroupAnalysis group =
      analyzeGroup(report, groupLaunchesByKernel(report).at(0), *getBuiltinConfig());
  EXPECT_DOUBLE_EQ(getNodeById(group.analysis, "stall.barrier").percent.getNumber(), 37.5);
  EXPECT_DOUBLE_EQ(group.spread.at(0).min.getNumber(), 2e6);
  const Overview overview = buildOverview(report, *getBuiltinConfig());
  double total = 0;
  for (const Share& share : overview.kernels.at(0).mix) total += share.percent.getNumber();
  EXPECT_NEAR(total, 100, 1e-9);
}

TEST(Bound, FollowsTheThresholds) {
  const auto classifyBound = [](Value compute, Value memory) {
    return analyzeTestLaunch(
               makeLaunchWithMetrics(
                   {{"sm__throughput" + std::string(kPctOfElapsedSuffix), compute},
                    {"gpu__compute_memory_throughput" + std::string(kPctOfElapsedSuffix), memory}}))
        .bound.kind;
  };
  EXPECT_EQ(classifyBound(59, 20), BoundKind::Latency);
  EXPECT_EQ(classifyBound(60, 50), BoundKind::Compute);
  EXPECT_EQ(classifyBound(60, 51), BoundKind::Balanced);
  EXPECT_EQ(classifyBound(20, 85), BoundKind::Memory);
  EXPECT_EQ(classifyBound({}, 30), BoundKind::Unknown);
  EXPECT_EQ(classifyBound(20, 196), BoundKind::Unknown);
}

TEST(Bound, NamesAConstituentThatOnlyTheReportKnows) {
  Launch launch = makeNvidiaLaunch({{"sm__throughput" + std::string(kPctOfElapsedSuffix), 90},
                                    {"newunit__busy" + std::string(kPctOfElapsedSuffix), 90}});
  launch.metrics.setText(
      internMetricName("breakdown:sm__throughput" + std::string(kPctOfElapsedSuffix)),
      "sm__issue_active" + std::string(kPctOfElapsedSuffix) + ",newunit__busy" +
          std::string(kPctOfElapsedSuffix));
  EXPECT_EQ(analyzeTestLaunch(launch).bound.unit, "newunit__busy");
}

TEST(Bound, SplitsIssueSlotsByInstructionClass) {
  const std::vector<Share> slots = analyzeTestLaunch(makeNvidiaLaunch()).bound.issueSlots;
  ASSERT_EQ(slots.size(), 4);
  EXPECT_DOUBLE_EQ(slots[0].percent.getNumber(), 24);
  EXPECT_DOUBLE_EQ(slots[2].percent.getNumber(), 3.75);
  EXPECT_DOUBLE_EQ(slots[3].percent.getNumber(), 70);
}

TEST(KernelNames, OmitReturnType) {
  EXPECT_EQ(extractFunctionName("enable_if<!T7, void>::type kernel<int>(T1)"), "kernel");
  EXPECT_EQ(extractFunctionName("void (anonymous namespace)::fill(int)"), "fill");
  EXPECT_EQ(extractFunctionName("my kernel"), "my kernel");
}

TEST(KernelNames, KeepDistinguishingParts) {
  EXPECT_THAT(makeShortKernelNames({"void ns::gemm<float, 128>(float *)",
                                    "void ns::gemm<float, 64>(float *)",
                                    "(anonymous namespace)::copy(int) [clone .kd]"}),
              testing::ElementsAre("gemm<128>", "gemm<64>", "copy"));
  EXPECT_THAT(makeShortKernelNames({"void k<at::<unnamed>::silu>(int)", "void k<at::copy>(int)",
                                    "void op<add::F>(int)", "void op<mul::F>(int)",
                                    "a::gemvx::kernel(int)"}),
              testing::ElementsAre("k<silu>", "k<copy>", "op<add>", "op<mul>", "gemvx::kernel"));
}

}  // namespace stallscope
