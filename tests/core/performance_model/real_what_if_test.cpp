// Predictions for real kernels whose next limiter or outcome is known.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/advice/what_if.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

class RealWhatIf : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_REAL_DATA(); }
};

TEST_F(RealWhatIf, CoalescedTransposeIsLimitedByDram) {
  const Finding first = analyzeRealLaunch("nvidia/transpose/rtx4090.ncu-rep").findings.at(0);
  EXPECT_EQ(first.rule, "uncoalesced_global");
  EXPECT_EQ(first.gain.limiterAfter, Resource::Dram);
}

TEST_F(RealWhatIf, PaddingATransposeAtTheDramLimitGainsLittle) {
  const Finding padding =
      getFindingByRule(analyzeRealLaunch("nvidia/transpose/rtx4090.ncu-rep", 2).suggestions,
                       "shared_bank_conflicts");
  EXPECT_EQ(padding.remedy, "pad");
  EXPECT_LT(padding.gain.percent.getNumber(), 5);
}

TEST_F(RealWhatIf, VectorizedRmsNormLeadsWithItsSecondPass) {
  const Finding first = analyzeRealLaunch("nvidia/rms_norm/h100-float4.ncu-rep").findings.at(0);
  EXPECT_EQ(first.rule, "repeated_dram_traffic");
  EXPECT_EQ(first.remedy, "single_pass");
}

TEST_F(RealWhatIf, GridOfLessThanOneWaveGainsNothingFromFewerRegisters) {
  const Analysis analysis = analyzeRealLaunch("nvidia/exports/rtx5090-details.csv");
  EXPECT_FALSE(std::ranges::contains(analysis.suggestions, "fewer_registers", &Finding::remedy));
  EXPECT_TRUE(std::ranges::contains(analysis.findings, "more_blocks", &Finding::remedy));
}

TEST_F(RealWhatIf, WgmmaKernelHasAFindingOnItsRepeatedDramReads) {
  const Analysis analysis =
      analyzeRealLaunch("pairs/h100-wgmma/pc-2wgs-5stages-epistage-padded.ncu-rep.zst", 1);
  EXPECT_THAT(collectRuleIds(analysis.findings), testing::Contains("l2_misses"));
}

TEST_F(RealWhatIf, RmsNormGetsNoGemmTiling) {
  const Analysis analysis = analyzeRealLaunch("nvidia/rms_norm/h100-vector.ncu-rep");
  std::vector<std::string> rules = collectRuleIds(analysis.findings);
  for (const WhatIfStep& step : findBestPlan(*analysis.whatIf).steps)
    rules.push_back(step.change.rule);
  EXPECT_THAT(rules, testing::Each(testing::Not(testing::AnyOf(
                         "shared_backpressure", "larger_tiles", "use_tensor_cores"))));
}

}  // namespace
}  // namespace stallscope
