#include "app/cli/gates.h"

#include <fmt/format.h>
#include <iostream>

#include "app/cli/gate_coverage.h"
#include "core/analysis/compare/launch_gate.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/utf8.h"

namespace stallscope {

std::vector<Expression> parseGates(const Arguments& arguments) {
  std::vector<Expression> gates;
  for (const std::string& source : arguments.failIf) {
    try {
      gates.push_back(parseExpression(source));
    } catch (const ExpressionError& error) {
      throw InputError("--fail-if", fmt::format("character {}", error.getOffset() + 1),
                       error.what());
    }
  }
  return gates;
}

std::optional<GateResult> evaluateGatesOnLaunches(const std::vector<Input>& inputs,
                                                  const Arguments& arguments,
                                                  const Config& config) {
  const std::vector<Expression> gates = parseGates(arguments);
  if (gates.empty()) return std::nullopt;
  std::vector<GateSubject> subjects;
  for (const Input& input : inputs) {
    const std::size_t first = subjects.size();
    subjects.resize(first + input.launches.size());
    parallelFor(input.launches.size(), [&](std::size_t index) {
      subjects[first + index] =
          evaluateLaunchGates(gates, *input.report, input.launches[index], config);
    });
  }
  GateResult result = collectGateFailures(arguments.failIf, subjects);
  for (const Input& input : inputs) {
    if (hasMissingLaunches(*input.report) && !arguments.hasSelection())
      result.error = fmt::format(
          "--fail-if: {}: the report is cut short or damaged, so the gate cannot be judged",
          input.report->path);
  }
  // One launch that fails decides, whatever could not be evaluated.
  if (!result.failures.empty()) result.error.clear();
  return result;
}

int reportGateResult(const GateResult& result) {
  for (const GateFailure& failure : result.failures) {
    const std::string durations =
        failure.subject.launchIndex ? ""
                                    : " (" + formatDurationChange(failure.subject.durations) + ")";
    std::cerr << toPrintable(fmt::format("failed: {}: {}{}", failure.subject.name,
                                         failure.expression, durations))
              << '\n';
  }
  if (result.error.empty()) return result.hasFailed() ? kExitCheckFailed : kExitSuccess;
  std::cerr << "error: " << toPrintable(result.error) << '\n';
  return kExitBadInput;
}

}  // namespace stallscope
