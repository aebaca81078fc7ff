#pragma once

#include <cstddef>
#include <vector>

namespace stallscope {

/// Sums `getWeight(instructionIndex)` by `getLoopIndex(instructionIndex)`, without nested loops.
/// Element 0 is the code outside all loops, so a loop's element is its id.
template <typename GetLoopIndex, typename GetWeight>
std::vector<double> sumByLoop(std::size_t loopCount, std::size_t instructionCount,
                              GetLoopIndex getLoopIndex, GetWeight getWeight) {
  std::vector<double> sums(loopCount + 1);
  for (std::size_t index = 0; index < instructionCount; ++index)
    sums[getLoopIndex(index) + 1] += getWeight(index);
  return sums;
}

/// Adds to each loop's element of `sums` those of the loops nested in it. Each of `loops` has a
/// `parent` index that is lower than its own.
template <typename Loops>
void addNestedLoopSums(const Loops& loops, std::vector<double>& sums) {
  for (std::size_t index = loops.size(); index-- > 0;) {
    if (loops[index].parent >= 0) sums[loops[index].parent + 1] += sums[index + 1];
  }
}

}  // namespace stallscope
