#pragma once

#include <cstdint>
#include <optional>

#include "core/model/run.h"

namespace stallscope {

/// The GPU that reaches the collectives of a trace last, so that the others wait for it.
struct Straggler {
  std::int32_t gpu = 0;
  double waitNs = 0;      ///< The time that the run's own GPU waits for it.
  double meanWaitNs = 0;  ///< The same, averaged over the other GPUs that communicate.
};

/// Considers the collectives that start in `window`. Empty unless one GPU causes most of the
/// waiting.
std::optional<Straggler> findStraggler(const Run& run, TimeSpan window);

}  // namespace stallscope
