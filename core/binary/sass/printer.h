#pragma once

#include <string>

#include "core/binary/sass/word.h"

namespace stallscope::sass {

/// The opcode with its modifiers, such as "LDG.E.128". Empty for an unknown word.
std::string formatMnemonic(const EncodedInstruction& encoded);

/// The disassembly, without the semicolon. An unknown encoding gives its 32 hex digits.
std::string disassembleWord(const EncodedInstruction& encoded);

}  // namespace stallscope::sass
