#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/instruction.h"

namespace stallscope {

/// A straight-line instruction sequence. Both bounds are inclusive indexes into the program.
struct BasicBlock {
  std::uint32_t firstInstruction = 0;
  std::uint32_t lastInstruction = 0;
  /// Within a function: a call leads to the block after it.
  std::vector<std::uint32_t> successors;
  std::vector<std::uint32_t> predecessors;
  int callee = -1;    ///< The block that the last instruction calls.
  int function = -1;  ///< Index into ControlFlow::functions; -1 if unreachable.
};

/// Code with one entry block: the kernel, a called function, or a helper that the compiler appended
/// to the kernel's instructions.
struct FlowFunction {
  std::uint32_t entry = 0;
  std::vector<std::uint32_t> callers;
  std::vector<std::uint32_t> returns;
};

struct ControlFlow {
  std::vector<BasicBlock> blocks;  ///< In code order.
  std::vector<std::uint32_t> blockByInstruction;
  std::vector<FlowFunction> functions;
  std::size_t unresolvedBranchCount = 0;  ///< Jumps whose target is not an instruction.
};

/// `functionStarts` are the first instruction indexes of the functions, ascending from 0.
ControlFlow buildControlFlow(std::span<const Instruction> code,
                             std::span<const std::uint32_t> functionStarts);

}  // namespace stallscope
