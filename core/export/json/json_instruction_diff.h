#pragma once

#include "core/analysis/compare/instruction_diff.h"
#include "core/export/json/json_writer.h"

namespace stallscope {

/// Writes the member "instruction_diff": the hunks, or null if the code was not compared.
void writeInstructionDiff(JsonWriter& json, const InstructionDiff& diff);

}  // namespace stallscope
