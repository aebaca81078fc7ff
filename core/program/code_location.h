#pragma once

#include <string>

#include "core/model/program.h"

namespace stallscope {

/// As Program::placeOf(), with the text of the instruction.
CodeLocation makeInstructionLocation(const Program& program, std::size_t instructionIndex,
                                     bool rollUpInlined);

/// "LDG.E R4, [R2.64] at 0x1a0", or "offset 0x1a0" where the input has no code.
std::string formatInstructionLabel(const CodeLocation& location);

/// "Loop at conv.cu:38" from the location of the loop's last instruction, which is normally its
/// back edge; "Loop 2", from `id`, where there is no line.
std::string formatLoopLabel(const CodeLocation& location, int id);
/// "transpose.cu:18", or the instruction where there is no line.
std::string formatSourceLabel(const CodeLocation& location);

}  // namespace stallscope
