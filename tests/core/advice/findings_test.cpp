#include <gmock/gmock.h>

#include <algorithm>

#include "core/analysis/application/overview.h"
#include "core/presentation/wording/wording.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/sample_launches.h"

namespace stallscope {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

namespace {

/// The gain of a user's rule with the given `keys`.
Gain estimateUserRuleGain(const Launch& launch, const std::string& keys) {
  const ConfigPtr config =
      makeConfigWithYaml("rules: [{id: mine, when: true, title: Mine, " + keys + "}]");
  return getFindingByRule(analyzeTestLaunch(launch, config).suggestions, "mine").gain;
}

}  // namespace

TEST(FormulaGain, IsCappedByTheBusiestUnitThatIsNotRelieved) {
  const Launch launch =
      makeNvidiaLaunch({{"gpu__dram_throughput" + std::string(kPctOfElapsedSuffix), 89},
                        {"l1tex__throughput" + std::string(kPctOfElapsedSuffix), 95}});
  const Gain gain = estimateUserRuleGain(launch, "gain: 63, relieves: [l1]");
  // An optimized kernel reaches 90% DRAM utilization; launch overhead is 0.1% of the time.
  EXPECT_NEAR(gain.percent.getNumber(), 100 - 89 / 0.9 - 0.1, 1e-9);
  EXPECT_LE(gain.highPct.getNumber(), 11);
  EXPECT_THAT(formatGainReasoning(gain), testing::AllOf(HasSubstr("63.0%"), HasSubstr("DRAM")));
  EXPECT_EQ(estimateUserRuleGain(launch, "gain: 63").percent.getNumber(), 0);
  EXPECT_EQ(estimateUserRuleGain(launch, "gain: 63, relieves: [l1, dram]").percent.getNumber(), 63);
}

TEST(FormulaGain, IsScaledByANamedFactor) {
  for (const auto& [factor, expectedPct] :
       {std::pair("waste", 40), {"overlap", 34}, {"work", 26}, {"tuning", 16}}) {
    EXPECT_DOUBLE_EQ(
        estimateUserRuleGain(makeNvidiaLaunch(), std::string("gain: 40, factor: ") + factor)
            .percent.getNumber(),
        expectedPct);
  }
}

TEST(FormulaGain, OfAShortKernelLeavesTheTimeOfAnEmptyOne) {
  Launch launch = makeNvidiaLaunch();
  launch.durationNs = 5000;
  EXPECT_NEAR(estimateUserRuleGain(launch, "gain: 63").percent.getNumber(), 100 - 40 - 30 / 0.9,
              1e-9);
}

TEST(FormulaGain, IsCappedByASideWhoseUnitsWereNotCollected) {
  const Launch launch =
      makeLaunchWithMetrics({{"sm__throughput" + std::string(kPctOfElapsedSuffix), 85}});
  EXPECT_NEAR(estimateUserRuleGain(launch, "gain: 45").percent.getNumber(), 100 - 85 / 0.9 - 0.1,
              1e-9);
}

TEST(FormulaGain, IsContinuousAndBelow100Percent) {
  const auto estimateGainAtDuration = [](double durationNs) {
    return estimateUserRuleGain({.durationNs = durationNs}, "gain: 99.9").percent.getNumber();
  };
  EXPECT_NEAR(estimateGainAtDuration(10'100), estimateGainAtDuration(9900), 1);
  EXPECT_EQ(estimateGainAtDuration(1e9), 99);
}

TEST(Findings, UsersRuleAbsorbsTheRulesThatItNames) {
  const ConfigPtr config = makeConfigWithYaml(R"(
rules:
  - {id: cause, when: true, title: Cause, gain: 10, absorbs: [symptom]}
  - {id: symptom, when: true, title: Symptom, gain: 20})");
  const Analysis analysis = analyzeTestLaunch(makeNvidiaLaunch(), config);
  ASSERT_THAT(collectRuleIds(analysis.findings), ElementsAre("cause"));
  EXPECT_THAT(analysis.findings[0].mergedRules, ElementsAre("symptom"));
}

TEST(Findings, MeasurementComesFirstThenLargeGainsThenLimits) {
  const ConfigPtr config = makeConfigWithYaml(R"(
rules:
  - {id: no_estimate, when: true, title: A, order: 60}
  - {id: large, when: true, title: B, gain: 30, relieves: [dram]}
  - {id: larger, when: true, title: C, gain: 50, relieves: [dram]})");
  Launch launch =
      makeNvidiaLaunch({{"gpu__dram_throughput" + std::string(kPctOfElapsedSuffix), 80}});
  EXPECT_THAT(collectRuleIds(analyzeTestLaunch(launch, config).findings),
              ElementsAre("larger", "large", "at_bandwidth_limit", "no_estimate"));
  launch.debugBuild = true;
  EXPECT_EQ(analyzeTestLaunch(launch, config).findings.at(0).rule, "debug_build");
}

TEST(Findings, KernelAtItsLimitGetsNoMinorFindings) {
  const Analysis analysis = analyzeTestLaunch(
      makeNvidiaLaunch({{"gpu__dram_throughput" + std::string(kPctOfElapsedSuffix), 85},
                        {getStallCounterName("wait"), 100},
                        {getStallCounterName("barrier"), 100}}));
  EXPECT_THAT(collectRuleIds(analysis.findings), ElementsAre("at_bandwidth_limit"));
  EXPECT_EQ(getNodeById(analysis, "smaller_blocks").kind, NodeKind::Suggestion);
}

TEST(Findings, RulesThatMakeTheSameChangeAreMerged) {
  const Analysis analysis = analyzeTestLaunch(
      makeKernelLaunch("sum_vectors l1_hit=99 reuse=128 stall:LDG:lg_throttle=80"));
  std::vector<std::vector<std::string>> rulesByFinding;
  for (const Finding& finding : analysis.findings)
    rulesByFinding.emplace_back(finding.mergedRules).push_back(finding.rule);
  EXPECT_THAT(rulesByFinding,
              testing::Contains(testing::IsSupersetOf({"global_backpressure", "l1_bandwidth"})));
}

TEST(Findings, KernelThatSpillsIsNotToldToUseMoreRegisters) {
  const Analysis analysis =
      analyzeTestLaunch(makeKernelLaunch("spill registers=24 stall:FFMA:wait=80"));
  EXPECT_EQ(analysis.findings.at(0).rule, "register_spills");
  EXPECT_FALSE(std::ranges::contains(analysis.findings, "unroll_for_latency", &Finding::rule));
}

TEST(Findings, WarpSpecializedKernelOmitsOccupancyAdviceAndLatencyChain) {
  const Analysis analysis =
      analyzeTestLaunch(makeNvidiaLaunch({{getStallCounterName("long_scoreboard"), 100},
                                          {"sm__warps_active.avg.per_cycle_active", 8},
                                          {"opcode:UTMALDG", 100}}));
  EXPECT_THAT(collectRuleIds(analysis.suggestions), IsEmpty());
  EXPECT_EQ(findNode(analysis.tree.value(), "latency.l1"), nullptr);
  ASSERT_EQ(analysis.suppressedRules.size(), 2);
  EXPECT_THAT(analysis.suppressedRules[1].reason, HasSubstr("TMA or wgmma"));
}

TEST(Findings, WrongKernelRuleRequiresAllLaunchesToBeFills) {
  Launch fill = makeNvidiaLaunch();
  fill.kernel =
      "void at::native::vectorized_elementwise_kernel<4, at::native::FillFunctor<float>>(int)";
  EXPECT_THAT(collectRuleIds(analyzeTestLaunch(fill).findings), ElementsAre("likely_wrong_kernel"));
  EXPECT_THAT(analyzeLaunch(makeInMemoryReport("", "", {fill, makeNvidiaLaunch()}), fill,
                            *getBuiltinConfig())
                  .findings,
              IsEmpty());
}

TEST(Findings, ExcessPointsAtItsCauseAndRollsUpToTheCallSite) {
  Launch launch = makeNvidiaLaunch(
      {{"memory_l2_theoretical_sectors_global", 8e6}, {getStallCounterName("drain"), 100}});
  setCode(launch,
          SourceProfile{
              {{"/src/kernel.cu"}, {"/lib/helper.cuh"}},
              {"drain"},
              {{.offset = 0,
                .position = {1, 7},
                .inlinedAt = {{0, 18}},
                .globalSectors = 8e6,
                .globalSectorsIdeal = 2e6},
               {.offset = 16, .position = {0, 20}, .samples = 5000, .reasonSamples = {5000}}}});
  const auto findSourceLabel = [&](bool rollUp) {
    const Analysis analysis = analyzeLaunch(makeInMemoryReport("", "", {launch}), launch,
                                            *getBuiltinConfig(), {true, rollUp});
    return formatSourceLabel(
        getFindingByRule(analysis.suggestions, "uncoalesced_global").lines.at(0));
  };
  EXPECT_EQ(findSourceLabel(false), "helper.cuh:7");
  EXPECT_EQ(findSourceLabel(true), "kernel.cu:18");
}

TEST(Findings, ApplicationRanksByGainTimesShareOfTime) {
  Launch large = makeNvidiaLaunch({{"launch__registers_per_thread", 16}});
  Launch small = makeNvidiaLaunch({{"launch__registers_per_thread", 32}});
  large.durationNs = 9e6;
  small.durationNs = 1e6;
  small.kernel = "small()";
  const auto findings = collectApplicationFindings(
      makeInMemoryReport("", "", {small, large}),
      *makeConfigWithYaml("rules: [{id: mine, when: true, title: Mine, gain: registers}]"));
  ASSERT_EQ(findings.size(), 2);
  EXPECT_EQ(findings[0].launch, 1);
  EXPECT_NEAR(findings[0].gainPct.getNumber(), findings[0].finding.gain.percent.getNumber() * 0.9,
              1e-9);
  EXPECT_NEAR(findings[1].gainPct.getNumber(), findings[1].finding.gain.percent.getNumber() * 0.1,
              1e-9);
  EXPECT_GT(findings[1].finding.gain.percent.getNumber(),
            findings[0].finding.gain.percent.getNumber());
}

TEST(Checks, UnreliableMeasurementsProduceNotices) {
  const auto collectNoticeCodes = [](const Launch& launch) {
    std::vector<std::string> result;
    for (const Notice& notice : analyzeTestLaunch(launch).notices) result.push_back(notice.code);
    return result;
  };
  EXPECT_THAT(collectNoticeCodes(makeKernelLaunch("healthy")), IsEmpty());
  for (const auto& [setting, code] :
       {std::pair("code=0 smsp__pcsamp_sample_count=200", "few_samples"),
        {"smsp__pcsamp_dropped_bytes=64", "dropped_samples"},
        {"device__attribute_clock_rate=2e6", "low_clock"},
        {"sm__cycles_elapsed.avg=3e6", "passes_disagree"},
        {"lts__t_sector_hit_rate.pct=101.2", "hit_rate_above_100"},
        {"slowdown=2", "model_mismatch"}}) {
    EXPECT_THAT(collectNoticeCodes(makeKernelLaunch(std::string("healthy ") + setting)),
                ElementsAre(code));
  }
  // The address unit explains the duration.
  const MetricChanges::value_type busyAddressUnit = {"TA_TA_BUSY_sum", 1.7e8};
  EXPECT_THAT(collectNoticeCodes(makeAmdLaunch({busyAddressUnit})), IsEmpty());
  EXPECT_THAT(collectNoticeCodes(makeAmdLaunch({busyAddressUnit, {"SQ_WAVE_CYCLES", 1e9}})),
              ElementsAre("passes_disagree"));
  Launch shortLaunch = makeAmdLaunch();
  shortLaunch.durationNs = 5000;
  EXPECT_THAT(collectNoticeCodes(shortLaunch),
              testing::IsSupersetOf({"short_kernel", "short_dispatch"}));
}

}  // namespace stallscope
