#pragma once

#include <optional>
#include <vector>

#include "app/cli/arguments.h"
#include "app/cli/inputs.h"
#include "core/analysis/compare/gate.h"

namespace stallscope {

/// Parses each --fail-if. Throws InputError for a syntax error.
std::vector<Expression> parseGates(const Arguments& arguments);

/// Evaluates each --fail-if for each selected launch. Empty without the option.
std::optional<GateResult> evaluateGatesOnLaunches(const std::vector<Input>& inputs,
                                                  const Arguments& arguments, const Config& config);

/// Prints the failures and the error to standard error, and returns the exit code.
int reportGateResult(const GateResult& result);

}  // namespace stallscope
