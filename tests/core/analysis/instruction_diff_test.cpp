#include <gmock/gmock.h>

#include "core/analysis/compare/instruction_diff.h"
#include "core/export/text/text_page.h"
#include "core/presentation/content/instruction_diff_content.h"
#include "core/presentation/wording/access_wording.h"
#include "tests/support/measured_code.h"

namespace stallscope {
namespace {

using LineAndInstruction = std::pair<int, std::string>;

/// A launch of 1 µs in which each instruction executes 10 times and has one sample.
Launch makeDiffLaunch(const std::vector<LineAndInstruction>& instructions) {
  std::vector<std::string> texts;
  texts.reserve(instructions.size());
  for (const LineAndInstruction& instruction : instructions) texts.push_back(instruction.second);
  MeasuredCode code = MeasuredCode::parseInstructions(texts);
  code.getProgram().files = {{"k.cu"}};
  for (std::size_t index = 0; index < texts.size(); ++index)
    code.getProgram().rows[index].position = {0, instructions[index].first};
  code.setSamples("executed", std::vector(texts.size(), 10.0));
  code.setSamples("stall.selected", std::vector(texts.size(), 1.0));
  Launch launch = code.makeLaunch();
  launch.durationNs = 1000.0;
  return launch;
}

InstructionDiff diffTestLaunches(const Launch& before, const Launch& after) {
  const ConfigPtr config = getBuiltinConfig();
  LaunchScope beforeScope(before, *config);
  LaunchScope afterScope(after, *config);
  return computeInstructionDiff(beforeScope, afterScope);
}

TEST(InstructionDiff, NormalizationKeepsOperandsOtherThanRegisterNumbers) {
  EXPECT_EQ(normalizeInstructionText("@!P1 LDG.E R18, desc[UR4][R28.64+0x4]", false),
            "@!P LDG.E R, desc[UR][R.64+0x4]");
  EXPECT_EQ(normalizeInstructionText("FFMA R1, R2.reuse, RZ, 0x10", false), "FFMA R, R, RZ, 0x10");
  EXPECT_EQ(normalizeInstructionText("@P0 BRA 0x1d0", true), "@P BRA");
  EXPECT_EQ(normalizeInstructionText("global_load_dwordx4 v[2:5], v1, s[4:5]", false),
            "global_load_dwordx4 v[, v, s[");
}

TEST(InstructionDiff, RegistersLineNumbersAndSchedulingAreNoChange) {
  const InstructionDiff diff = diffTestLaunches(makeDiffLaunch({{1, "LDG.E R2, [R4.64]"},
                                                                {1, "MOV R9, R3"},
                                                                {2, "FADD R3, R1, R1"},
                                                                {2, "FMUL R3, R3, R3"},
                                                                {3, "EXIT"}}),
                                                makeDiffLaunch({{11, "LDG.E R6, [R8.64]"},
                                                                {12, "FADD R7, R1, R1"},
                                                                {11, "MOV R0, R7"},
                                                                {12, "FMUL R7, R7, R7"},
                                                                {13, "EXIT"}}));
  EXPECT_EQ(diff.status, InstructionDiffStatus::Compared);
  EXPECT_EQ(diff.hunks.size(), 0);
}

TEST(InstructionDiff, VectorizedLoadsFormOneHunkWithBothSidesMeasured) {
  const InstructionDiff diff = diffTestLaunches(
      makeDiffLaunch({{1, "LDG.E R2, [R4.64]"},
                      {1, "LDG.E R3, [R4.64+0x4]"},
                      {2, "FADD R3, R2, R3"},
                      {3, "EXIT"}}),
      makeDiffLaunch({{5, "LDG.E.64 R2, [R4.64]"}, {6, "FADD R3, R2, R3"}, {7, "EXIT"}}));
  ASSERT_EQ(diff.hunks.size(), 3);  // The unchanged lines go from 250 to 333 ns.
  const InstructionDiffHunk& hunk = diff.hunks[0];
  const DiffHunkSide before = hunk.before.value_or(DiffHunkSide());
  const DiffHunkSide after = hunk.after.value_or(DiffHunkSide());
  EXPECT_EQ(before.location.line, 1);
  EXPECT_EQ(after.location.line, 5);
  EXPECT_EQ(before.measurement.executed.getNumber(), 20);
  EXPECT_EQ(after.measurement.executed.getNumber(), 10);
  EXPECT_DOUBLE_EQ(before.measurement.causedNs.getNumber(), 500);
  ASSERT_EQ(hunk.rows.size(), 2);
  EXPECT_EQ(hunk.rows[0].change, InstructionChange::Replaced);
  EXPECT_EQ(hunk.rows[1].change, InstructionChange::Removed);
  const std::unique_ptr<DocumentPage> page = makeTextPage();
  addInstructionDiff(*page, diff);
  EXPECT_THAT(
      page->finish(),
      testing::ContainsRegex("! +LDG.E R2, .R4.64. +10 +250 ns +LDG.E.64 R2, .R4.64. +10 +333 ns"));
}

TEST(InstructionDiff, UnchangedLineWithALargeTimeChangeFollowsTheChangedOne) {
  const Launch before = makeDiffLaunch({{1, "FADD R3, R2, R3"}, {2, "MOV R1, R2"}, {2, "EXIT"}});
  Launch after = makeDiffLaunch({{1, "FADD.FTZ R3, R2, R3"}, {2, "MOV R1, R2"}, {2, "EXIT"}});
  EXPECT_EQ(diffTestLaunches(before, after).hunks.size(), 1);
  after.durationNs = 500.0;
  const InstructionDiff diff = diffTestLaunches(before, after);
  ASSERT_EQ(diff.hunks.size(), 2);
  EXPECT_EQ(diff.hunks[0].rows.at(0).change, InstructionChange::Replaced);
}

TEST(InstructionDiff, AccessChangeLeadsWithTheMeasuredCosts) {
  EXPECT_EQ(formatAccessChange({.pattern = AccessPattern::Strided, .measured = 32.0},
                               {.pattern = AccessPattern::Contiguous, .measured = 4.0}),
            "32 → 4 sectors · strided → contiguous");
}

TEST(InstructionDiff, LaunchWithoutCodeIsNotCollected) {
  EXPECT_EQ(diffTestLaunches(makeDiffLaunch({{1, "EXIT"}}), {}).status,
            InstructionDiffStatus::NotCollected);
}

TEST(InstructionDiff, RealConvolutionLeadsToTheLoadsThatBecameCoalesced) {
  SKIP_WITHOUT_REAL_DATA();
  const InstructionDiff diff = diffTestLaunches(
      readReport(getDataPath("nvidia/conv2d/a100-naive.ncu-rep"))->loadLaunch(0),
      readReport(getDataPath("nvidia/conv2d/a100-variant1.ncu-rep"))->loadLaunch(0));
  const InstructionDiffHunk& first = diff.hunks.at(0);
  EXPECT_EQ(first.before.value_or(DiffHunkSide()).location.line, 44);
  EXPECT_EQ(first.after.value_or(DiffHunkSide()).location.line, 124);
  EXPECT_EQ(std::ranges::count(first.rows, InstructionChange::Access, &InstructionDiffRow::change),
            11);
}

}  // namespace

}  // namespace stallscope
