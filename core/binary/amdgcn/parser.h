#pragma once

#include <string_view>
#include <vector>

#include "core/binary/amdgcn/tokens.h"
#include "core/model/instruction.h"
#include "core/model/program.h"

namespace stallscope::amdgcn {

// AMD's instructions, from the text that thread traces and PC samples carry.

/// Null if unknown. Without the context of a program, a buffer instruction counts as global.
const Opcode* findOpcode(std::string_view text);
/// Parses `text` as the only instruction of a kernel. Only vector registers are parsed. A jump
/// target is relative to the instruction itself.
Instruction parseInstruction(std::string_view text);
/// One for each row, with jumps resolved to rows unless the program is an excerpt.
std::vector<Instruction> parseInstructions(const Program& program);

}  // namespace stallscope::amdgcn
