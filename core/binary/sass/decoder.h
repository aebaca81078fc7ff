#pragma once

#include <vector>

#include "core/binary/sass/word.h"
#include "core/model/instruction.h"

// NVIDIA's machine code, from Volta to Blackwell. printer.h gives the text.
namespace stallscope::sass {

/// Other architectures use another encoding, or may.
constexpr bool isDecodable(int architecture) { return architecture >= 70 && architecture < 130; }

/// Accepts any bit pattern.
Instruction decodeInstruction(const EncodedInstruction& encoded);

/// Empty for an unknown word.
std::vector<Operand> decodeOperands(const EncodedInstruction& encoded);

}  // namespace stallscope::sass
