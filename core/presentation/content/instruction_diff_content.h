#pragma once

#include <string>

#include "core/analysis/compare/instruction_diff.h"
#include "core/presentation/page/page.h"

namespace stallscope {

/// Says how to read the diff, or why it has no hunks.
std::string describeInstructionDiff(const InstructionDiff& diff);
/// All hunks in one grid, each below a row with its source lines and sums.
TextGrid buildInstructionDiffGrid(const InstructionDiff& diff);
/// Adds the largest hunks. Does nothing if a side has no instructions.
void addInstructionDiff(DocumentPage& page, const InstructionDiff& diff);

}  // namespace stallscope
