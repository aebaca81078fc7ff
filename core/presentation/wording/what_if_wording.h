#pragma once

#include <string>

#include "core/advice/what_if.h"

namespace stallscope {

/// Compares the predicted time with the measured one, and names the limiter and the model's basis.
std::string formatModelSummary(const LaunchModel& model);

/// "524 µs → about 150 µs (120 µs–200 µs)"; the gain in percent if no duration was measured.
std::string formatTimeAfter(Value beforeNs, const Gain& gain);

/// "Next limiter: DRAM"; empty if the model did not predict `gain`.
std::string formatNextLimiter(const Gain& gain);

/// The title of `change`, with its size if it has one.
std::string formatChangeTitle(const WhatIfChange& change);

/// The time after `change` alone, or why it gains nothing.
std::string formatChangeOutcome(const LaunchModel& model, const WhatIfChange& change);

}  // namespace stallscope
