#include <fmt/format.h>

#include <random>

#include "core/program/machine_code.h"
#include "tests/support/measured_code.h"
#include "tests/support/test_seed.h"

namespace stallscope {
namespace {

MeasuredCode makeTwoNestedLoops() {
  return MeasuredCode::parseInstructions(
      {"@P2 BRA 0x50", "NOP", "NOP", "@P0 BRA 0x20", "@P1 BRA 0x10", "EXIT", "BRA 0x60"});
}

TEST(Loops, NestAndCountTheirIterationsForEachEntry) {
  MeasuredCode code = makeTwoNestedLoops();
  code.setSamples(sample_column::kExecuted, {2, 10, 80, 80, 10, 2, 0});
  code.setSamples(sample_column::kSamples, {5, 10, 60, 10, 10, 5, 0});
  const CodeListing listing = code.buildListing();
  ASSERT_EQ(listing.loops.size(), 2) << "the jump behind the exit is no loop";
  const ListedLoop& outer = listing.loops[0];
  const ListedLoop& inner = listing.loops[1];
  EXPECT_EQ(std::tuple(outer.parent, outer.firstRow, outer.lastRow), std::tuple(-1, 1U, 4U));
  EXPECT_EQ(std::tuple(inner.parent, inner.firstRow, inner.lastRow), std::tuple(0, 2U, 3U));
  EXPECT_EQ(outer.iterations.getNumber(), 5);
  EXPECT_EQ(inner.iterations.getNumber(), 8);
  EXPECT_EQ(outer.percent.getNumber(), 90);
  EXPECT_EQ(inner.percent.getNumber(), 70);
}

TEST(Loops, AreEnteredOnlyByTheThreadsThatDoNotSkipThem) {
  MeasuredCode code = makeTwoNestedLoops();
  code.setSamples(sample_column::kThreadsExecuted, {32, 5, 40, 40, 5, 32, 0});
  code.setSamples(sample_column::kThreadsPredicatedOn, {31, 5, 40, 35, 4, 32, 0});
  EXPECT_EQ(code.buildListing().loops.at(0).iterations.getNumber(), 5);
}

TEST(Loops, HaveNoMetricsWithoutMeasurements) {
  const CodeListing listing = MeasuredCode::loadKernel("nested").buildListing();
  ASSERT_FALSE(listing.loops.empty());
  EXPECT_GE(listing.loops.back().parent, 0);
  EXPECT_FALSE(listing.loops.back().iterations.isNumber());
  EXPECT_FALSE(listing.loops.back().samples.isNumber());
}

TEST(Loops, ExcludeAnIrreducibleCycle) {
  EXPECT_THAT(MeasuredCode::parseInstructions({"@P0 BRA 0x20", "NOP", "@P1 BRA 0x10", "EXIT"})
                  .buildListing()
                  .loops,
              testing::IsEmpty());
}

TEST(Loops, MayBeLeftByACallThatNeverReturns) {
  const CodeListing listing =
      MeasuredCode::parseInstructions(
          {"NOP", "NOP", "@P0 CALL.REL.NOINC 0x40", "BRA 0x10", "@P1 BRA 0x0", "EXIT"})
          .buildListing();
  ASSERT_EQ(listing.loops.size(), 2);
  EXPECT_EQ(listing.loops[1].parent, 0);
}

TEST(Loops, ReachThroughAJumpTable) {
  const CodeListing listing =
      MeasuredCode::parseInstructions({"BRX R2 -0x10", "BRA 0x30", "NOP", "@P0 BRA 0x0", "EXIT"})
          .buildListing();
  ASSERT_EQ(listing.loops.size(), 1);
  EXPECT_EQ(listing.rows[2].loop, 0);
}

TEST(ControlFlow, ReportsAnUnresolvedBranch) {
  const CodeListing listing =
      MeasuredCode::parseInstructions({"@P0 BRA 0x9990", "@P0 BRA 0x8", "EXIT"}).buildListing();
  EXPECT_THAT(collectListingNoticeCodes(listing), testing::Contains("wild_branches"));
  EXPECT_EQ(listing.rows[0].target, -1);
}

TEST(ControlFlow, IsFoundOnceForAllLaunchesOfAKernel) {
  const Launch launch = MeasuredCode::loadKernel("nested").makeLaunch();
  EXPECT_EQ(getCachedMachineCode(launch.program), getCachedMachineCode(launch.program));
}

TEST(ControlFlow, OfAnyShapeNestsItsLoopsAndCountsEachSampleOnce) {
  std::mt19937 random(getTestSeed());
  constexpr std::size_t kInstructionCount = 24;
  const std::array kTexts = {
      "@P0 BRA {:#x}",  "BRA {:#x}",       "CALL.REL {:#x}", "RET.REL R2 {:#x}", "@P1 EXIT",
      "LDG.E R1, [R2]", "FADD R2, R1, R1", "BAR.SYNC 0x0",   "BRX R2 0x0",       "WHAT"};
  for (int iteration = 0; iteration < 150; ++iteration) {
    std::vector<std::string> texts;
    while (texts.size() < kInstructionCount) {
      texts.push_back(fmt::format(fmt::runtime(kTexts[random() % kTexts.size()]),
                                  16 * (random() % (kInstructionCount + 1))));
    }
    MeasuredCode code = MeasuredCode::parseInstructions(texts);
    for (const char* column :
         {"executed", "stall.long_scoreboard", "stall.barrier", "stall.wait", "stall.drain"}) {
      for (std::size_t row = 0; row < kInstructionCount; ++row)
        code.setSample(column, row, static_cast<double>(random() % 3));
    }
    const CodeListing listing = code.buildListing();
    double counted = 0;
    for (const CauseLink& link : listing.links) counted += link.samples;
    for (const ListedReason& reason : listing.reasons) counted += reason.untracedSamples;
    ASSERT_NEAR(counted, listing.totalSamples.getNumber(), 1e-9) << iteration;
    for (const ListedLoop& loop : listing.loops) {
      if (loop.parent < 0) continue;
      const ListedLoop& parent = listing.loops[loop.parent];
      ASSERT_TRUE(parent.id < loop.id && parent.firstRow <= loop.firstRow &&
                  loop.lastRow <= parent.lastRow)
          << iteration;
    }
  }
}

std::vector<double> countLiveRegistersInTexts(const std::vector<std::string>& texts) {
  std::vector<double> counts;
  for (const CodeRow& row : MeasuredCode::parseInstructions(texts).buildListing().rows)
    counts.push_back(row.liveRegisters.getNumber());
  return counts;
}

TEST(LiveRegisters, AreLiveFromAWriteToTheLastRead) {
  EXPECT_THAT(countLiveRegistersInTexts({"LDC.64 R2, c[0x0][0x210]", "LDG.E.128 R4, [R2.64]",
                                         "FADD R4, R4, R5", "STG.E [R2.64], R4", "EXIT"}),
              testing::ElementsAre(2, 4, 4, 3, 0));
}

TEST(LiveRegisters, AreLiveAcrossABackEdgeButNotOutsideTheirGuard) {
  EXPECT_THAT(countLiveRegistersInTexts({"MOV R0, RZ", "NOP", "@P0 LDS R1, [R0]",
                                         "@P0 STS [RZ], R1", "@P1 BRA 0x10", "EXIT"}),
              testing::ElementsAre(1, 1, 2, 2, 1, 0));
}

}  // namespace
}  // namespace stallscope
