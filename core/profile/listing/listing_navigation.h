#pragma once

#include <map>
#include <string_view>

#include "core/profile/listing/code_listing.h"

namespace stallscope {

// Heat values, search and link navigation for a code listing.

struct HeatPercentages {
  double caused = 0;  ///< Percent of the samples, as is `waits`.
  double waits = 0;
};

struct LineHeat : HeatPercentages {
  int hottestRow = -1;  ///< The first, if none has samples.
};

/// A function, or a loop in it.
struct OutlineEntry {
  int depth = 0;
  std::uint32_t function = 0;
  int loop = -1;
  Value percent;  ///< Of the samples, by sampled instruction; includes nested loops.
  int hottestRow = -1;
};

/// The distribution of the samples of one stall reason, or of all.
struct CodeHeat {
  int reason = -1;
  double samples = 0;
  std::vector<HeatPercentages> rows;
  std::vector<SourcePosition> positions;          ///< For each row.
  std::map<std::pair<int, int>, LineHeat> lines;  ///< By file and line.
  std::vector<OutlineEntry> outline;
  /// The rows that cause samples, in descending order. Falls back to the rows that have samples,
  /// then to the accesses whose cost exceeds the ideal.
  std::vector<int> hottestRows;
};

/// `reason` is an index into `listing.reasons`, or -1 for all.
CodeHeat computeCodeHeat(const CodeListing& listing, int reason, bool rollUpInlined);

/// The row at `location`, or the hottest row of its line. -1 if there is none.
int findRowAtLocation(const CodeListing& listing, const CodeHeat& heat,
                      const CodeLocation& location);

/// The next row, starting at `from` and wrapping around, whose text, offset or opcode description
/// matches `text`, ignoring case. `step` is 1 or -1. Returns -1 if there is none.
int findRow(const CodeListing& listing, std::string_view text, int from, int step);

/// The links from `row` to the other instructions that stall it, one per cause, largest first.
/// Links below kMinLinkFraction of the largest are omitted.
std::vector<CauseLink> findRowCauses(const CodeListing& listing, int row, int reason);
/// As findRowCauses(), but the links to the instructions that `row` stalls.
std::vector<CauseLink> findRowWaiters(const CodeListing& listing, int row, int reason);

/// The label of `reason` at `row`, or of the specific wait kind if its largest link has one.
std::string formatRowReasonLabel(const CodeListing& listing, int row, std::size_t reason,
                                 bool asCause);

/// The function's name, or a placeholder if the input has none.
std::string formatFunctionLabel(const ListedFunction& function);
/// The instruction text, followed by the callee's name for a call.
std::string formatTextWithCallee(const CodeListing& listing, const CodeRow& row);
/// The offset of `row`, with its function unless that is the one of `referenceRow`.
std::string formatAddressLabel(const CodeListing& listing, const CodeRow& row,
                               const CodeRow& referenceRow);

/// Sectors or wavefronts above the ideal, for all requests of the row.
Value computeRowExcess(const CodeRow& row);

}  // namespace stallscope
