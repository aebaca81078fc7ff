#pragma once

#include <expected>
#include <optional>
#include <string>

#include "core/performance_model/machine.h"
#include "core/performance_model/workload.h"

namespace stallscope {

/// Resources to launch the kernel with; what is empty stays as it is.
struct LaunchOverrides {
  std::optional<int> blockSize;
  std::optional<int> registersPerThread;
  std::optional<int> sharedBytesPerBlock;

  bool operator==(const LaunchOverrides&) const = default;
};

/// The limit of the GPU that a launch exceeds.
struct LaunchLimitError {
  enum class Kind : std::uint8_t { BlockSize, Registers, SharedBytes, RegisterFile, NotCollected };
  Kind kind = Kind::NotCollected;
  int value = 0;
  int limit = 0;

  std::string formatMessage() const;
};

/// The same threads run in blocks of another size, whose shared memory follows unless it is given
/// too. Registers below what is live are spilled.
std::expected<void, LaunchLimitError> applyLaunchOverrides(Workload& workload,
                                                           const Machine& machine,
                                                           const LaunchOverrides& overrides);

/// Adds instructions to the hot loop. `waitFraction` of their latency is exposed.
void addOperations(Workload& workload, const Machine& machine, OperationType type,
                   double executionCount, double waitFraction);

}  // namespace stallscope
