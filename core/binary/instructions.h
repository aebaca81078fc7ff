#pragma once

#include <string>
#include <vector>

#include "core/model/instruction.h"
#include "core/model/program.h"

// The instructions of a program, from its machine words or from the texts that the input lists.
namespace stallscope {

/// Whether any function has decodable machine code, the only source of scoreboard information.
bool hasDecodableWords(const Program& program);

/// One for each row, with jumps and calls resolved to rows. Empty if the program has neither words
/// that can be decoded nor texts.
std::vector<Instruction> decodeInstructions(const Program& program);

/// The disassembly; hex digits for an unknown encoding. Empty if the input has no code at `row`.
std::string formatInstructionText(const Program& program, std::size_t row);

/// The opcode with its modifiers. Empty for an unknown word.
std::string formatInstructionMnemonic(const Program& program, std::size_t row);

/// Empty unless `row` has a known encoding.
std::vector<Operand> decodeInstructionOperands(const Program& program, std::size_t row);

}  // namespace stallscope
