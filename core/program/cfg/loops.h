#pragma once

#include "core/program/cfg/control_flow.h"

namespace stallscope {

/// Loop detection is skipped above this block count, which bounds the dominator recursion depth.
inline constexpr std::size_t kMaxLoopBlocks = 32'000;
/// Loops nested deeper are merged into their enclosing loop.
inline constexpr int kMaxLoopDepth = 32;

/// A natural loop: a cycle with one entry. An irreducible cycle belongs to its enclosing loop.
struct Loop {
  int parent = -1;           ///< Index of the enclosing loop, which comes earlier.
  int depth = 0;             ///< 0 without a parent.
  std::uint32_t header = 0;  ///< The block that starts each iteration.
  /// Lowest and highest instruction index. Instructions in between may be outside the loop.
  std::uint32_t firstInstruction = 0;
  std::uint32_t lastInstruction = 0;
};

struct LoopNest {
  std::vector<Loop> loops;       ///< In preorder; siblings in code order.
  std::vector<int> loopByBlock;  ///< The innermost, or -1.

  bool contains(int loop, std::uint32_t block) const;
};

LoopNest findLoopNest(const ControlFlow& flow);

}  // namespace stallscope
