
#include <gmock/gmock.h>

#include "core/analysis/application/attachment.h"
#include "core/analysis/application/overview.h"
#include "core/analysis/charts/limit_charts.h"
#include "core/analysis/charts/spread_charts.h"
#include "core/performance_model/occupancy.h"
#include "core/presentation/wording/wording.h"
#include "core/source/source_lookup.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

ImbalanceSet analyzeL2Imbalance(double min, double avg, double max) {
  return analyzeTestLaunch(makeLaunchWithMetrics({{"lts__cycles_active.min", min},
                                                  {"lts__cycles_active.avg", avg},
                                                  {"lts__cycles_active.max", max},
                                                  {"lts__cycles_active.sum", 10 * avg},
                                                  {"lts__cycles_elapsed.sum", 2000}}))
      .imbalance;
}

}  // namespace

TEST(Imbalance, FollowsTheFormulaAndHasNoPerUnitValues) {
  const Imbalance unit = analyzeL2Imbalance(78, 80, 100).units.at(0);
  EXPECT_NEAR(unit.gainPct.getNumber(), 20 * 800.0 / 2000, 1e-9);
  EXPECT_EQ(unit.instanceCount, 10);
  EXPECT_TRUE(unit.flagged);
  EXPECT_TRUE(unit.values.empty());
}

TEST(Imbalance, DistinguishesTheThreeShapes) {
  EXPECT_EQ(analyzeL2Imbalance(78, 80, 100).units.at(0).shape, ImbalanceShape::Overloaded);
  EXPECT_EQ(analyzeL2Imbalance(40, 80, 82).units.at(0).shape, ImbalanceShape::Underused);
  EXPECT_EQ(analyzeL2Imbalance(64, 80, 100).units.at(0).shape, ImbalanceShape::Symmetric);
}

TEST(Imbalance, ExplainsZeroAndInconsistentCounters) {
  EXPECT_THAT(analyzeL2Imbalance(0, 0, 0).missing.at(0).reason, testing::HasSubstr("never active"));
  EXPECT_THAT(analyzeL2Imbalance(120, 80, 100).missing.at(0).reason,
              testing::HasSubstr("contradict"));
  EXPECT_TRUE(analyzeL2Imbalance(120, 80, 100).units.empty());
  EXPECT_THAT(analyzeTestLaunch(makeNvidiaLaunch()).imbalance.missing.at(0).command,
              testing::HasSubstr("--set full --clock-control none -f"));
}

TEST(Roofline, PrecisionWithoutAPeakKeepsItsPoints) {
  // The MI200 has no FP8 peak.
  const Report report =
      makeInMemoryReport("", "", {makeAmdLaunch({{"SQ_INSTS_VALU_MFMA_MOPS_F8", 1e9}})});
  const Roofline chart = buildRoofline(report, 0, *getBuiltinConfig()).result.value();
  EXPECT_EQ(chart.points.at(0).compute, "tensor_fp8");
  EXPECT_THAT(chart.note, testing::HasSubstr("The peak of Matrix FP8 was not collected."));
}

TEST(Overview, FindingsSkipTheRuntimesOwnKernels) {
  Launch launch =
      makeAmdLaunch({{"SQ_LDS_BANK_CONFLICT", 1e9}, {"SQ_WAVES", 1}, {"Grid_Size", 64}});
  EXPECT_FALSE(collectApplicationFindings(makeInMemoryReport("", "", {launch}), *getBuiltinConfig())
                   .empty());
  launch.kernel = "__amd_rocclr_copyBuffer";
  EXPECT_TRUE(collectApplicationFindings(makeInMemoryReport("", "", {launch}), *getBuiltinConfig())
                  .empty());
}

TEST(Imbalance, ChannelsThatTheProfilerMergedAreNotEvaluated) {
  const auto analyzeChannels = [](double totalRequests) {
    Launch launch =
        makeAmdLaunch({{"TCC_REQ[0]", 4e6}, {"TCC_REQ[2]", 2e6}, {"TCC_REQ_sum", totalRequests}});
    launch.perUnit[HardwareUnit::L2] = {{0, 4e6}, {1, 2e6}, {2, 2e6}};
    return analyzeTestLaunch(launch).imbalance.units.at(0);
  };
  EXPECT_TRUE(analyzeChannels(8e6).flagged);
  EXPECT_FALSE(analyzeChannels(6e6).flagged);
  EXPECT_TRUE(analyzeChannels(6e6).gainPct.isUndefined());
}

TEST(Imbalance, AttachedValuesNameTheSlowUnitsAndTheMissingOnes) {
  Launch recorded{.kernel = "sample"};
  for (std::uint32_t sm = 0; sm < 99; ++sm)
    recorded.perUnit[HardwareUnit::Sm][sm] = (sm == 7 ? 1500 : 1000) + sm % 5;
  Report attachment = makeInMemoryReport("", "", {recorded});
  attachment.content = ReportContent::PerUnitOnly;
  Launch other = makeNvidiaLaunch();
  other.kernel = "other()";
  const Report target = makeInMemoryReport("", "", {other, makeNvidiaLaunch()});
  ASSERT_THAT(findAttachmentCandidates(target, attachment, 0), testing::ElementsAre(1));
  const auto joined = std::make_shared<Report>(target);
  attachReportPart(*joined, 1, attachment, 0);
  EXPECT_THAT(
      formatImbalanceSummary(analyzeTestLaunch(joined->loadLaunch(1)).imbalance.units.at(0)),
      testing::AllOf(testing::HasSubstr("Outliers: SM 7 (+49%)."),
                     testing::HasSubstr("Only 99 of 100")));
  const std::vector<std::size_t> all = {0, 1};
  EXPECT_THAT(buildHeatMap(*joined, all, HardwareUnit::Sm).launches, testing::ElementsAre(1));
}

TEST(Waves, GiveTheNearestGridsThatFillTheMachine) {
  const WaveModel model =
      buildWaveModel(makeNvidiaLaunch({{"launch__grid_size", 900}}), *getBuiltinConfig())
          .result.value();
  EXPECT_EQ(model.lastWaveBlocks, 100);
  EXPECT_EQ(model.smallerGrid.getNumber(), 800);
  EXPECT_EQ(model.largerGrid.getNumber(), 1600);
}

TEST(Roofline, UsesTheMeasuredPeaksWhereThereAreAny) {
  const Report report = makeInMemoryReport(
      "", "", {makeAmdLaunch({{"SQ_INSTS_VALU_FMA_F32", 1e7}, {"$roofline.HBMBw", 800}})});
  const Roofline chart = buildRoofline(report, 0, *getBuiltinConfig()).result.value();
  EXPECT_DOUBLE_EQ(chart.memoryRoofs.at(0).peak, 800e9);
  EXPECT_DOUBLE_EQ(chart.computeRoofs.at(0).peak, 128 * 100 * 1e9);
  EXPECT_DOUBLE_EQ(chart.points.at(0).flopPerByte, 128e7 / 512e6);
  EXPECT_FALSE(
      buildRoofline(makeInMemoryReport("", "", {makeNvidiaLaunch()}), 0, *getBuiltinConfig())
          .missing.command.empty());
}

TEST(Occupancy, FollowsEachResource) {
  const OccupancyModel model =
      buildOccupancyModel(makeNvidiaLaunch(), *getBuiltinConfig()).result.value();
  EXPECT_EQ(computeOccupancy(model, model.measured).percent, 100);
  EXPECT_THAT(computeOccupancy(model, {256, 65, 0}).summary,
              testing::HasSubstr("24 of 64 warps. Limited by: Registers."));
  EXPECT_EQ(computeOccupancy(model, {256, 32, 80000}).blockCount, 2);
  EXPECT_EQ(computeOccupancy(model, {1024, 255, 0}).blockCount, 0);
}

TEST(SourceFolder, FindsAFileByItsTailOrUniqueNameAndStaysInside) {
  const TemporaryDirectory directory;
  const std::string nested = directory.writeFile("root/project/src/k.cu", "text");
  directory.writeFile("outside.cu", "secret");
  EXPECT_EQ(locateSource("/cluster/project/src/k.cu", {directory.getPath("root")}), nested);
  EXPECT_EQ(locateSource("C:\\build\\k.cu", {directory.getPath("root")}), nested);
  EXPECT_EQ(locateSource("../outside.cu", {directory.getPath("root")}), "");
}

}  // namespace stallscope
