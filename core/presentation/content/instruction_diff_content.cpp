#include "core/presentation/content/instruction_diff_content.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/presentation/wording/access_wording.h"
#include "core/presentation/wording/wording.h"
#include "core/program/code_location.h"

namespace stallscope {
namespace {

TextGrid makeEmptyDiffGrid() {
  return {{"", i18n("Before"), i18n("Executed"), i18n("Caused"), i18n("After"), i18n("Executed"),
           i18n("Caused"), i18n("Access")},
          "ccrrcrrl"};
}

std::string formatCausedTimeCell(const DiffMeasurement& measurement) {
  if (measurement.causedNs.isNumber()) return formatDuration(measurement.causedNs);
  return measurement.causedPct.isNumber() ? formatPercent(measurement.causedPct) : "";
}

void appendDiffCells(std::vector<std::string>& cells, std::string text,
                     const DiffMeasurement& measurement) {
  cells.push_back(std::move(text));
  cells.push_back(measurement.executed.isNumber() ? formatNumber(measurement.executed) : "");
  cells.push_back(formatCausedTimeCell(measurement));
}

std::string formatHunkSideLabel(const std::optional<DiffHunkSide>& side) {
  if (!side) return {};
  return joinSummaryItems({side->location.file.empty() ? "" : formatSourceLabel(side->location),
                           side->loopId > 0 ? formatLoopLabel(side->loopLocation, side->loopId)
                                            : i18n("Outside loops")});
}

std::string formatAccessChangeCell(const InstructionDiffRow& row) {
  if (row.before && row.before->access && row.after && row.after->access)
    return formatAccessChange(*row.before->access, *row.after->access);
  const auto formatSide = [](const std::optional<DiffInstruction>& side) {
    return side && side->access ? formatAccessSummary(*side->access) : "";
  };
  return formatSide(row.before) + formatSide(row.after);
}

/// The indexes of at most `maxRowCount` rows in code order: changed rows first, by caused share.
std::vector<std::size_t> selectHunkRows(const InstructionDiffHunk& hunk, std::size_t maxRowCount) {
  std::vector<std::size_t> indexes(hunk.rows.size());
  for (std::size_t index = 0; index < indexes.size(); ++index) indexes[index] = index;
  std::ranges::stable_sort(indexes, std::ranges::greater(), [&](std::size_t index) {
    const InstructionDiffRow& row = hunk.rows[index];
    return std::pair(row.change != InstructionChange::None,
                     (row.before ? row.before->measurement.causedPct.getNumberOr(0) : 0) +
                         (row.after ? row.after->measurement.causedPct.getNumberOr(0) : 0));
  });
  indexes.resize(std::min(indexes.size(), maxRowCount));
  std::ranges::sort(indexes);
  return indexes;
}

void appendHunkRows(TextGrid& grid, const InstructionDiffHunk& hunk, std::size_t maxRowCount) {
  constexpr std::array<std::string_view, 6> kMarkers = {"", "×", "~", "!", "+", "-"};
  std::vector<std::string> heading{"@@"};
  for (const std::optional<DiffHunkSide>* side : {&hunk.before, &hunk.after}) {
    appendDiffCells(heading, formatHunkSideLabel(*side),
                    side->has_value() ? (*side)->measurement : DiffMeasurement());
  }
  heading.push_back(
      hunk.rows.size() > maxRowCount ? i18n("{0} of {1} rows", maxRowCount, hunk.rows.size()) : "");
  grid.rows.push_back(std::move(heading));
  grid.heat.push_back(1);
  for (const std::size_t index : selectHunkRows(hunk, maxRowCount)) {
    const InstructionDiffRow& row = hunk.rows[index];
    std::vector<std::string> cells{std::string(kMarkers.at(static_cast<std::size_t>(row.change)))};
    for (const std::optional<DiffInstruction>* side : {&row.before, &row.after}) {
      appendDiffCells(cells, side->has_value() ? (*side)->location.instruction : "",
                      side->has_value() ? (*side)->measurement : DiffMeasurement());
    }
    cells.push_back(formatAccessChangeCell(row));
    grid.rows.push_back(std::move(cells));
    grid.heat.push_back(row.change == InstructionChange::None ? 0 : 0.3);
  }
}

TextGrid buildHunksGrid(std::span<const InstructionDiffHunk> hunks, std::size_t maxRowsPerHunk) {
  TextGrid grid = makeEmptyDiffGrid();
  for (const InstructionDiffHunk& hunk : hunks) appendHunkRows(grid, hunk, maxRowsPerHunk);
  dropEmptyColumns(grid);
  return grid;
}

}  // namespace

std::string describeInstructionDiff(const InstructionDiff& diff) {
  if (diff.status == InstructionDiffStatus::NotCollected)
    return i18n(
        "An instruction diff needs the complete machine code of both launches, from one vendor.");
  if (diff.status == InstructionDiffStatus::TooLong)
    return i18n("No diff: a kernel has more than {0} instructions.",
                formatCount(kMaxDiffInstructions));
  if (diff.hunks.empty())
    return i18n("No instruction changed, apart from register numbers and scheduling.");
  return i18n(
      "By source line, largest change in caused time first. + added, - removed, ! replaced, "
      "~ other access pattern, × other execution count.");
}

TextGrid buildInstructionDiffGrid(const InstructionDiff& diff) {
  return buildHunksGrid(diff.hunks, SIZE_MAX);
}

void addInstructionDiff(DocumentPage& page, const InstructionDiff& diff) {
  if (diff.status == InstructionDiffStatus::NotCollected) return;
  page.addHeading(2, i18n("Instruction diff"));
  page.addParagraph(describeInstructionDiff(diff));
  if (diff.hunks.empty()) return;
  const std::size_t hunkCount =
      std::min<std::size_t>(diff.hunks.size(), page.supportsGraphics() ? 20 : 5);
  page.addGrid(
      buildHunksGrid(std::span(diff.hunks).first(hunkCount), page.supportsGraphics() ? 40 : 8));
  if (hunkCount < diff.hunks.size())
    page.addParagraph(i18n("These are {0} of {1}.", hunkCount, diff.hunks.size()));
}

}  // namespace stallscope
