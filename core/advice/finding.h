#pragma once

#include <string>
#include <vector>

#include "core/advice/gain.h"
#include "core/metrics/evidence.h"
#include "core/profile/lines/source_lines.h"

namespace stallscope {

/// A source line or, without line information, the instructions of one loop that share a mnemonic.
/// The base class locates the instruction with the highest weight.
struct FindingLocation : CodeLocation {
  std::vector<std::uint64_t> offsets;  ///< In `function`, ascending.
  int loop = 0;                        ///< As in CodeListing; 0 outside loops.
};

/// A rule that fired.
struct Finding {
  std::string rule;
  std::string remedy;  ///< The matching remedy's id; empty if the rule has none.
  std::string title;
  std::string text;    ///< What happens in this kernel, with its numbers.
  std::string advice;  ///< What to try.
  std::string caveat;  ///< When it will not help.
  std::string before;  ///< A code sketch; both are empty if the rule has none.
  std::string after;
  Gain gain;
  std::string
      size;  ///< The size of the change that the gain is for, such as "4 results per thread".
  std::string node;   ///< Id of the parent tree node.
  std::string chart;  ///< "imbalance", "waves", "utilization", "memory", "roofline", "occupancy"
  std::vector<Evidence> evidence;
  std::vector<FindingLocation> lines;    ///< Locations, highest weight first.
  std::string linesNote;                 ///< Explains the selection of `lines`.
  std::vector<std::string> mergedRules;  ///< Same-cause rules merged into this one.
  std::vector<std::string> mergedTitles;
  bool isMeasurementWarning = false;  ///< The profile is unreliable, as for a debug build.
};

}  // namespace stallscope
