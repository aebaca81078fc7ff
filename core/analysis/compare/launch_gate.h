#pragma once

#include <span>

#include "core/analysis/compare/gate.h"

namespace stallscope {

/// Evaluates `conditions` for the launch `index` of `report`. They read what a rule reads, and
/// finding.<rule>: the gain of that finding, or 0 without one. Throws InputError if the launch
/// cannot be loaded.
GateSubject evaluateLaunchGates(std::span<const Expression> conditions, const Report& report,
                                std::size_t index, const Config& config);

}  // namespace stallscope
