// The advice on real kernels, against what their authors changed.
#include <gmock/gmock.h>

#include "core/read/expand_inputs.h"
#include "core/read/read_report.h"
#include "tests/support/sample_launches.h"
#include "tests/support/scorecard.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

class RealAdvice : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_REAL_DATA(); }

  static Finding findSuggestion(const std::string& path, const std::string& rule) {
    return getFindingByRule(analyzeRealLaunch(path).suggestions, rule);
  }
};

// The bounds are the figures of docs/model.md, so that no change makes them worse unnoticed.
TEST_F(RealAdvice, HoldsTheDocumentedScoreAndItsRangeIsTheFittedOne) {
  const std::vector<MeasuredChange> changes = readMeasuredChanges(getDataPath(""));
  std::vector<ScoredChange> scored;
  scored.reserve(changes.size());
  for (const MeasuredChange& change : changes)
    scored.push_back(scoreChange(change, *getBuiltinConfig()));
  const Scorecard scorecard = computeScorecard(scored);
  EXPECT_GE(scorecard.foundCount, 55);
  EXPECT_LE(scorecard.medianError.getNumber(), 13);
  EXPECT_GE(100 * scorecard.inRangeCount, 75 * scorecard.rangeCount);
  EXPECT_LE(scorecard.medianWidth.getNumber(), 37);
  EXPECT_LE(scorecard.falsePositiveCount, 4);
  const Launch none;
  const double rangePoints =
      LaunchScope(none, *getBuiltinConfig()).getValue("model.range").getNumber();
  EXPECT_NEAR(fitRangePoints(scored, rangePoints), rangePoints, 1);
}

TEST_F(RealAdvice, PredictsTheDurationsOfBothVendors) {
  std::vector<ModeledLaunch> nvidia =
      modelRealLaunches(listDistinctRealLaunches(getDataPath("")), *getBuiltinConfig());
  std::vector<ModeledLaunch> amd = nvidia;
  std::erase_if(nvidia, [](const ModeledLaunch& launch) { return launch.vendor == Vendor::Amd; });
  std::erase_if(amd, [](const ModeledLaunch& launch) { return launch.vendor != Vendor::Amd; });
  const ModelScore score = scoreModel(nvidia);
  EXPECT_GE(100 * score.modeledCount, 95 * score.launchCount);
  EXPECT_LE(score.medianErrorPct.getNumber(), 7);
  EXPECT_GE(score.within20Pct.getNumber(), 80);
  EXPECT_LE(scoreModel(amd).medianErrorPct.getNumber(), 15);
}

TEST_F(RealAdvice, RemediesFitTheKernel) {
  EXPECT_EQ(findSuggestion("nvidia/conv2d/a100-naive.ncu-rep", "uncoalesced_global").remedy,
            "swap_axes");
  EXPECT_EQ(findSuggestion("nvidia/conv2d/a100-variant1.ncu-rep", "uncoalesced_global").remedy,
            "align");

  const Finding transpose =
      findSuggestion("nvidia/transpose/rtx4090.ncu-rep", "uncoalesced_global");
  EXPECT_EQ(transpose.remedy, "stage_in_shared");
  EXPECT_EQ(transpose.title, "The store to `C` is not coalesced");
  EXPECT_THAT(transpose.lines.at(0).offsets, testing::ElementsAre(0x110));

  const Finding weights =
      findSuggestion("nvidia/rms_norm/h100-vector.ncu-rep", "uncoalesced_global");
  EXPECT_EQ(weights.remedy, "widen");
  EXPECT_EQ(weights.lines.at(0).offsets.size(), 4);

  const std::string tile2d = "nvidia/sgemm/rtx4090-tile2d.ncu-rep";
  EXPECT_THAT(findSuggestion(tile2d, "shared_bank_conflicts").advice,
              testing::StartsWith("Add 16 bytes"));
  EXPECT_LE(findSuggestion(tile2d, "uncoalesced_global").gain.percent.getNumber(), 4);
  EXPECT_THAT(
      findSuggestion("nvidia/sgemm/rtx4090-shared.ncu-rep", "async_copy").lines.at(0).instruction,
      testing::HasSubstr("LDG"));
}

TEST_F(RealAdvice, AlreadyAppliedOptimizationsAreNotSuggested) {
  for (const std::string& path :
       expandInputs({getDataPath("pairs/h100-wgmma"), getDataPath("pairs/a100-distances")})) {
    const ReportPtr report = readReport(path);
    const std::vector<std::string> rules = collectRuleIds(
        analyzeTestLaunch(report->loadLaunch(report->launches.size() - 1)).suggestions);
    EXPECT_EQ(std::count(rules.begin(), rules.end(), "async_copy"),
              path.ends_with("/synchronous.ncu-rep.zst") ? 1 : 0)
        << path;
    EXPECT_THAT(rules, testing::Not(testing::Contains("async_barrier"))) << path;
  }
}

TEST_F(RealAdvice, CodeAloneShowsScatteredAccesses) {
  for (const std::string name : {"uncoalesced-chart", "uncoalesced-chart-unroll"}) {
    const Finding finding = analyzeRealLaunch("pairs/rgb/" + name + ".ncu-rep.zst").findings.at(0);
    EXPECT_EQ(finding.rule, "uncoalesced_global");
    EXPECT_TRUE(finding.gain.fromCode);
  }
}

TEST_F(RealAdvice, CodeAloneAgreesWithTheMeasuredAdvice) {
  for (const char* path : {"conv2d/a100-naive", "transpose/rtx4090", "sgemm/rtx4090-shared",
                           "sgemm/rtx4090-tile1d", "dot/gtx1660"}) {
    Launch launch =
        readReport(getDataPath(std::string("nvidia/") + path + ".ncu-rep"))->loadLaunch(0);
    // Only counters show that the FMA pipe is busy enough for Tensor Cores to pay.
    std::vector<Finding> findings = analyzeTestLaunch(launch).findings;
    std::erase_if(findings,
                  [](const Finding& finding) { return finding.rule == "use_tensor_cores"; });
    const Finding& measured = findings.at(0);
    const Finding fromCode =
        analyzeTestLaunch(
            {.kernel = launch.kernel, .block = launch.block, .program = launch.program})
            .findings.at(0);
    EXPECT_EQ(fromCode.rule + " " + fromCode.remedy, measured.rule + " " + measured.remedy) << path;
  }
}

TEST_F(RealAdvice, PowerIsNoDivisionAndASpinOnOneAddressIsAnAtomic) {
  const Analysis weather = analyzeRealLaunch("pairs/v100-weather/mw-divtomult.ncu-rep.zst", 2);
  EXPECT_THAT(collectRuleIds(weather.findings), testing::Not(testing::Contains("hoist_division")));
  EXPECT_EQ(getFindingByRule(weather.suggestions, "fp64_pipe").remedy, "cheaper_function");
  EXPECT_EQ(getFindingByRule(
                analyzeRealLaunch("pairs/a100-distances/with-bounds-checking.ncu-rep.zst").findings,
                "atomic_contention")
                .remedy,
            "combine_in_warp");
}

TEST_F(RealAdvice, TritonFindingIsLocatedInUserFile) {
  EXPECT_THAT(
      analyzeRealLaunch("kernels/h100-triton.ncu-rep.zst", 1).findings.at(0).lines.at(0).file,
      testing::EndsWith("silu-triton.py"));
}

}  // namespace
}  // namespace stallscope
