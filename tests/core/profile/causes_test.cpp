#include "core/analysis/launch/analysis.h"
#include "core/base/errors.h"
#include "core/presentation/wording/access_wording.h"
#include "core/profile/listing/code_listing.h"
#include "core/profile/listing/listing_navigation.h"
#include "tests/support/measured_code.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

/// Instruction index, samples and kind of each cause of 100 samples at `instructionIndex`.
std::vector<std::tuple<std::size_t, double, WaitKind>> traceWaitCauses(MeasuredCode code,
                                                                       std::size_t instructionIndex,
                                                                       const std::string& reason) {
  code.setSample("stall." + reason, instructionIndex, 100);
  std::vector<std::tuple<std::size_t, double, WaitKind>> causes;
  for (const CauseLink& link : code.buildListing().links)
    causes.emplace_back(link.cause, link.samples, link.kind);
  return causes;
}

auto isOnlyCause(std::size_t instructionIndex, WaitKind kind = WaitKind::Plain) {
  return ElementsAre(FieldsAre(instructionIndex, 100, kind));
}

TEST(Causes, OfAScoreboardWaitIsTheLoadThatHoldsIt) {
  const MeasuredCode code = MeasuredCode::loadKernel("nested");
  EXPECT_THAT(traceWaitCauses(code, code.findInstruction("FMUL"), "long_scoreboard"),
              isOnlyCause(code.findInstruction("LDG")));
}

TEST(Causes, AreNotSearchedWhereTheScoreboardIsFree) {
  MeasuredCode measured = MeasuredCode::loadKernel("nested");
  const MachineCode code = decodeMachineCode(measured.getProgram());
  const std::size_t load = measured.findInstruction("LDG");
  const std::uint8_t scoreboardMask = code.instructions[load].scoreboards.writeMask;
  EXPECT_NE(code.heldBefore[measured.findInstruction("FMUL")] & scoreboardMask, 0);
  EXPECT_EQ(code.heldBefore[load] & scoreboardMask, 0);
}

TEST(Causes, OfADrainIsTheStoreBeforeTheExit) {
  const MeasuredCode code = MeasuredCode::loadKernel("nested");
  EXPECT_THAT(traceWaitCauses(code, code.findInstruction("EXIT") + 1, "drain"),
              isOnlyCause(code.findInstruction("STG")));
}

TEST(Causes, OfAFixedWaitIsTheInstructionBeforeAndOfAThrottleItself) {
  const MeasuredCode code = MeasuredCode::loadKernel("nested");
  const std::size_t load = code.findInstruction("LDG");
  EXPECT_THAT(traceWaitCauses(code, load, "wait"), isOnlyCause(load - 1));
  EXPECT_THAT(traceWaitCauses(code, load, "lg_throttle"), isOnlyCause(load));
}

TEST(Causes, OfACountedWaitAreTheCopiesOfTheOlderGroup) {
  const MeasuredCode code = MeasuredCode::loadKernel("pipeline");
  EXPECT_THAT(traceWaitCauses(code, code.findInstruction("DEPBAR.LE") + 1, "long_scoreboard"),
              isOnlyCause(code.findInstruction("LDGSTS"), WaitKind::AsyncCopy));
}

TEST(Causes, NameWaitsForWgmmaAndOnAnMbarrier) {
  const MeasuredCode code = MeasuredCode::loadKernel("warpgroup");
  EXPECT_THAT(traceWaitCauses(code, code.findInstruction("WARPGROUP.DEPBAR") + 1, "barrier"),
              isOnlyCause(code.findInstruction("HGMMA"), WaitKind::Wgmma));
  EXPECT_THAT(traceWaitCauses(code, code.findInstruction("BRA"), "long_scoreboard"),
              isOnlyCause(code.findInstruction("SYNCS"), WaitKind::Mbarrier));
}

TEST(Causes, SplitAWaitByTrafficAndExcludeUnexecutedCode) {
  MeasuredCode code = MeasuredCode::parseInstructions(
      {"LDG.E R0, [R8.64]", "@P0 BRA 0x30", "LDG.E R1, [R8.64]", "LDG.E R2, [R8.64]",
       "LDS R3, [R8]", "IADD3 R0, R0, R1, R2", "EXIT"});
  code.setSamples(sample_column::kExecuted, {10, 10, 0, 10, 10, 10, 10});
  code.setSamples(sample_column::kGlobalSectors, {40, 0, 0, 120});
  EXPECT_THAT(traceWaitCauses(code, 5, "long_scoreboard"),
              ElementsAre(FieldsAre(0, 25, WaitKind::Plain), FieldsAre(3, 75, WaitKind::Plain)));
}

TEST(Causes, AreFoundAcrossACallAndItsReturn) {
  const MeasuredCode code =
      MeasuredCode::parseInstructions({"LDG.E R0, [R8.64]", "CALL.REL.NOINC 0x40", "MOV R2, R1",
                                       "EXIT", "MUFU.RCP R1, R0", "RET.REL.NODEC R20 0x0"});
  EXPECT_THAT(traceWaitCauses(code, 4, "long_scoreboard"), isOnlyCause(0));
  EXPECT_THAT(traceWaitCauses(code, 2, "short_scoreboard"), isOnlyCause(4));
}

TEST(Causes, AreNotAttributedToAnUnknownWord) {
  MeasuredCode code = MeasuredCode::loadKernel("nested");
  const std::size_t load = code.findInstruction("LDG");
  code.setSample("stall.long_scoreboard", code.findInstruction("FMUL"), 100);
  code.getProgram().functions[0].code.replace(16 * load, 2, "\xff\x7f");
  const CodeListing listing = code.buildListing();
  EXPECT_THAT(collectListingNoticeCodes(listing),
              ElementsAre("unknown_instructions", "untraced_samples"));
  EXPECT_THAT(listing.rows[load].text, testing::MatchesRegex("0x[0-9a-f]{32}"));
  EXPECT_FALSE(listing.rows[load].liveRegisters.isNumber());
  EXPECT_EQ(listing.reasons.at(0).untracedSamples, 100);
}

TEST(Causes, AreNotAttributedToAnOpcodeWithMismatchedCounts) {
  MeasuredCode code = MeasuredCode::loadKernel("nested");
  code.setSample(sample_column::kExecuted, code.findInstruction("LDG"), 7);
  code.setSample("stall.long_scoreboard", code.findInstruction("FMUL"), 100);
  const auto buildListingWithOpcode = [&](const std::string& opcode) {
    Launch launch = code.makeLaunch();
    launch.metrics.set("sass__inst_executed_per_opcode", 7);
    launch.metrics.setInstances(internMetricName("sass__inst_executed_per_opcode"),
                                {{0, opcode, 7}});
    return buildCodeListing(launch, *getBuiltinConfig());
  };
  EXPECT_THAT(buildListingWithOpcode("LDG").notices, testing::IsEmpty());
  EXPECT_THAT(collectListingNoticeCodes(buildListingWithOpcode("LDS")),
              ElementsAre("opcode_counts_differ", "untraced_samples"));
  EXPECT_EQ(buildListingWithOpcode("LDS").reasons.at(0).untracedSamples, 100);
}

TEST(Causes, StayUntracedOnAnUnknownArchitecture) {
  MeasuredCode code = MeasuredCode::loadKernel("nested");
  code.getProgram().architecture = 61;
  code.setSample("stall.long_scoreboard", 3, 100);
  const CodeListing listing = code.buildListing();
  EXPECT_THAT(collectListingNoticeCodes(listing), ElementsAre("unknown_architecture"));
  EXPECT_EQ(listing.rows.at(3).text, "");
  EXPECT_EQ(listing.reasons.at(0).untracedSamples, 100);
}

TEST(Causes, NameAnArrivalAsAWaitOnAnMbarrier) {
  const MeasuredCode code = MeasuredCode::parseInstructions(
      {"SYNCS.ARRIVE.TRANS64.A1T0 R2, [UR4], RZ", "MOV R5, R2", "EXIT"});
  EXPECT_THAT(traceWaitCauses(code, 1, "long_scoreboard"), isOnlyCause(0, WaitKind::Mbarrier));
}

TEST(Causes, OfAWaitingNopInAnExportIsTheLastSlowInstruction) {
  const MeasuredCode code = MeasuredCode::parseInstructions(
      {"LDS R1, [R8]", "LDTM.x32 R4, tmem[UR4]", "MOV R2, R3", "NOP", "EXIT"});
  EXPECT_THAT(traceWaitCauses(code, 3, "short_scoreboard"), isOnlyCause(1));
}

TEST(Causes, StayUntracedOnceTheStepBudgetIsExhausted) {
  constexpr std::size_t kInstructionCount = 1200;
  MeasuredCode code =
      MeasuredCode::parseInstructions(std::vector<std::string>(kInstructionCount, "MOV R1, R2"));
  code.setSamples("stall.membar", std::vector<double>(kInstructionCount, 1));
  EXPECT_THAT(traceWaitCauses(code, kInstructionCount - 1, "wait"), testing::IsEmpty());
}

TEST(Causes, RankTheHottestLines) {
  MeasuredCode code = MeasuredCode::loadKernel("warpgroup");
  code.setSample("stall.barrier", code.findInstruction("WARPGROUP.DEPBAR") + 1, 100);
  const Launch launch = code.makeLaunch();
  const SourceLines source =
      analyzeLaunch(makeInMemoryReport("synthetic", "ncu-rep", {launch}), launch, Config())
          .source.value_or(SourceLines());
  const LineSamples& hottest = source.lines.at(source.hottestLineIndexes.at(0));
  EXPECT_THAT(hottest.location.instruction, testing::HasSubstr("HGMMA"));
  EXPECT_EQ(hottest.causedSamples, 100);
  EXPECT_EQ(hottest.dominantCauseLabel, "waits for wgmma");
  EXPECT_FALSE(hottest.isMeasured());
  EXPECT_EQ(source.lines.front().waitKinds.at(0), WaitKind::Wgmma);
}

TEST(Listing, HasNoCountForCodeOutsideTheReport) {
  Program program = MeasuredCode::loadKernel("nested").getProgram();
  const std::size_t externalIndex = program.rows.size();
  program.rows.push_back({static_cast<std::uint32_t>(program.functions.size()), 0});
  program.functions.push_back({.address = 1U << 20, .firstRow = externalIndex, .rowCount = 1});
  MeasuredCode code(program);
  code.setSample(sample_column::kExecuted, 0, 1);
  code.setSample("stall.wait", externalIndex, 5);
  const CodeListing listing = code.buildListing();
  EXPECT_FALSE(listing.rows.back().executed.isNumber());
  EXPECT_EQ(formatFunctionLabel(listing.functions.back()), "Code outside the report");
  EXPECT_THAT(collectListingNoticeCodes(listing),
              ElementsAre("code_outside_report", "untraced_samples"));
}

TEST(Listing, ReportsCorruptCode) {
  MeasuredCode code = MeasuredCode::loadKernel("nested");
  code.getProgram().functions[0].code += "half";
  EXPECT_THAT(collectListingNoticeCodes(code.buildListing()), ElementsAre("damaged_code"));
  const int architecture = std::exchange(code.getProgram().architecture, 0);
  EXPECT_THAT(collectListingNoticeCodes(code.buildListing()), ElementsAre("unknown_architecture"));
  const MeasuredCode empty(Program{.architecture = architecture, .functions = {{.name = "k"}}});
  EXPECT_THAT(collectListingNoticeCodes(empty.buildListing()), ElementsAre("damaged_code"));
}

TEST(Listing, NamesTheFunctionOfACallAndOfACause) {
  MeasuredCode code =
      MeasuredCode::parseInstructions({"CALL.ABS.NOINC 0x0", "EXIT", "RET.ABS.NODEC R20 0x0"});
  code.getProgram().functions = {{.name = "outer", .rowCount = 2, .callees = {{0, 1}}},
                                 {.name = "inner", .address = 256, .firstRow = 2, .rowCount = 1}};
  code.getProgram().rows[2] = {1, 0};
  const CodeListing listing = code.buildListing();
  EXPECT_EQ(formatTextWithCallee(listing, listing.rows[0]), "CALL.ABS.NOINC 0x0 → inner");
  EXPECT_EQ(formatAddressLabel(listing, listing.rows[2], listing.rows[1]), "0x0 in inner");
  EXPECT_EQ(formatAddressLabel(listing, listing.rows[1], listing.rows[0]), "0x10");
}

TEST(Listing, MarksAnAccessThatWasNotMeasured) {
  Access access{.pattern = AccessPattern::Contiguous, .predicted = 4.0, .ideal = 4.0};
  EXPECT_EQ(formatAccessSummary(access), "predicted contiguous: 4 sectors");
  access.measured = 4.0;
  EXPECT_EQ(formatAccessSummary(access), "contiguous: 4 sectors");
}

TEST(Listing, KeepsNoProgramAlive) {
  Launch launch = MeasuredCode::loadKernel("nested").makeLaunch();
  EXPECT_FALSE(buildCodeListing(launch, *getBuiltinConfig()).accesses.empty());
  const std::weak_ptr<const Program> program = std::exchange(launch.program, nullptr);
  EXPECT_TRUE(program.expired());
}

TEST(Listing, AndAnAnalysisEndWhenTheyAreStopped) {
  const Launch launch = MeasuredCode::loadKernel("nested").makeLaunch();
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(buildCodeListing(launch, Config(), stop.get_token()), Cancelled);
  EXPECT_THROW(analyzeLaunch(Report(), launch, Config(), {.stop = stop.get_token()}), Cancelled);
}

TEST(Causes, AreTreeChildrenOfTheirLoopAndParentsOfWaiters) {
  MeasuredCode code = MeasuredCode::loadKernel("nested");
  code.setSample("stall.long_scoreboard", code.findInstruction("FMUL"), 100);
  const Launch launch = code.makeLaunch();
  const Analysis analysis =
      analyzeLaunch(makeInMemoryReport("synthetic", "ncu-rep", {launch}), launch, Config());
  const TreeNode& loop = findNode(analysis.tree.value(), "stall.long_scoreboard")->children.back();
  EXPECT_THAT(loop.id, testing::StartsWith("loop."));
  EXPECT_THAT(loop.children.at(0).label, testing::StartsWith("LDG.E"));
  EXPECT_THAT(loop.children.at(0).children.at(0).label, testing::StartsWith("Stalled at FMUL"));
  EXPECT_EQ(analysis.hotLoop.value().percent, 100);
}

}  // namespace
}  // namespace stallscope
