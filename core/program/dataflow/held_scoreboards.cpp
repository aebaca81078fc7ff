#include "core/program/dataflow/held_scoreboards.h"

#include <numeric>

namespace stallscope {

std::vector<std::uint8_t> computeHeldScoreboards(std::span<const Instruction> code,
                                                 const ControlFlow& flow) {
  constexpr std::uint8_t kAll = 0xff;
  std::vector<std::uint8_t> heldBefore(code.size());
  for (const BasicBlock& block : flow.blocks) {
    if (block.callee >= 0) heldBefore[flow.blocks[block.callee].firstInstruction] = kAll;
  }
  // A block is requeued only when its entry mask gains a scoreboard.
  std::vector<std::uint32_t> worklist(flow.blocks.size());
  std::iota(worklist.rbegin(), worklist.rend(), 0);
  while (!worklist.empty()) {
    const BasicBlock& block = flow.blocks[worklist.back()];
    worklist.pop_back();
    std::uint8_t held = heldBefore[block.firstInstruction];
    for (std::uint32_t instructionIndex = block.firstInstruction;
         instructionIndex <= block.lastInstruction; ++instructionIndex) {
      heldBefore[instructionIndex] = held;
      held = (held & ~getClearedScoreboards(code[instructionIndex].scoreboards)) |
             code[instructionIndex].scoreboards.getSetMask();
    }
    if (block.callee >= 0) held = kAll;
    for (const std::uint32_t next : block.successors) {
      std::uint8_t& entry = heldBefore[flow.blocks[next].firstInstruction];
      if ((held & ~entry) != 0) worklist.push_back(next);
      entry |= held;
    }
  }
  return heldBefore;
}

}  // namespace stallscope
