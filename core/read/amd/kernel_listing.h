#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/launch.h"
#include "core/read/common/read_job.h"

namespace stallscope {

// Intermediate representation of the instructions in thread traces and PC samples.

/// Number of stall reasons in the profiler's enumeration.
inline constexpr std::size_t kHardwareReasonCount = 10;
/// The instruction could not issue. A thread trace reports every stall under this reason.
inline constexpr std::size_t kIssueStallReason = 7;

/// Returns the index of the stall reason `name`, given with or without the enumeration prefix.
std::size_t parseHardwareReason(std::string_view name);

enum class CodeProfilingMethod : std::uint8_t { Trace, Stochastic, HostTrap };

/// The reader owns `text` and `source` until setCodeListing() returns.
struct ListingInstruction {
  std::optional<std::uint64_t> address;
  std::string_view text;
  std::string_view source;  ///< "path:line", then " -> " and each call that it was inlined through.
  double executionCount = 0;
  double total = 0;  ///< Cycles in a trace, else samples; includes stalls.
  std::array<double, kHardwareReasonCount> stalls{};
};

struct ListingFunction {
  std::string name;
  std::vector<ListingInstruction> instructions;
};

/// The kernel is first in `functions`. If `isExcerpt`, addresses are used unchanged as offsets.
void setCodeListing(Launch& launch, std::vector<ListingFunction> functions,
                    CodeProfilingMethod method, bool isExcerpt);

/// Stores `launches` as a source-only report, which can be merged with the same kernels' counters.
void setSourceOnlyLaunches(ReadJob& job, std::vector<Launch> launches);

}  // namespace stallscope
