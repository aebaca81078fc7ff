#pragma once

#include <cstdint>
#include <string_view>

namespace stallscope {

/// Removes the counters that PyTorch appends to a range's name: "ProfilerStep#7" and
/// "aten::mm, seq = 3, op_id = 9".
std::string_view removeRangeCounters(std::string_view name);

/// How certainly a range marks an iteration of the main loop, in ascending order.
enum class StepKind : std::uint8_t { None, Named, Profiler };

/// `Named` is for names such as "step", "Iteration 3" and "train_step".
StepKind classifyStepName(std::string_view name);

}  // namespace stallscope
