#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/analysis/compare/compare.h"

namespace stallscope {

/// What the gates were evaluated on: a kernel, a pair of launches, or a run.
struct GateSubject {
  std::string name;    ///< For messages, such as "launches 0:3".
  std::string kernel;  ///< Empty for a run.
  std::optional<LaunchPair> launches;
  DurationChange durations;
  std::vector<Value> conditions;  ///< One for each gate; not a number if it cannot be evaluated.
  /// Set for one launch of the report at `path`, which has no `durations` to compare.
  std::optional<std::size_t> launchIndex;
  std::string path;
};

struct GateFailure {
  std::string expression;
  GateSubject subject;
};

struct GateResult {
  std::string expression;  ///< All gates, joined by "or".
  std::vector<GateFailure> failures;
  std::string error;  ///< Why a gate cannot be evaluated. Such a gate never passes.

  bool hasFailed() const { return !failures.empty() || !error.empty(); }
};

/// Evaluates `conditions` for one kernel. They read speedup, new, resolved, new.<rule>,
/// resolved.<rule>, and before.<name>, after.<name> and change.<name> for any quantity or metric.
/// All but speedup are of the typical launches. Throws InputError if a launch cannot be loaded.
GateSubject evaluateGates(std::span<const Expression> conditions, const Report& before,
                          const Report& after, const KernelChange& change, const Config& config);

/// `expressions` are the source texts of each subject's `conditions`.
GateResult collectGateFailures(std::span<const std::string> expressions,
                               std::span<const GateSubject> subjects);

}  // namespace stallscope
