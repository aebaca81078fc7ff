#include "core/profile/listing/listing_navigation.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/i18n.h"
#include "core/base/strings.h"
#include "core/profile/loops/loop_sums.h"

namespace stallscope {
namespace {

/// As a fraction of a row's largest link.
constexpr double kMinLinkFraction = 0.02;

double getReasonSampleCount(const std::vector<double>& counts, int reason, Value all) {
  if (reason < 0) return all.getNumberOr(0);
  return reason < std::ssize(counts) ? counts[reason] : 0;
}

void updateHottestRow(const CodeHeat& heat, int& best, int row) {
  const auto getRank = [&](int index) {
    return std::pair(heat.rows[index].caused, heat.rows[index].waits);
  };
  if (best < 0 || getRank(row) > getRank(best)) best = row;
}

void addOutline(const CodeListing& listing, CodeHeat& heat) {
  const Value none = heat.samples > 0 ? Value(0) : Value();
  std::vector<OutlineEntry> functions(listing.functions.size(), {.percent = none});
  std::vector<OutlineEntry> loops(listing.loops.size(), {.percent = none});
  for (int row = 0; row < std::ssize(listing.rows); ++row) {
    const auto addRow = [&](OutlineEntry& entry) {
      entry.function = listing.rows[row].function;
      updateHottestRow(heat, entry.hottestRow, row);
    };
    OutlineEntry& function = functions[listing.rows[row].function];
    function.percent = function.percent + heat.rows[row].waits;
    addRow(function);
    for (int loop = listing.rows[row].loop; loop >= 0; loop = listing.loops[loop].parent)
      addRow(loops[loop]);
  }
  std::erase_if(functions, [](const OutlineEntry& entry) { return entry.hottestRow < 0; });
  heat.outline = std::move(functions);
  std::vector<double> waits = sumByLoop(
      loops.size(), listing.rows.size(), [&](std::size_t row) { return listing.rows[row].loop; },
      [&](std::size_t row) { return heat.rows[row].waits; });
  addNestedLoopSums(listing.loops, waits);
  for (int loop = 0; loop < std::ssize(loops); ++loop) {
    loops[loop].percent = none + waits[loop + 1];
    loops[loop].loop = loop;
    loops[loop].depth = listing.loops[loop].depth + 1;
    if (!listing.loops[loop].isSpinLoop) heat.outline.push_back(loops[loop]);
  }
  std::stable_sort(
      heat.outline.begin(), heat.outline.end(),
      [](const OutlineEntry& a, const OutlineEntry& b) { return a.function < b.function; });
}

std::vector<int> findInefficientAccesses(const CodeListing& listing) {
  const auto computeExcess = [&](int row) {
    const Access& access = listing.accesses[listing.rows[row].access];
    return (access.getCost() - access.ideal).getNumberOr(0);
  };
  std::vector<int> rows;
  for (const Access& access : listing.accesses) {
    if (access.getCost() > access.ideal) rows.push_back(static_cast<int>(access.instructionIndex));
  }
  std::stable_sort(rows.begin(), rows.end(),
                   [&](int a, int b) { return computeExcess(a) > computeExcess(b); });
  return rows;
}

bool containsLowercasePattern(std::string_view text, std::string_view lowerCase) {
  return std::search(text.begin(), text.end(), lowerCase.begin(), lowerCase.end(),
                     [](char a, char b) { return toAsciiLower(a) == b; }) != text.end();
}

std::vector<CauseLink> collectRowLinks(const CodeListing& listing, int row, int reason,
                                       std::uint32_t CauseLink::* rowMember,
                                       std::uint32_t CauseLink::* otherMember) {
  std::vector<CauseLink> found;
  std::copy_if(listing.links.begin(), listing.links.end(), std::back_inserter(found),
               [&](const CauseLink& link) {
                 return link.*rowMember == static_cast<std::uint32_t>(row) &&
                        link.waiter != link.cause && (reason < 0 || link.reason == reason);
               });
  const auto hasMoreSamples = [](const CauseLink& a, const CauseLink& b) {
    return a.samples > b.samples;
  };
  std::stable_sort(found.begin(), found.end(), hasMoreSamples);
  // A merged link keeps the reason with the most samples.
  std::vector<CauseLink> merged;
  std::map<std::uint32_t, std::size_t> indexByRow;
  for (const CauseLink& link : found) {
    if (const auto [location, isNew] = indexByRow.try_emplace(link.*otherMember, merged.size());
        isNew) {
      merged.push_back(link);
    } else {
      merged[location->second].samples += link.samples;
    }
  }
  std::stable_sort(merged.begin(), merged.end(), hasMoreSamples);
  const double minSamples = merged.empty() ? 0 : kMinLinkFraction * merged.front().samples;
  std::erase_if(merged, [&](const CauseLink& link) { return link.samples < minSamples; });
  return merged;
}

}  // namespace

CodeHeat computeCodeHeat(const CodeListing& listing, int reason, bool rollUpInlined) {
  CodeHeat heat{reason,
                reason < 0 ? listing.totalSamples.getNumberOr(0) : listing.reasons[reason].samples};
  const double scale = heat.samples > 0 ? 100 / heat.samples : 0;
  heat.rows.reserve(listing.rows.size());
  heat.positions.reserve(listing.rows.size());
  const bool traced = !listing.links.empty();
  for (int index = 0; index < std::ssize(listing.rows); ++index) {
    const CodeRow& row = listing.rows[index];
    const HeatPercentages percentages{
        scale * getReasonSampleCount(row.causedSamplesByReason, reason, row.causedSamples),
        scale * getReasonSampleCount(row.stallSamplesByReason, reason, row.samples)};
    heat.rows.push_back(percentages);
    if ((traced ? percentages.caused : percentages.waits) > 0) heat.hottestRows.push_back(index);
    const SourcePosition position =
        rollUpInlined && !row.inlinedAt.empty() ? row.inlinedAt.back() : row.position;
    heat.positions.push_back(position);
    if (position.file < 0) continue;
    LineHeat& line = heat.lines[{position.file, position.line}];
    line.caused += percentages.caused;
    line.waits += percentages.waits;
    updateHottestRow(heat, line.hottestRow, index);
  }
  std::stable_sort(heat.hottestRows.begin(), heat.hottestRows.end(), [&](int a, int b) {
    return std::pair(heat.rows[a].caused, heat.rows[a].waits) >
           std::pair(heat.rows[b].caused, heat.rows[b].waits);
  });
  if (heat.hottestRows.empty()) heat.hottestRows = findInefficientAccesses(listing);
  addOutline(listing, heat);
  return heat;
}

int findRowAtLocation(const CodeListing& listing, const CodeHeat& heat,
                      const CodeLocation& location) {
  if (location.offset) {
    const auto row =
        std::find_if(listing.rows.begin(), listing.rows.end(), [&](const CodeRow& each) {
          return each.offset == location.offset &&
                 listing.functions[each.function].name == location.function;
        });
    if (row != listing.rows.end()) return static_cast<int>(row - listing.rows.begin());
  }
  for (const auto& [position, line] : heat.lines) {
    if (position.second == location.line && listing.files[position.first].path == location.file)
      return line.hottestRow;
  }
  return -1;
}

int findRow(const CodeListing& listing, std::string_view text, int from, int step) {
  const std::string query = toLowerCase(trimWhitespace(text));
  const auto rowCount = static_cast<int>(listing.rows.size());
  std::map<const Opcode*, bool> descriptionMatches{{nullptr, false}};
  for (int visitedCount = 0; visitedCount < rowCount && !query.empty(); ++visitedCount) {
    const int index = ((from + step * visitedCount) % rowCount + rowCount) % rowCount;
    const CodeRow& row = listing.rows[index];
    const auto [descriptionMatch, isNew] = descriptionMatches.try_emplace(row.opcode);
    if (isNew)
      descriptionMatch->second =
          containsLowercasePattern(translateText(row.opcode->description), query);
    if (descriptionMatch->second || containsLowercasePattern(row.text, query) ||
        (query.starts_with("0x") && fmt::format("{:#x}", row.offset) == query)) {
      return index;
    }
  }
  return -1;
}

std::vector<CauseLink> findRowCauses(const CodeListing& listing, int row, int reason) {
  return collectRowLinks(listing, row, reason, &CauseLink::waiter, &CauseLink::cause);
}

std::vector<CauseLink> findRowWaiters(const CodeListing& listing, int row, int reason) {
  return collectRowLinks(listing, row, reason, &CauseLink::cause, &CauseLink::waiter);
}

std::string formatRowReasonLabel(const CodeListing& listing, int row, std::size_t reason,
                                 bool asCause) {
  const CauseLink* largest = nullptr;
  for (const CauseLink& link : listing.links) {
    if (link.reason != reason || static_cast<int>(asCause ? link.cause : link.waiter) != row)
      continue;
    if (largest == nullptr || link.samples > largest->samples) largest = &link;
  }
  return largest == nullptr || largest->kind == WaitKind::Plain
             ? listing.reasons[reason].label
             : formatWaitKindLabel(largest->kind);
}

std::string formatFunctionLabel(const ListedFunction& function) {
  if (function.isExternal) return i18n("Code outside the report");
  return function.name.empty() ? i18n("Unnamed function") : function.name;
}

std::string formatTextWithCallee(const CodeListing& listing, const CodeRow& row) {
  return row.callee < 0 ? row.text
                        : row.text + " → " + formatFunctionLabel(listing.functions[row.callee]);
}

std::string formatAddressLabel(const CodeListing& listing, const CodeRow& row,
                               const CodeRow& referenceRow) {
  std::string offset = fmt::format("{:#x}", row.offset);
  if (row.function == referenceRow.function) return offset;
  return i18n("{0} in {1}", offset, formatFunctionLabel(listing.functions[row.function]));
}

Value computeRowExcess(const CodeRow& row) {
  const Value global = row.globalSectors - row.globalSectorsIdeal;
  return global > 0 ? global : (row.sharedWavefronts - row.sharedWavefrontsIdeal).orElse(global);
}

}  // namespace stallscope
