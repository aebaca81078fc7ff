#pragma once

#include <string_view>

#include "core/model/instruction.h"

namespace stallscope::sass {

/// Parses a disassembly line. The result has no scoreboards, its target is the number in `text`,
/// and it is unknown if the opcode is. Accepts any text.
Instruction parseInstruction(std::string_view text);

/// The opcode with its modifiers, as `text` spells it.
std::string_view extractMnemonic(std::string_view text);

}  // namespace stallscope::sass
