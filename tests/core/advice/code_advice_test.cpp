// Advice from static analysis of the test kernels, with few counters or none.
#include <gmock/gmock.h>

#include "core/analysis/application/overview.h"
#include "core/base/errors.h"
#include "core/metrics/launch_scope.h"
#include "core/presentation/wording/wording.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/measured_code.h"
#include "tests/support/sample_launches.h"

namespace stallscope {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

Launch makeCodeOnlyLaunch(const std::string& name, const std::string& file = "advice",
                          Extent block = {256, 1, 1}) {
  return {.kernel = name,
          .block = block,
          .program = MeasuredCode::loadKernel(name, file).makeLaunch().program};
}

std::string findRemedyId(const Launch& launch, const std::string& rule) {
  return getFindingByRule(analyzeTestLaunch(launch).findings, rule).remedy;
}

Value evaluateCodeMetric(const Launch& launch, const std::string& name) {
  return LaunchScope(launch, *getBuiltinConfig()).lookupByName("code." + name);
}

TEST(CodeAdvice, HealthyKernelGetsNone) {
  EXPECT_THAT(collectRuleIds(analyzeTestLaunch(makeCodeOnlyLaunch("healthy")).findings),
              testing::IsEmpty());
}

TEST(CodeAdvice, RemedyFollowsTheAccessPattern) {
  EXPECT_EQ(
      findRemedyId(makeCodeOnlyLaunch("crosswise", "advice", {32, 8, 1}), "uncoalesced_global"),
      "swap_axes");
  EXPECT_EQ(
      findRemedyId(makeCodeOnlyLaunch("transpose", "accesses", {32, 8, 1}), "uncoalesced_global"),
      "stage_in_shared");
  EXPECT_EQ(findRemedyId(makeCodeOnlyLaunch("quads", "accesses"), "uncoalesced_global"), "widen");
  EXPECT_EQ(
      findRemedyId(makeCodeOnlyLaunch("column", "accesses", {32, 32, 1}), "shared_bank_conflicts"),
      "pad");
}

TEST(CodeAdvice, RemedyFollowsWhatTheInstructionsDo) {
  EXPECT_EQ(findRemedyId(makeCodeOnlyLaunch("in_place"), "redundant_global"), "keep_in_register");
  EXPECT_EQ(findRemedyId(makeCodeOnlyLaunch("indexed"), "register_spills"), "constant_indexes");
  EXPECT_EQ(findRemedyId(makeCodeOnlyLaunch("one_counter"), "atomic_contention"), "reduce_first");
  EXPECT_EQ(findRemedyId(makeCodeOnlyLaunch("divides"), "hoist_division"), "reciprocal");
  EXPECT_EQ(findRemedyId(makeCodeOnlyLaunch("tiled"), "shared_backpressure"), "several_results");
  EXPECT_EQ(findRemedyId(makeCodeOnlyLaunch("reduces"), "warp_shuffle_reduce"), "shuffle");
}

TEST(CodeAdvice, StaticFindingIsMarkedAndHasNoGainEstimate) {
  const Finding finding =
      analyzeTestLaunch(makeCodeOnlyLaunch("transpose", "accesses", {32, 8, 1})).findings.at(0);
  EXPECT_EQ(finding.title, "The store to argument 2 is not coalesced");
  EXPECT_THAT(finding.text, HasSubstr("assumed to be large"));
  EXPECT_THAT(finding.lines.at(0).instruction, HasSubstr("STG"));
  EXPECT_FALSE(finding.gain.percent.isNumber());
  EXPECT_EQ(formatGain(finding.gain), "from the code alone");
}

TEST(CodeAdvice, WithoutABlockSizeNoPatternIsClaimed) {
  EXPECT_THAT(
      collectRuleIds(analyzeTestLaunch(makeCodeOnlyLaunch("crosswise", "advice", {})).suggestions),
      Not(Contains("uncoalesced_global")));
}

TEST(CodeFacts, DescribeTheHotLoop) {
  const Launch tiled = makeCodeOnlyLaunch("tiled");
  EXPECT_EQ(evaluateCodeMetric(tiled, "shared_loads.per_iteration").getNumber(), 8);
  EXPECT_EQ(evaluateCodeMetric(tiled, "barriers.per_iteration").getNumber(), 2);
  EXPECT_EQ(evaluateCodeMetric(tiled, "staging.count").getNumber(), 1);
  EXPECT_EQ(evaluateCodeMetric(tiled, "loop.accumulators").getNumber(), 1);
  EXPECT_EQ(evaluateCodeMetric(makeCodeOnlyLaunch("divides"), "loop.loads_in_flight").getNumber(),
            2);
  EXPECT_EQ(evaluateCodeMetric(makeCodeOnlyLaunch("two_passes"), "reread.load_share").getNumber(),
            50);
}

TEST(CodeFacts, WhatWasNotMeasuredIsNotCollected) {
  EXPECT_TRUE(evaluateCodeMetric(makeCodeOnlyLaunch("tiled"), "staging.time").isNotCollected());
  EXPECT_TRUE(evaluateCodeMetric(makeCodeOnlyLaunch("tiled"), "loop.stages").isNotCollected());
  EXPECT_TRUE(evaluateCodeMetric(makeNvidiaLaunch(), "barriers.count").isNotCollected());
}

TEST(CodeFacts, AnExcerptShowsNoIdioms) {
  MeasuredCode code = MeasuredCode::loadKernel("divides", "advice");
  EXPECT_GT(evaluateCodeMetric(code.makeLaunch(), "division.count").getNumber(), 0);
  code.getProgram().isExcerpt = true;
  EXPECT_TRUE(evaluateCodeMetric(code.makeLaunch(), "division.count").isNotCollected());
  EXPECT_TRUE(evaluateCodeMetric(code.makeLaunch(), "special.share").isNotCollected());
}

TEST(CodeAdvice, RemedyMayHaveAFactorThatItsRuleLacks) {
  const ConfigPtr userConfig = makeConfigWithYaml(
      "rules: [{id: mine, when: 1, title: Mine, gain: 50, remedies: [{id: one, factor: "
      "half}]}]\nfactors: [{id: half, value: 0.5}]");
  EXPECT_EQ(
      analyzeTestLaunch(makeNvidiaLaunch(), userConfig).findings.at(0).gain.percent.getNumber(),
      25);
}

TEST(CodeAdvice, WasteCountsOnlyForThePartOfTheKernelThatMakesIt) {
  MeasuredCode code = MeasuredCode::loadKernel("tiled", "advice");
  code.setSample("stall.wait", code.findInstruction("FFMA") + 1, 95);
  code.setSample("stall.lg_throttle", code.findInstruction("STG"), 5);
  code.setSample(sample_column::kGlobalSectors, code.findInstruction("STG"), 800);
  code.setSample(sample_column::kGlobalSectorsIdeal, code.findInstruction("STG"), 160);
  EXPECT_NEAR(evaluateCodeMetric(code.makeLaunch(), "uncoalesced.weight").getNumber(), 4, 1e-9);
  EXPECT_NEAR(evaluateCodeMetric(code.makeLaunch(), "uncoalesced.waste").getNumber(), 80, 1e-9);
}

TEST(CodeAdvice, DebugBuildKeepsWhatHoldsInAnyBuildWithoutGains) {
  Launch launch = makeKernelLaunch("sum_chunk reuse=8 stall:FADD:wait=80");
  launch.debugBuild = true;
  const Analysis analysis = analyzeTestLaunch(launch);
  ASSERT_THAT(collectRuleIds(analysis.findings),
              testing::ElementsAre("debug_build", "uncoalesced_global"));
  EXPECT_FALSE(analysis.findings[1].gain.percent.isNumber());
}

TEST(CodeAdvice, LibraryKernelGetsWhatItsCallerCanDo) {
  Launch launch = makeKernelLaunch("sum_chunk reuse=8 stall:FADD:wait=80");
  launch.kernel = "void mine<cutlass::half_t>(at::Half*)";
  EXPECT_THAT(collectRuleIds(analyzeTestLaunch(launch).suggestions),
              Contains("unroll_for_latency"));
  launch.kernel = "void at::native::elementwise_kernel<128>(int)";
  const Analysis analysis = analyzeTestLaunch(launch);
  EXPECT_THAT(collectRuleIds(analysis.suggestions), Not(Contains("unroll_for_latency")));
  ASSERT_THAT(collectRuleIds(analysis.findings), testing::ElementsAre("uncoalesced_global"));
  EXPECT_EQ(analysis.findings[0].remedy, "contiguous_input");
  EXPECT_EQ(analysis.findings[0].before, "");
}

TEST(CodeAdvice, TritonKernelGetsATritonSketchInItsOwnFile) {
  Launch launch = makeNvidiaLaunch({{"memory_l2_theoretical_sectors_global", 8e6}});
  launch.kernel = "softmax_kernel";
  setCode(launch, SourceProfile{{{"/src/model.py"}, {"/env/triton/language/standard.py"}},
                                {},
                                {{.offset = 0,
                                  .position = {1, 7},
                                  .inlinedAt = {{0, 18}},
                                  .globalSectors = 8e6,
                                  .globalSectorsIdeal = 2e6}}});
  const Finding finding =
      getFindingByRule(analyzeTestLaunch(launch).suggestions, "uncoalesced_global");
  EXPECT_THAT(finding.after, HasSubstr("tl.load"));
  EXPECT_EQ(formatSourceLabel(finding.lines.at(0)), "model.py:18");
}

TEST(CodeAdvice, InitializationKernelIsNotRankedFirst) {
  Launch slow = makeKernelLaunch("iterate_doubles");
  const auto findFirstLaunch = [&](const std::string& kernel) {
    slow.kernel = kernel;
    const Report report =
        makeInMemoryReport("", "", {slow, makeKernelLaunch("hash_repeatedly blocks=610")});
    return collectApplicationFindings(report, *getBuiltinConfig()).at(0).launch;
  };
  EXPECT_EQ(findFirstLaunch("void at::native::reduce_kernel<float>(int)"), 0);
  EXPECT_EQ(
      findFirstLaunch("void at::native::distribution_elementwise_grid_stride_kernel<float>(int)"),
      1);
}

TEST(CodeAdvice, UsersOwnGainAndAdviceReplaceFactorAndRemedies) {
  const Launch launch = makeNvidiaLaunch(
      {{getStallCounterName("lg_throttle"), 100}, {"memory_l2_theoretical_sectors_global", 8e6}});
  const ConfigPtr userConfig =
      makeConfigWithYaml("rules: [{id: uncoalesced_global, gain: 20, advice: Mine}]");
  const Finding finding =
      getFindingByRule(analyzeTestLaunch(launch, userConfig).findings, "uncoalesced_global");
  EXPECT_EQ(finding.advice, "Mine");
  EXPECT_EQ(finding.remedy, "");
  EXPECT_EQ(finding.gain.percent.getNumber(), 20);
  EXPECT_THROW(makeConfigWithYaml("rules: [{id: uncoalesced_global, factor: wast}]"), InputError);
}

}  // namespace
}  // namespace stallscope
