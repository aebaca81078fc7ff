#include "core/analysis/compare/compare.h"

#include <gmock/gmock.h>

#include "core/analysis/compare/matching.h"
#include "core/read/read_report.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

Comparison compareTestLaunches(const Launch& before, const Launch& after) {
  return compareLaunches({makeInMemoryReport("a", "", {before}), before},
                         {makeInMemoryReport("b", "", {after}), after}, getBuiltinConfig());
}

std::vector<std::string> collectComparisonWarningCodes(const Launch& before, const Launch& after) {
  std::vector<std::string> codes;
  for (const Notice& warning : compareTestLaunches(before, after).warnings)
    codes.push_back(warning.code);
  return codes;
}

Report makeReportWithKernels(const std::vector<std::string>& kernels) {
  std::vector<Launch> launches;
  launches.reserve(kernels.size());
  for (const std::string& kernel : kernels) launches.push_back({.kernel = kernel});
  return makeInMemoryReport("file", "", launches);
}

}  // namespace

TEST(Compare, ShowsStallsAsTime) {
  Launch after = makeNvidiaLaunch({{getStallCounterName("membar"), 100}});
  after.durationNs = 1e6;
  const Comparison result =
      compareTestLaunches(makeNvidiaLaunch({{getStallCounterName("lg_throttle"), 100}}), after);
  EXPECT_EQ(result.headline, "2.00× faster: 2 ms → 1 ms");
  const PairedNode& misc = result.tree.value().children.at(0).children.at(0);
  EXPECT_EQ(misc.id, "stall.misc");  // The same share on both sides, but half the time.
  EXPECT_DOUBLE_EQ(misc.beforeNs.getNumber(), 0.7e6);
  EXPECT_DOUBLE_EQ(misc.afterNs.getNumber(), 0.35e6);
}

TEST(Compare, ListsResolvedAndNewFindings) {
  const Comparison result = compareTestLaunches(makeKernelLaunch("iterate_doubles"),
                                                makeKernelLaunch("sum_chunk reuse=4"));
  EXPECT_THAT(collectRuleIds(result.resolved), testing::ElementsAre("fp64_pipe"));
  EXPECT_THAT(collectRuleIds(result.added), testing::Contains("uncoalesced_global"));
}

TEST(Compare, FindingIsNotResolvedByCountersThatWereNotCollected) {
  EXPECT_TRUE(compareTestLaunches(makeKernelLaunch("iterate_doubles"), makeLaunchWithMetrics({}))
                  .resolved.empty());
}

TEST(Compare, FindingThatOnlyRanksLowerIsNotResolved) {
  const Launch before = makeKernelLaunch("sum_chunk reuse=8");
  const Launch dramLimited = makeKernelLaunch("sum_chunk reuse=8 store_reuse=0.001");
  const auto containsRule = testing::Contains("uncoalesced_global");
  ASSERT_THAT(collectRuleIds(analyzeTestLaunch(before).findings), containsRule);
  ASSERT_THAT(collectRuleIds(analyzeTestLaunch(dramLimited).findings), testing::Not(containsRule));
  EXPECT_THAT(collectRuleIds(compareTestLaunches(before, dramLimited).resolved),
              testing::Not(containsRule));
}

TEST(Compare, WarnsOfWhatElseDiffers) {
  using testing::ElementsAre;
  Launch base = makeKernelLaunch("healthy");
  const auto collectWarningsAfter = [&](const std::string& settings) {
    return collectComparisonWarningCodes(base, makeKernelLaunch("healthy " + settings));
  };
  EXPECT_THAT(collectWarningsAfter(""), testing::IsEmpty());
  EXPECT_THAT(collectWarningsAfter("gpc__cycles_elapsed.avg.per_second=1.2e9"),
              ElementsAre("different_clock"));
  EXPECT_THAT(collectWarningsAfter("blocks=12000 block_x=128"), testing::IsEmpty());
  EXPECT_THAT(collectWarningsAfter("blocks=12000"), ElementsAre("different_size"));
  EXPECT_THAT(collectWarningsAfter("lts__t_sector_hit_rate.pct=101.2"),
              ElementsAre("hit_rate_above_100"));
  EXPECT_THAT(collectComparisonWarningCodes(base, makeAmdLaunch()),
              testing::Contains("different_vendor"));
  Launch other = base;
  other.debugBuild = true;
  EXPECT_THAT(collectComparisonWarningCodes(base, other), ElementsAre("different_build"));
  other = base;
  base.device = "One GPU";
  other.device = "Another GPU";
  EXPECT_THAT(collectComparisonWarningCodes(base, other), ElementsAre("different_device"));
}

TEST(Compare, MediansAreNotMovedByOneSlowLaunch) {
  const auto makeReportWithDurations = [](const std::vector<double>& durations) {
    std::vector<Launch> launches = {{.kernel = "other()", .durationNs = 5}};
    for (const double duration : durations)
      launches.push_back({.kernel = "k()", .durationNs = duration});
    return makeInMemoryReport("file", "", launches);
  };
  const auto formatMedians = [](const Report& before, const Report& after) {
    return formatMedianHeadline({before, before.loadLaunch(1)}, {after, after.loadLaunch(1)});
  };
  const Report slow = makeReportWithDurations({9e6, 4e6, 3e6});
  EXPECT_EQ(formatMedians(slow, makeReportWithDurations({2e6})),
            "By the median of all launches (3 before, 1 after): 2.00× faster: 4 ms → 2 ms");
  EXPECT_EQ(formatMedians(slow, slow), "");
  EXPECT_EQ(formatMedians(makeReportWithDurations({4e6}), makeReportWithDurations({2e6})), "");
}

TEST(Compare, StallIsNotNamedAfterWhatOnlyOneSideDoes) {
  SKIP_WITHOUT_REAL_DATA();
  const ReportPtr report = readReport(getDataPath("nvidia/dot/gtx1660.ncu-rep"));
  const Comparison result = compareTestLaunches(report->loadLaunch(0), report->loadLaunch(1));
  std::vector<std::string> labels;
  for (const PairedNode& node : result.tree.value().children.at(0).children)
    labels.push_back(node.label);
  EXPECT_THAT(labels, testing::Contains("Short Scoreboard"));
  EXPECT_THAT(labels, testing::Not(testing::Contains(testing::HasSubstr("shared memory"))));
}

TEST(Compare, PercentagesChangeByPoints) {
  EXPECT_EQ(formatChange({.unit = "%", .before = 2, .after = 30, .changePct = 1400}),
            "+28.0 points");
  EXPECT_EQ(formatChange({.unit = "ns", .before = 4, .after = 3, .changePct = -25}), "-25.0%");
  EXPECT_EQ(formatChange({.unit = "%", .after = 30}), "–");
}

TEST(Matching, PairsByNameAndSaysWhatIsLeft) {
  const Matching matching = matchLaunches(makeReportWithKernels({"a<1>()", "b()", "gone()"}),
                                          makeReportWithKernels({"b()", "a<2>(int)"}));
  ASSERT_EQ(matching.pairs.size(), 2);
  EXPECT_EQ(matching.pairs[0].after, 1);
  EXPECT_EQ(matching.notices.at(0).text.toString(), "Only in file: gone.");
  EXPECT_EQ(matchLaunches(makeReportWithKernels({"old()"}), makeReportWithKernels({"renamed()"}))
                .pairs.size(),
            1);
  EXPECT_TRUE(matchLaunches(makeReportWithKernels({"a()", "b()"}), makeReportWithKernels({"c()"}))
                  .pairs.empty());
}

}  // namespace stallscope
