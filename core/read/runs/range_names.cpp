#include "core/read/runs/range_names.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/base/strings.h"

namespace stallscope {
namespace {

constexpr std::string_view kProfilerStep = "ProfilerStep";

}  // namespace

std::string_view removeRangeCounters(std::string_view name) {
  if (name.starts_with(kProfilerStep) && name.substr(kProfilerStep.size()).starts_with('#'))
    return kProfilerStep;
  for (std::size_t comma = 0; (comma = name.find(", ", comma)) != name.npos; ++comma) {
    std::string_view rest = name.substr(comma + 2);
    dropPrefix(rest, "stashed ");
    if ((dropPrefix(rest, "seq") || dropPrefix(rest, "op_id")) &&
        (rest.starts_with(" =") || rest.starts_with('=')))
      return name.substr(0, comma);
  }
  return name;
}

StepKind classifyStepName(std::string_view name) {
  constexpr std::size_t kMaxPrefixLength = 32;
  if (removeRangeCounters(name) == kProfilerStep) return StepKind::Profiler;
  const std::string lowerCase = normalizeHeading(name.substr(0, kMaxPrefixLength));
  std::string_view rest = lowerCase;
  if (!dropPrefix(rest, "training")) dropPrefix(rest, "train");
  const bool hasKeyword =
      std::ranges::any_of(std::array{"step", "iteration", "iter"},
                          [&](const char* keyword) { return dropPrefix(rest, keyword); });
  return hasKeyword && (rest.empty() || !isAsciiLetter(rest.front())) ? StepKind::Named
                                                                      : StepKind::None;
}

}  // namespace stallscope
