#include "core/presentation/content/code_content.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/presentation/wording/access_wording.h"
#include "core/profile/listing/listing_navigation.h"
#include "core/program/code_location.h"

namespace stallscope {
namespace {

/// Stalls below this fraction of the samples get no cause, to reduce noise in the listing.
constexpr double kMinExplainedShare = 0.005;

std::string formatOffsetCell(std::uint64_t offset) { return fmt::format("{:#x}", offset); }
std::string formatLineCell(const std::string& file, int line) {
  return file.empty() ? "" : fmt::format("{}:{}", getBaseName(file), line);
}

std::string formatShareCell(Value percent) { return percent > 0 ? formatPercent(percent) : ""; }
std::string formatCountCell(Value count) { return count.isNumber() ? formatNumber(count) : ""; }

void addLoopGrid(DocumentPage& page, const CodeListing& listing) {
  if (listing.loops.empty()) return;
  TextGrid grid{{i18n("Loop"), i18n("Line"), i18n("Parent"), i18n("From"), i18n("To"),
                 i18n("Iterations"), i18n("Samples")},
                "rlrrrrr"};
  for (const ListedLoop& loop : listing.loops) {
    grid.rows.push_back({std::to_string(loop.id),
                         formatLineCell(loop.location.file, loop.location.line),
                         loop.parent < 0 ? "" : std::to_string(loop.parent + 1),
                         formatOffsetCell(listing.rows[loop.firstRow].offset),
                         formatOffsetCell(listing.rows[loop.lastRow].offset),
                         formatCountCell(loop.iterations), formatShareCell(loop.percent)});
  }
  dropEmptyColumns(grid);
  page.addHeading(2, i18n("Loops"));
  page.addGrid(grid);
}

/// Returns, for each instruction, the link with the most samples, or null.
std::vector<const CauseLink*> findDominantCauses(const CodeListing& listing) {
  std::vector<const CauseLink*> causes(listing.rows.size());
  for (const CauseLink& link : listing.links) {
    const CauseLink*& largest = causes[link.waiter];
    if (largest == nullptr || link.samples > largest->samples) largest = &link;
  }
  return causes;
}

std::string formatCauseCell(const CodeListing& listing, const CauseLink* link) {
  if (link == nullptr ||
      !(listing.rows[link->waiter].samples > kMinExplainedShare * listing.totalSamples)) {
    return {};
  }
  std::string label = link->kind == WaitKind::Plain ? listing.reasons[link->reason].label
                                                    : formatWaitKindLabel(link->kind);
  if (link->cause == link->waiter) return label;
  return fmt::format(
      "{} ← {}", label,
      formatAddressLabel(listing, listing.rows[link->cause], listing.rows[link->waiter]));
}

void addFunctionGrid(DocumentPage& page, const CodeListing& listing, std::size_t function,
                     const std::vector<const CauseLink*>& causes) {
  TextGrid grid{{i18n("Offset"), i18n("Loop"), i18n("Caused"), i18n("Waits"), i18n("Executed"),
                 i18n("Avg cycles"), i18n("Live registers"), i18n("Instruction"), i18n("Line"),
                 i18n("Top stall"), i18n("Access")},
                "rrrrrrrclll"};
  for (std::size_t index = listing.functions[function].firstRow;
       index < listing.rows.size() && listing.rows[index].function == function; ++index) {
    const CodeRow& row = listing.rows[index];
    grid.rows.push_back(
        {listing.hasOffsets ? formatOffsetCell(row.offset) : "",
         row.loop < 0 ? "" : std::to_string(row.loop + 1),
         formatShareCell(100 * row.causedSamples / listing.totalSamples),
         formatShareCell(100 * row.samples / listing.totalSamples), formatCountCell(row.executed),
         formatCountCell(row.cycles / row.executed), formatCountCell(row.liveRegisters),
         formatTextWithCallee(listing, row),
         row.position.file < 0
             ? ""
             : formatLineCell(listing.files[row.position.file].path, row.position.line),
         formatCauseCell(listing, causes[index]),
         row.access < 0 ? "" : formatAccessSummary(listing.accesses[row.access])});
    grid.heat.push_back((4 * row.causedSamples / listing.totalSamples).getNumberOr(0));
  }
  if (grid.rows.empty()) return;
  dropEmptyColumns(grid);
  const ListedFunction& listed = listing.functions[function];
  const std::string called =
      listed.name.empty() ? formatFunctionLabel(listed) : i18n("Called function {0}", listed.name);
  page.addHeading(2, function == 0 ? i18n("Instructions") : called);
  page.addGrid(grid);
}

}  // namespace

void addCode(DocumentPage& page, const CodeListing& listing) {
  page.addHeading(1, i18n("Launch {0}: {1}", listing.index, listing.kernel));
  for (const Notice& notice : listing.notices) {
    page.addWarning(notice.code == "no_block_size"
                        ? notice.text.toString() + " " + i18n("Give it with --block.")
                        : notice.text.toString());
  }
  if (listing.maxLiveRegistersRow >= 0) {
    const CodeRow& row = listing.rows[listing.maxLiveRegistersRow];
    const std::string peakSummary =
        i18n("At most {0} registers are live, first at {1}.", formatNumber(row.liveRegisters),
             formatOffsetCell(row.offset));
    page.addParagraph(listing.architecture.empty() ? peakSummary
                                                   : listing.architecture + ". " + peakSummary);
  }
  if (!listing.links.empty()) {
    page.addParagraph(i18n(
        "Waits counts the samples at the stalled instruction. Caused attributes the same samples "
        "to the instructions that it depends on; with several causes, the split is an estimate."));
  }
  if (listing.countsCycles)
    page.addParagraph(i18n("In a thread trace, each stall cycle counts as a sample."));
  addLoopGrid(page, listing);
  const std::vector<const CauseLink*> causes = findDominantCauses(listing);
  for (std::size_t function = 0; function < listing.functions.size(); ++function) {
    addFunctionGrid(page, listing, function, causes);
  }
}

void addHotLoop(DocumentPage& page, const HotLoop& loop) {
  page.addHeading(2, i18n("Hot loop"));
  std::string summary = i18n("{0} has {1} instructions and {2} of the samples.",
                             formatLoopLabel(loop.location, loop.id), loop.instructionCount,
                             formatPercent(loop.percent));
  if (loop.iterations.isNumber()) {
    summary += " " + i18n("Average trip count: {0}.", formatNumber(loop.iterations));
  }
  if (loop.instructions.size() < loop.instructionCount) {
    summary += " " + i18n("These are the {0} hottest.", loop.instructions.size());
  }
  page.addParagraph(summary);
  TextGrid grid{{i18n("Offset"), i18n("Caused"), i18n("Waits"), i18n("Instruction"), i18n("Line")},
                "rrrcl"};
  for (const auto& [location, caused, waiting] : loop.instructions) {
    grid.rows.push_back({formatOffsetCell(location.offset.value_or(0)), formatShareCell(caused),
                         formatShareCell(waiting), location.instruction,
                         formatLineCell(location.file, location.line)});
    grid.heat.push_back(caused / 25);
  }
  dropEmptyColumns(grid);
  page.addGrid(grid);
}

}  // namespace stallscope
