#include "core/analysis/compare/instruction_diff.h"

#include <re2/re2.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "core/analysis/compare/compared_side.h"
#include "core/base/strings.h"
#include "core/profile/accesses/accesses.h"
#include "core/profile/code_profile.h"
#include "core/program/code_location.h"
#include "core/source/line_diff.h"

namespace stallscope {
namespace {

/// Execution counts that differ by less than this share are equal.
constexpr double kExecutionCountTolerance = 0.05;
/// An unchanged hunk is kept if its caused time changes by this share of the longer duration.
constexpr double kMinTimeChangeShare = 0.05;

/// A source line as a file index and a line number, or a loop id and 0.
using AlignmentKey = std::pair<int, int>;
using AlignmentVotes = std::map<std::pair<AlignmentKey, AlignmentKey>, double>;

/// The compared instructions of one launch. The vectors are parallel.
struct DiffInput {
  std::vector<DiffInstruction> instructions;
  std::vector<std::string> opcodes;
  std::vector<std::string> normalizedTexts;
  std::vector<AlignmentKey> loops;
  std::vector<AlignmentKey> lines;
};

SampleColumn getExecutedColumn(const Launch& launch) {
  return launch.samples ? (*launch.samples)[sample_column::kExecuted] : SampleColumn();
}

std::vector<std::uint32_t> selectDiffInstructions(LaunchScope& scope, bool skipsUnexecuted) {
  const SampleColumn executed = getExecutedColumn(scope.getLaunch());
  std::vector<std::uint32_t> indexes;
  for (std::uint32_t index = 0; index < scope.getCodeProfile().code->instructions.size(); ++index) {
    if (!skipsUnexecuted || executed.getCount(index) > 0) indexes.push_back(index);
  }
  return indexes;
}

DiffInput buildDiffInput(LaunchScope& scope, const std::vector<std::uint32_t>& indexes) {
  const Launch& launch = scope.getLaunch();
  const CodeProfile& profile = scope.getCodeProfile();
  const SampleColumn executed = getExecutedColumn(launch);
  const double totalCaused = std::ranges::fold_left(profile.causedSamples, 0.0, std::plus());
  DiffInput input;
  for (const std::uint32_t index : indexes) {
    const Instruction& instruction = profile.code->instructions[index];
    const Value share =
        totalCaused > 0 ? Value(profile.causedSamples[index] / totalCaused) : Value();
    DiffInstruction entry{makeInstructionLocation(*launch.program, index, false),
                          {executed.isCollected() ? Value(executed.getCount(index)) : Value(),
                           100 * share, launch.durationNs * share}};
    const auto access =
        std::ranges::lower_bound(profile.accesses, index, {}, &Access::instructionIndex);
    if (access != profile.accesses.end() && access->instructionIndex == index)
      entry.access = *access;
    const SourcePosition position = launch.program->rows[index].position;
    input.opcodes.push_back(instruction.isKnown() ? instruction.opcode->name : "?");
    input.normalizedTexts.push_back(normalizeInstructionText(
        entry.location.instruction,
        instruction.getFlow() != Flow::Next || instruction.target != Instruction::kNoTarget));
    input.loops.emplace_back(profile.code->findNonSpinLoopIndex(index) + 1, 0);
    input.lines.emplace_back(position.file, position.line);
    input.instructions.push_back(std::move(entry));
  }
  return input;
}

/// As diffLines(), with every unchanged line.
std::vector<DiffLine> alignAllLines(const std::vector<std::string>& before,
                                    const std::vector<std::string>& after) {
  if (before != after)
    return diffLines(before, after, static_cast<std::uint32_t>(before.size() + after.size()));
  std::vector<DiffLine> lines;
  lines.reserve(before.size());
  for (int index = 0; index < std::ssize(before); ++index) lines.push_back({index, index});
  return lines;
}

/// The lines of `input` by their embedded source text.
std::map<std::string_view, std::vector<AlignmentKey>> groupLinesByText(const DiffInput& input,
                                                                       const Program& program) {
  std::map<std::string_view, std::vector<AlignmentKey>> groups;
  std::map<int, std::vector<std::string_view>> textsByFile;
  for (const auto& [file, line] : std::set(input.lines.begin(), input.lines.end())) {
    if (file < 0 || !program.files[file].text) continue;
    const auto [texts, isNew] = textsByFile.try_emplace(file);
    if (isNew) texts->second = splitLines(*program.files[file].text);
    if (line >= 1 && line <= std::ssize(texts->second))
      groups[trimWhitespace(texts->second[line - 1])].emplace_back(file, line);
  }
  return groups;
}

/// Maps the keys of the later launch to those of the earlier one, one to one, most votes first.
std::map<AlignmentKey, AlignmentKey> matchKeysByVotes(const AlignmentVotes& votes) {
  std::vector<std::pair<std::pair<AlignmentKey, AlignmentKey>, double>> ranked(votes.begin(),
                                                                               votes.end());
  std::ranges::stable_sort(ranked, std::ranges::greater(),
                           [](const auto& entry) { return entry.second; });
  std::map<AlignmentKey, AlignmentKey> matches;
  std::set<AlignmentKey> matchedBefore;
  for (const auto& entry : ranked) {
    const auto& [before, after] = entry.first;
    if (!matches.contains(after) && matchedBefore.insert(before).second) matches[after] = before;
  }
  return matches;
}

/// Indexes into the two inputs.
using HunkMembers = std::array<std::vector<int>, 2>;

/// Line numbers and loop ids shift between versions. Two lines correspond if their source text is
/// equal, else, as two loops do, if a diff of all opcodes pairs the most instructions between them.
std::vector<HunkMembers> groupByLoopAndLine(const DiffInput& before, const Program& beforeProgram,
                                            const DiffInput& after, const Program& afterProgram) {
  constexpr double kCertainVotes = 1e9;
  AlignmentVotes loopVotes{{{{0, 0}, {0, 0}}, kCertainVotes}};
  AlignmentVotes lineVotes;
  for (const auto [oldIndex, newIndex] : alignAllLines(before.opcodes, after.opcodes)) {
    if (oldIndex < 0 || newIndex < 0) continue;
    const double votes = before.instructions[oldIndex].access ? 4 : 1;
    loopVotes[{before.loops[oldIndex], after.loops[newIndex]}] += votes;
    lineVotes[{before.lines[oldIndex], after.lines[newIndex]}] += votes;
  }
  const auto beforeLines = groupLinesByText(before, beforeProgram);
  for (const auto& [text, lines] : groupLinesByText(after, afterProgram)) {
    const auto found = beforeLines.find(text);
    if (found == beforeLines.end() || found->second.size() != lines.size()) continue;
    for (std::size_t index = 0; index < lines.size(); ++index)
      lineVotes[{found->second[index], lines[index]}] += kCertainVotes;
  }
  const auto loopMatches = matchKeysByVotes(loopVotes);
  const auto lineMatches = matchKeysByVotes(lineVotes);
  const bool usesLines = beforeProgram.hasLines() && afterProgram.hasLines();

  std::vector<HunkMembers> hunks;
  std::map<std::tuple<bool, AlignmentKey, AlignmentKey>, std::size_t> indexByKey;
  const auto addMember = [&](int side, int index, bool isMatched, AlignmentKey loop,
                             AlignmentKey line) {
    const auto [entry, isNew] =
        indexByKey.try_emplace({isMatched, loop, usesLines ? line : AlignmentKey()}, hunks.size());
    if (isNew) hunks.emplace_back();
    hunks[entry->second][side].push_back(index);
  };
  for (int index = 0; index < std::ssize(before.lines); ++index)
    addMember(0, index, true, before.loops[index], before.lines[index]);
  for (int index = 0; index < std::ssize(after.lines); ++index) {
    const auto loop = loopMatches.find(after.loops[index]);
    const auto line = lineMatches.find(after.lines[index]);
    if (loop == loopMatches.end() || (usesLines && line == lineMatches.end())) {
      addMember(1, index, false, after.loops[index], after.lines[index]);
    } else {
      addMember(1, index, true, loop->second, usesLines ? line->second : AlignmentKey());
    }
  }
  return hunks;
}

InstructionChange classifyEqualInstructions(const DiffInstruction& before,
                                            const DiffInstruction& after) {
  if (before.access && after.access) {
    const Access& a = *before.access;
    const Access& b = *after.access;
    const bool arePatternsKnown =
        a.pattern != AccessPattern::Unknown && b.pattern != AccessPattern::Unknown;
    if ((arePatternsKnown && a.pattern != b.pattern) ||
        (a.measured.isNumber() == b.measured.isNumber() &&
         differsBy(a.getCost(), b.getCost(), kAccessTolerance)))
      return InstructionChange::Access;
  }
  return differsBy(before.measurement.executed, after.measurement.executed,
                   kExecutionCountTolerance)
             ? InstructionChange::Executions
             : InstructionChange::None;
}

std::vector<InstructionDiffRow> buildHunkRows(const DiffInput& before, const DiffInput& after,
                                              const HunkMembers& members) {
  std::array<std::vector<std::string>, 2> texts;
  for (const int index : members[0]) texts[0].push_back(before.normalizedTexts[index]);
  for (const int index : members[1]) texts[1].push_back(after.normalizedTexts[index]);
  std::vector<InstructionDiffRow> rows;
  // The rows since the last unchanged one that have no counterpart yet, by opcode.
  std::multimap<std::string_view, std::size_t> removedRows;
  for (const auto [oldIndex, newIndex] : alignAllLines(texts[0], texts[1])) {
    if (newIndex < 0) {
      removedRows.emplace(before.opcodes[members[0][oldIndex]], rows.size());
      rows.push_back({InstructionChange::Removed, before.instructions[members[0][oldIndex]]});
      continue;
    }
    const DiffInstruction& current = after.instructions[members[1][newIndex]];
    const std::string_view opcode = after.opcodes[members[1][newIndex]];
    if (oldIndex >= 0) {
      const DiffInstruction& old = before.instructions[members[0][oldIndex]];
      rows.push_back({classifyEqualInstructions(old, current), old, current});
      removedRows.clear();
    } else if (const auto removed = removedRows.lower_bound(opcode);
               removed != removedRows.end() && removed->first == opcode) {
      rows[removed->second].change = InstructionChange::Replaced;
      rows[removed->second].after = current;
      removedRows.erase(removed);
    } else {
      rows.push_back({InstructionChange::Added, {}, current});
    }
  }
  return rows;
}

std::optional<DiffHunkSide> summarizeHunkSide(LaunchScope& scope, const DiffInput& input,
                                              const std::vector<int>& members) {
  if (members.empty()) return {};
  DiffHunkSide side{input.instructions[members.front()].location,
                    input.loops[members.front()].first,
                    {},
                    {0.0, 0.0, 0.0}};
  if (side.loopId > 0) {
    side.loopLocation = scope.getLaunch().program->getCodeLocation(
        scope.getCodeProfile().code->nest.loops[side.loopId - 1].lastInstruction, false);
  }
  DiffMeasurement& sum = side.measurement;
  for (const int index : members) {
    const DiffMeasurement& part = input.instructions[index].measurement;
    sum = {sum.executed + part.executed, sum.causedPct + part.causedPct,
           sum.causedNs + part.causedNs};
  }
  return side;
}

bool hasChangedRow(const InstructionDiffHunk& hunk) {
  return std::ranges::any_of(hunk.rows, [](const InstructionDiffRow& row) {
    return row.change != InstructionChange::None;
  });
}

/// Compares by caused time; where that is not collected, by its share, then by executions.
std::array<double, 3> computeHunkRank(const InstructionDiffHunk& hunk) {
  const auto computeChange = [&](Value DiffMeasurement::* member) {
    const Value before = hunk.before ? hunk.before->measurement.*member : Value(0.0);
    const Value after = hunk.after ? hunk.after->measurement.*member : Value(0.0);
    return std::abs((after - before).getNumberOr(0));
  };
  return {computeChange(&DiffMeasurement::causedNs), computeChange(&DiffMeasurement::causedPct),
          computeChange(&DiffMeasurement::executed)};
}

}  // namespace

std::string_view getInstructionChangeId(InstructionChange change) {
  constexpr std::array<std::string_view, 6> kIds = {"none",     "executions", "access",
                                                    "replaced", "added",      "removed"};
  return kIds.at(static_cast<std::size_t>(change));
}

std::string normalizeInstructionText(std::string text, bool isBranch) {
  static const RE2 kRegister(R"(\b(U?[RP]|B|[vsa])\d+\b|\b([vsa])(\[)\d+:\d+\]|\.reuse\b|\n)");
  static const RE2 kBranchTarget(R"(\s(-?0x[0-9a-f]+|-?\d+|`\(.*\))\s*;?$)");
  RE2::GlobalReplace(&text, kRegister, R"(\1\2\3)");
  if (isBranch) RE2::Replace(&text, kBranchTarget, "");
  return text;
}

InstructionDiff computeInstructionDiff(LaunchScope& before, LaunchScope& after) {
  for (LaunchScope* scope : {&before, &after}) {
    if (!scope->getLaunch().program || !scope->getCodeProfile().hasInstructions() ||
        scope->getCodeProfile().code->isExcerpt)
      return {};
  }
  const Program& beforeProgram = *before.getLaunch().program;
  const Program& afterProgram = *after.getLaunch().program;
  if (beforeProgram.instructionSet != afterProgram.instructionSet) return {};
  const bool skipsUnexecuted = getExecutedColumn(before.getLaunch()).computeTotal() > 0 &&
                               getExecutedColumn(after.getLaunch()).computeTotal() > 0;
  const std::vector<std::uint32_t> beforeIndexes = selectDiffInstructions(before, skipsUnexecuted);
  const std::vector<std::uint32_t> afterIndexes = selectDiffInstructions(after, skipsUnexecuted);
  // A diff takes time proportional to the product of the counts in the worst case.
  if (std::max(beforeIndexes.size(), afterIndexes.size()) > kMaxDiffInstructions)
    return {InstructionDiffStatus::TooLong};
  const DiffInput old = buildDiffInput(before, beforeIndexes);
  const DiffInput current = buildDiffInput(after, afterIndexes);
  InstructionDiff diff{InstructionDiffStatus::Compared};
  for (const HunkMembers& members : groupByLoopAndLine(old, beforeProgram, current, afterProgram)) {
    diff.hunks.push_back({summarizeHunkSide(before, old, members[0]),
                          summarizeHunkSide(after, current, members[1]),
                          buildHunkRows(old, current, members)});
  }
  // Unchanged instructions can gain or lose the most time, as when they wait in the same queue.
  const Value minTimeChangeNs =
      kMinTimeChangeShare * std::max(before.getLaunch().durationNs.getNumberOr(0),
                                     after.getLaunch().durationNs.getNumberOr(0));
  const bool hasAnyChange = std::ranges::any_of(diff.hunks, hasChangedRow);
  std::erase_if(diff.hunks, [&](const InstructionDiffHunk& hunk) {
    return !hasChangedRow(hunk) && !(hasAnyChange && computeHunkRank(hunk)[0] > minTimeChangeNs);
  });
  std::ranges::stable_sort(diff.hunks, std::ranges::greater(), computeHunkRank);
  // The diff leads with a change of the code.
  if (const auto first = std::ranges::find_if(diff.hunks, hasChangedRow); first != diff.hunks.end())
    std::rotate(diff.hunks.begin(), first, first + 1);
  return diff;
}

}  // namespace stallscope
