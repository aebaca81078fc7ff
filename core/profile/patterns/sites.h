#pragma once

#include <vector>

#include "core/profile/weighted_code.h"

namespace stallscope {

struct SiteInstruction {
  std::uint32_t instructionIndex = 0;
  double weight = 0;  ///< The affected fraction of the kernel's time, from 0 to 1.
};

/// The executed instructions of one kind.
struct Site {
  bool isKnown = false;                       ///< The input has the data to identify them.
  std::vector<SiteInstruction> instructions;  ///< By descending weight.
  Value wastePct;  ///< Excess sectors, wavefronts or inactive lanes, if applicable.
};

Site buildSite(const WeightedCode& code, SiteKind kind);

}  // namespace stallscope
