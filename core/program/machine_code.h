#pragma once

#include <memory>
#include <string>

#include "core/model/program.h"
#include "core/program/cfg/loops.h"

namespace stallscope {

/// The static analysis of a program's instructions, shared by all its launches.
struct MachineCode {
  std::vector<Instruction> instructions;  ///< Empty if the input has no code.
  bool hasScoreboards = false;            ///< False for a text listing.
  bool isExcerpt = false;                 ///< As in Program: the instructions are not consecutive.
  std::size_t unknownWordCount = 0;
  std::vector<std::string> mnemonics;  ///< Distinct. The first is empty, for unknown words.
  std::vector<std::uint32_t> mnemonicByInstruction;
  ControlFlow flow;
  LoopNest nest;
  std::vector<std::uint8_t> heldBefore;  ///< Per instruction: scoreboards that may be held.

  /// The index of the innermost loop that contains the instruction, or -1.
  int getLoopIndex(std::size_t instructionIndex) const {
    return instructions.empty() ? -1 : nest.loopByBlock[flow.blockByInstruction[instructionIndex]];
  }
  /// Whether `loop` only polls an mbarrier.
  bool isSpinLoop(const Loop& loop) const;
  /// As getLoopIndex(), but a spin loop counts as part of its enclosing loop.
  int findNonSpinLoopIndex(std::size_t instructionIndex) const;
};

MachineCode decodeMachineCode(const Program& program);

/// As decodeMachineCode(), but cached by `program`. Thread-safe.
std::shared_ptr<const MachineCode> getCachedMachineCode(
    const std::shared_ptr<const Program>& program);

}  // namespace stallscope
