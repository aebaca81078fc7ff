#pragma once

#include <span>

#include "core/analysis/compare/gate.h"
#include "core/analysis/runs/run_comparison.h"

namespace stallscope {

/// Evaluates `conditions` for one pair of runs. They read speedup, new, resolved, new.<rule>,
/// resolved.<rule>, and before.<name>, after.<name> and change.<name> for any `run.*` value, whose
/// prefix is optional, and for `duration`, the time that speedup compares.
GateSubject evaluateRunGates(std::span<const Expression> conditions,
                             const RunComparison& comparison, const Config& config);

/// Whether `condition` reads a value that only a run has.
bool readsRunValue(const Expression& condition);

}  // namespace stallscope
